include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(FLAC FLAC::FLAC FLAC/stream_decoder.h LIBRARY FLAC NEEDS ogg)
