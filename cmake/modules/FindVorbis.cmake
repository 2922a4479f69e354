include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(Vorbis Vorbis::vorbisfile vorbis/vorbisfile.h LIBRARY vorbisfile NEEDS vorbis ogg)
