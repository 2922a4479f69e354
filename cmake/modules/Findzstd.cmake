include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(zstd zstd::libzstd zstd.h LIBRARY zstd)
