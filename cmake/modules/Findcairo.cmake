include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(cairo cairo::cairo cairo.h FOLDER cairo LIBRARY cairo)
