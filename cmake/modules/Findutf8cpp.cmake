include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(utf8cpp utf8cpp::utf8cpp utf8.h FOLDER utf8cpp)
