include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(libzip libzip::zip zip.h LIBRARY zip)
