include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(xxHash xxHash::xxhash xxhash.h LIBRARY xxhash)
