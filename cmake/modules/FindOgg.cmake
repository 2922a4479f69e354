include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(Ogg Ogg::ogg ogg/ogg.h LIBRARY ogg)
