include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
# SDL_image and SDL_ttf, which only the benchmark links.
parlor_find_library(SDL2Peers SDL2Peers::SDL2Peers SDL_image.h FOLDER SDL2 LIBRARY SDL2_image NEEDS SDL2_ttf)
