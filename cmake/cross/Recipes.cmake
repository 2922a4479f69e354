# The libraries of each cross build, in the order of building, and how each is made. Build.cmake explains a recipe.
# One that pkg-config finds on Linux has that name here too.

set(parlor_libraries_everywhere nlohmann_json fmt libutf8proc libxxhash libhwy zlib spng stb libzip)
set(parlor_libraries_of_games cli11 gles libzstd pugixml tinygltf tinyobjloader qrcodegencpp freetype2 harfbuzz)
set(parlor_libraries_web ${parlor_libraries_everywhere} brotli ${parlor_libraries_of_games})
set(parlor_libraries_arm ${parlor_libraries_everywhere} gles gif gtest)
set(parlor_libraries_windows ${parlor_libraries_everywhere} brotli ${parlor_libraries_of_games}
    boost gif fribidi sdl2 ogg vorbis flac opus mpg123 lame sndfile)
if(PARLOR_TESTS)
    list(APPEND parlor_libraries_windows gtest)
endif()

# What a target's libraries are all compiled with.
set(parlor_flags_web "-fexceptions -msimd128")

parlor_recipe(boost PACKAGES libboost1.81-dev HEADERS boost)
parlor_recipe(cli11 PACKAGES libcli11-dev HEADERS CLI)
parlor_recipe(gles PACKAGES libgles-dev libgl-dev HEADERS GLES3 KHR)
parlor_recipe(nlohmann_json PACKAGES nlohmann-json3-dev HEADERS nlohmann)

