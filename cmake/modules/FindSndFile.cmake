include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(SndFile SndFile::sndfile sndfile.h LIBRARY sndfile)
