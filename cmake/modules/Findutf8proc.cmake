include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(utf8proc utf8proc::utf8proc utf8proc.h LIBRARY utf8proc)
