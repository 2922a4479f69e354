# The libraries that Parlor links. The installed package reads this file too, so it holds no paths.
if(EMSCRIPTEN)
    set(PARLOR_CROSS_TARGET web)
    # The web build has no threads.
    if(NOT TARGET Threads::Threads)
        add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
    endif()
else()
    find_package(Threads REQUIRED)
endif()
if(MINGW AND CMAKE_CROSSCOMPILING)
    set(PARLOR_CROSS_TARGET windows)
endif()

# A cross build has only the libraries that cross/Recipes.cmake lists for it.
if(PARLOR_CROSS_TARGET)
    include("${CMAKE_CURRENT_LIST_DIR}/cross/Import.cmake")
    parlor_import_libraries(${PARLOR_CROSS_TARGET})
    return()
endif()

find_package(GIF 5 REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
set(parlor_pkg_config_modules fmt freetype2 fribidi harfbuzz libhwy libutf8proc libxxhash libzip libzstd pugixml
    qrcodegencpp sdl2 sndfile spng stb tinygltf tinyobjloader zlib)
foreach(parlor_library IN LISTS parlor_pkg_config_modules)
    pkg_check_modules(parlor_${parlor_library} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${parlor_library})
endforeach()
unset(parlor_library)
