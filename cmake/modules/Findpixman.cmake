include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(pixman pixman::pixman pixman.h FOLDER pixman-1 LIBRARY pixman-1)
