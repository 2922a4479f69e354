# The libraries that a game links through Parlor. The installed package reads this file too, so it holds no paths.
# PARLOR_STATIC_TARGET names the list in cross/Recipes.cmake that is used in place of the system's libraries, if any.

# parlor_find_package(ARGUMENT...) is find_package with Parlor's find modules, and gives targets that every folder sees.
function(parlor_find_package)
    list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/modules")
    # A compiler from a conda environment needs that environment's libraries, and not the system's.
    if(DEFINED ENV{CONDA_PREFIX})
        file(TO_CMAKE_PATH "$ENV{CONDA_PREFIX}" conda)
        cmake_path(IS_PREFIX conda "${CMAKE_CXX_COMPILER}" has_conda_compiler)
        if(has_conda_compiler)
            list(APPEND CMAKE_PREFIX_PATH "${conda}" "${conda}/Library")
        endif()
    endif()
    find_package(${ARGN} QUIET GLOBAL)
endfunction()

if(EMSCRIPTEN)
    # The web build has no threads.
    if(NOT TARGET Threads::Threads)
        add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
    endif()
else()
    find_package(Threads REQUIRED)
endif()

# With libbacktrace, which comes with g++ on Debian, a Debug build tells where in the game's code an error has come from.
if(NOT TARGET parlor::call_sites)
    add_library(parlor::call_sites INTERFACE IMPORTED GLOBAL)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libbacktrace.a
                        OUTPUT_VARIABLE parlor_libbacktrace OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
    if(IS_ABSOLUTE "${parlor_libbacktrace}")
        target_link_libraries(parlor::call_sites INTERFACE "$<$<CONFIG:Debug>:${parlor_libbacktrace}>")
        target_link_options(parlor::call_sites INTERFACE $<$<CONFIG:Debug>:LINKER:--undefined=parlor_link_call_sites>)
    endif()
endif()

if(NOT PARLOR_CROSS_TARGET)
    parlor_find_package(MPG123 REQUIRED)
    parlor_find_package(nlohmann_json REQUIRED)
    parlor_find_package(SDL2 REQUIRED)
endif()
if(PARLOR_STATIC_TARGET)
    return()
endif()

foreach(parlor_package FLAC fmt Freetype GIF harfbuzz hwy JPEG libzip Ogg OpusFile PNG pugixml utf8proc Vorbis WebP
        xxHash ZLIB zstd)
    parlor_find_package(${parlor_package} REQUIRED)
endforeach()
unset(parlor_package)

# The shared ICU loads 30 MB of data, which its bidi code does not use. The static one, where there is one, does not.
block()
    list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
    parlor_find_package(ICU REQUIRED COMPONENTS uc)
endblock()

# A FreeType that was built without Brotli needs this for WOFF2 fonts.
block()
    file(STRINGS "${FREETYPE_INCLUDE_DIR_ft2build}/freetype/config/ftoption.h" brotli REGEX "^# *define .*_USE_BROTLI")
    if(NOT brotli)
        parlor_find_package(WOFF2 REQUIRED)
    endif()
endblock()

# Without the first of these there is no tracker music, and without the second there are no QR codes.
parlor_find_package(OpenMPT)
parlor_find_package(qrcodegen)
# Without this, online play has neither wss:// nor UDP.
parlor_find_package(OpenSSL 3)
