include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(MPG123 MPG123::libmpg123 mpg123.h LIBRARY mpg123 libmpg123)
