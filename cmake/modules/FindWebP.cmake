include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(WebP WebP::webpdemux webp/demux.h LIBRARY webpdemux libwebpdemux NEEDS webp)
