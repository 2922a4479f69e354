include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(OpusFile OpusFile::opusfile opusfile.h FOLDER opus LIBRARY opusfile NEEDS opus ogg)
