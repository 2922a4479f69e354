include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(harfbuzz harfbuzz::harfbuzz hb.h FOLDER harfbuzz LIBRARY harfbuzz)
