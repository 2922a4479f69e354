include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(WOFF2 WOFF2::dec woff2/decode.h LIBRARY woff2dec NEEDS woff2common)