parlor_recipe(brotli SOURCE brotli LIBRARY brotlidec
    COMPILE c/common/*.c c/dec/*.c INCLUDES c/include HEADERS c/include/brotli)
parlor_recipe(fmt SOURCE fmtlib COMPILE src/format.cc INCLUDES include HEADERS include/fmt)
parlor_recipe(gif SOURCE giflib
    COMPILE ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c HEADERS gif_lib.h)
parlor_recipe(gtest SOURCE googletest
    COMPILE googletest/src/gtest-all.cc googlemock/src/gmock-all.cc FLAGS -O0
    INCLUDES googletest googletest/include googlemock googlemock/include
    HEADERS googletest/include/gtest googlemock/include/gmock)
parlor_recipe(libhwy SOURCE highway LIBRARY hwy
    COMPILE hwy/aligned_allocator.cc hwy/per_target.cc hwy/print.cc hwy/targets.cc HEADERS hwy)
parlor_recipe(libutf8proc SOURCE utf8proc LIBRARY utf8proc
    COMPILE utf8proc.c HEADERS utf8proc.h DEFINES UTF8PROC_STATIC)
parlor_recipe(libxxhash SOURCE xxhash LIBRARY xxhash COMPILE xxhash.c HEADERS xxhash.h)
parlor_recipe(libzstd SOURCE libzstd LIBRARY zstd
    COMPILE lib/common/*.c lib/decompress/*.c FLAGS -DZSTD_DISABLE_ASM HEADERS lib/zstd.h lib/zstd_errors.h)
parlor_recipe(pugixml SOURCE pugixml COMPILE src/pugixml.cpp FLAGS -O1 HEADERS src/*.hpp)
parlor_recipe(qrcodegencpp SOURCE qr-code-generator UPSTREAM_NOTICE cpp/qrcodegen.hpp
    COMPILE cpp/qrcodegen.cpp HEADERS cpp/qrcodegen.hpp FOLDER qrcodegen)
parlor_recipe(spng SOURCE libspng NEEDS zlib COMPILE spng/spng.c HEADERS spng/spng.h DEFINES SPNG_STATIC)
parlor_recipe(stb SOURCE libstb
    COMPILE stb_image.h stb_image_write.h stb_rect_pack.h stb_vorbis.c
    FLAGS -fwrapv -DSTB_IMAGE_IMPLEMENTATION -DSTB_IMAGE_WRITE_IMPLEMENTATION -DSTB_RECT_PACK_IMPLEMENTATION
    HEADERS stb_*.h stb_vorbis.c FOLDER stb)
parlor_recipe(tinygltf SOURCE tinygltf NEEDS nlohmann_json stb COMPILE tiny_gltf.cpp FLAGS -O1 HEADERS tiny_gltf.h)
parlor_recipe(tinyobjloader SOURCE tinyobjloader COMPILE tiny_obj_loader.cc FLAGS -O1 HEADERS tiny_obj_loader.h)
parlor_recipe(zlib SOURCE zlib LIBRARY z
    COMPILE adler32.c *compr*.c crc32.c deflate.c inf*.c trees.c zutil.c HEADERS zconf.h zlib.h)

parlor_recipe(libzip SOURCE libzip LIBRARY zip NEEDS zlib
    CMAKE . OFF BUILD_DOC BUILD_EXAMPLES BUILD_REGRESS BUILD_TOOLS ENABLE_BZIP2 ENABLE_COMMONCRYPTO ENABLE_GNUTLS
                ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_ZSTD)
parlor_recipe(freetype2 SOURCE freetype LIBRARY freetype NEEDS brotli zlib FOLDER freetype2
    CMAKE . ON FT_DISABLE_BZIP2 FT_DISABLE_HARFBUZZ FT_DISABLE_PNG FT_REQUIRE_ZLIB)
parlor_recipe(harfbuzz SOURCE harfbuzz NEEDS freetype2
    COMPILE src/harfbuzz.cc FLAGS -O1 -fno-exceptions -fno-rtti -DHAVE_FREETYPE HEADERS src/hb*.h FOLDER harfbuzz)

# Those under the LGPL are DLLs, so that a player can replace them. The codecs all go into that of libsndfile.
parlor_recipe(fribidi SOURCE fribidi SHARED
    COMPILE lib/*.c INCLUDES lib HEADERS lib/fribidi*.h FOLDER fribidi DEFINES DONT_HAVE_FRIBIDI_CONFIG_H
    FLAGS -DFRIBIDI_BUILD -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_STRINGIZE -DSTDC_HEADERS)
parlor_recipe(ogg SOURCE libogg CMAKE . OFF INSTALL_DOCS)
parlor_recipe(vorbis SOURCE libvorbis NEEDS ogg CMAKE .)
parlor_recipe(flac SOURCE flac NEEDS ogg
    CMAKE . OFF BUILD_CXXLIBS BUILD_DOCS BUILD_EXAMPLES BUILD_PROGRAMS INSTALL_MANPAGES WITH_ASM WITH_FORTIFY_SOURCE
                WITH_STACK_PROTECTOR)
parlor_recipe(opus SOURCE opus
    COMPILE celt/*.c silk/*.c silk/float/*.c src/analysis.c src/m*.c src/opus.c src/opus_*coder.c
            src/opus_multistream.c src/repacketizer.c
    FLAGS -O1 -DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF INCLUDES celt include silk silk/float
    HEADERS include/*.h FOLDER opus)
parlor_recipe(mpg123 SOURCE mpg123 IN_PARTS CMAKE ports/cmake OFF BUILD_LIBOUT123 BUILD_PROGRAMS)
# libsndfile reads MP3 only if it can write it too.
parlor_recipe(lame SOURCE lame LIBRARY mp3lame
    COMPILE libmp3lame/*.c INCLUDES include libmp3lame HEADERS include/lame.h FOLDER lame
    FLAGS -O0 -include stdint.h -DSTDC_HEADERS -Dieee754_float32_t=float)
parlor_recipe(sndfile SOURCE libsndfile SHARED NEEDS flac lame mpg123 ogg opus vorbis
    CMAKE . OFF BUILD_EXAMPLES BUILD_PROGRAMS ENABLE_CPACK INSTALL_MANPAGES
    SET CMAKE_C_FLAGS=-DFLAC__NO_DLL CMAKE_C_STANDARD_LIBRARIES=-lshlwapi)
# Debian leaves Direct3D's shaders out of the source.
parlor_recipe(sdl2 SOURCE libsdl2 SHARED LIBRARY SDL2 FOLDER SDL2 DEFINES SDL_MAIN_HANDLED
    CMAKE . OFF SDL_STATIC SDL_TEST SDL_RENDER_D3D SDL_VULKAN SDL_CCACHE)
