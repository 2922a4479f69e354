include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(stb stb::stb stb_image.h FOLDER stb)
