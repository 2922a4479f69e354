# The libraries that Parlor links. The installed package reads this file too, so it holds no paths.
find_package(Threads REQUIRED)
find_package(GIF 5 REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
set(parlor_pkg_config_modules fmt freetype2 fribidi harfbuzz libhwy libutf8proc libxxhash libzip libzstd pugixml
    qrcodegencpp sdl2 sndfile spng stb tinygltf tinyobjloader zlib)
foreach(parlor_library IN LISTS parlor_pkg_config_modules)
    pkg_check_modules(parlor_${parlor_library} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${parlor_library})
endforeach()
unset(parlor_library)
