# The libraries of each build that links them statically, in the order of building, and how each is made.

# parlor_recipe(NAME ...) says how to make a library. Paths may have wildcards.
#   AS target           the name that find_package gives it
#   SOURCE package      the Debian source package, or
#   PACKAGES package... those that have the headers of a library that is nothing else
#   UPSTREAM_NOTICE f   takes the source without Debian's patches, and its licence from the first comment of f
#   IN_PARTS            takes only the source and the patches, as some mirrors lack upstream's signature
#   RENAME from to      renames a file of the source first
#   CMAKE folder        uses its own build, with the options after ON and OFF, and SET NAME=VALUE; or
#   CONFIGURE word...   uses OpenSSL's build, with those options; or
#   COMPILE file...     compiles those, with FLAGS and INCLUDES
#   WEB_SET NAME=VALUE  more options of its own build, for the web
#   BUILD target        builds only that target of its own build, and installs only the library
#   HEADERS path...     files and folders to install, into include/FOLDER, which joins the include path
#   LIBRARY name        what it makes, if not NAME. With SHARED, that is a DLL
#   DEFINES name...     for it and for its users
#   NEEDS recipe...     what it uses, of the target's list
#   WINDOWS_LINKS lib...  the libraries of Windows that it uses
# A recipe with neither SOURCE nor PACKAGES names a second library that the one it needs has made.
function(parlor_recipe name)
    set(parlor_recipe_${name} "${ARGN}" PARENT_SCOPE)
endfunction()

# Sets recipe_KEYWORD for each of those keywords.
macro(parlor_read_recipe name target)
    cmake_parse_arguments(recipe "IN_PARTS;SHARED" "AS;SOURCE;UPSTREAM_NOTICE;CMAKE;BUILD;FOLDER;LIBRARY"
        "PACKAGES;RENAME;ON;OFF;SET;WEB_SET;CONFIGURE;COMPILE;FLAGS;INCLUDES;HEADERS;DEFINES;NEEDS;WINDOWS_LINKS"
        ${parlor_recipe_${name}})
    if(recipe_SOURCE AND NOT recipe_LIBRARY)
        set(recipe_LIBRARY ${name})
    endif()
    list(JOIN parlor_libraries_${target} "|" listed)
    list(FILTER recipe_NEEDS INCLUDE REGEX "^(${listed})$")
endmacro()

set(parlor_libraries_of_renderer fmt utf8proc xxhash hwy zlib png jpeg gif webp libzip)
set(parlor_libraries_of_games zstd pugixml qrcodegen brotli freetype harfbuzz icu ogg vorbis flac opus opusfile
    openmpt)
# A build for Linux takes these from the system, and SDL and mpg123 too.
set(parlor_libraries_of_headers nlohmann_json fast_float utf8cpp)

set(parlor_libraries_linux ${parlor_libraries_of_renderer} ${parlor_libraries_of_games} openssl ssl)
set(parlor_libraries_arm ${parlor_libraries_of_headers} ${parlor_libraries_of_renderer} gtest)
set(parlor_libraries_web ${parlor_libraries_of_headers} ${parlor_libraries_of_renderer} ${parlor_libraries_of_games} boost cli11)
set(parlor_libraries_windows ${parlor_libraries_web} openssl ssl mpg123 sdl2)
if(PARLOR_TESTS)
    list(APPEND parlor_libraries_windows gtest)
endif()

# What a target's libraries are all compiled with.
set(parlor_flags_web "-fexceptions -msimd128")

parlor_recipe(boost AS Boost::headers PACKAGES libboost1.81-dev HEADERS boost)
parlor_recipe(cli11 AS CLI11::CLI11 PACKAGES libcli11-dev HEADERS CLI)
parlor_recipe(fast_float AS FastFloat::fast_float PACKAGES libfast-float-dev HEADERS fast_float)
parlor_recipe(nlohmann_json AS nlohmann_json::nlohmann_json PACKAGES nlohmann-json3-dev HEADERS nlohmann)
parlor_recipe(utf8cpp AS utf8cpp::utf8cpp PACKAGES libutfcpp-dev HEADERS utf8cpp/* FOLDER utf8cpp)

parlor_recipe(fmt AS fmt::fmt SOURCE fmtlib COMPILE src/format.cc INCLUDES include HEADERS include/fmt)
parlor_recipe(gtest AS GTest::gmock SOURCE googletest
    COMPILE googletest/src/gtest-all.cc googlemock/src/gmock-all.cc FLAGS -O0
    INCLUDES googletest googletest/include googlemock googlemock/include
    HEADERS googletest/include/gtest googlemock/include/gmock)
parlor_recipe(hwy AS hwy::hwy SOURCE highway
    COMPILE hwy/aligned_allocator.cc hwy/per_target.cc hwy/print.cc hwy/targets.cc HEADERS hwy)
parlor_recipe(qrcodegen AS qrcodegen::qrcodegen SOURCE qr-code-generator UPSTREAM_NOTICE cpp/qrcodegen.hpp
    COMPILE cpp/qrcodegen.cpp FLAGS -O1 HEADERS cpp/qrcodegen.hpp FOLDER qrcodegen)
parlor_recipe(xxhash AS xxHash::xxhash SOURCE xxhash COMPILE xxhash.c HEADERS xxhash.h)

# Files and packs.
parlor_recipe(brotli SOURCE brotli LIBRARY brotlidec
    COMPILE c/common/*.c c/dec/*.c INCLUDES c/include HEADERS c/include/brotli)
parlor_recipe(libzip AS libzip::zip SOURCE libzip LIBRARY zip NEEDS zlib
    CMAKE . OFF BUILD_DOC BUILD_EXAMPLES BUILD_REGRESS BUILD_TOOLS ENABLE_BZIP2 ENABLE_COMMONCRYPTO ENABLE_GNUTLS
                ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_ZSTD)
parlor_recipe(pugixml AS pugixml::pugixml SOURCE pugixml COMPILE src/pugixml.cpp FLAGS -O1 HEADERS src/*.hpp)
parlor_recipe(zlib AS ZLIB::ZLIB SOURCE zlib LIBRARY z
    COMPILE adler32.c *compr*.c crc32.c deflate.c inf*.c trees.c zutil.c HEADERS zconf.h zlib.h)
parlor_recipe(zstd AS zstd::libzstd SOURCE libzstd
    COMPILE lib/common/*.c lib/decompress/*.c FLAGS -DZSTD_DISABLE_ASM HEADERS lib/zstd.h lib/zstd_errors.h)

# Images.
parlor_recipe(gif AS GIF::GIF SOURCE giflib
    COMPILE ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c HEADERS gif_lib.h)
parlor_recipe(jpeg AS JPEG::JPEG SOURCE libjpeg-turbo
    CMAKE . BUILD jpeg-static OFF ENABLE_SHARED WITH_ARITH_ENC WITH_TURBOJPEG WEB_SET WITH_SIMD=OFF
    HEADERS jerror.h jmorecfg.h jpeglib.h ../build/jconfig.h)
parlor_recipe(png AS PNG::PNG SOURCE libpng1.6 NEEDS zlib RENAME scripts/pnglibconf.h.prebuilt pnglibconf.h
    COMPILE png.c pngerror.c png?et.c pngmem.c pngr*.c pngpread.c pngtrans.c pngw*.c FLAGS -DPNG_ARM_NEON_OPT=0
    HEADERS png.h png*conf.h)
parlor_recipe(webp AS WebP::webpdemux SOURCE libwebp
    COMPILE src/dec/*.c src/demux/*.c src/dsp/alpha_processing*.c src/dsp/cpu.c src/dsp/dec*.c src/dsp/filters*.c
            src/dsp/lossless.c src/dsp/lossless_neon.c src/dsp/lossless_sse*.c src/dsp/rescaler*.c
            src/dsp/upsampling*.c src/dsp/yuv*.c src/utils/bit_reader_utils.c src/utils/color_cache_utils.c
            src/utils/huffman_utils.c src/utils/quant_levels_dec_utils.c src/utils/random_utils.c
            src/utils/rescaler_utils.c src/utils/thread_utils.c src/utils/utils.c
    HEADERS src/webp)

# Text. Without SSE2, which Emscripten can imitate, FreeType cuts curves in another way, and some pixels differ.
parlor_recipe(freetype AS Freetype::Freetype SOURCE freetype NEEDS brotli zlib FOLDER freetype2
    CMAKE . ON FT_DISABLE_BZIP2 FT_DISABLE_HARFBUZZ FT_DISABLE_PNG FT_REQUIRE_ZLIB
    WEB_SET "CMAKE_C_FLAGS=-msimd128 -msse2")
parlor_recipe(harfbuzz AS harfbuzz::harfbuzz SOURCE harfbuzz NEEDS freetype
    COMPILE src/harfbuzz.cc FLAGS -O1 -fno-exceptions -fno-rtti -DHAVE_FREETYPE HEADERS src/hb*.h FOLDER harfbuzz)
# Only ICU's bidi code, which uses none of its data.
parlor_recipe(icu AS ICU::uc SOURCE icu
    COMPILE source/common/ubidi.cpp source/common/ubidi_props.cpp source/common/ubidiln.cpp source/common/ubidiwrt.cpp
            source/common/uchar.cpp source/common/ustring.cpp source/common/utrie2.cpp source/common/cmemory.cpp
            source/common/cstring.cpp source/common/uinvchar.cpp source/common/utf_impl.cpp source/common/udataswp.cpp
    INCLUDES source/common FLAGS -DU_COMMON_IMPLEMENTATION DEFINES U_STATIC_IMPLEMENTATION
    HEADERS source/common/unicode)
parlor_recipe(utf8proc AS utf8proc::utf8proc SOURCE utf8proc COMPILE utf8proc.c HEADERS utf8proc.h DEFINES UTF8PROC_STATIC)

# Sound.
parlor_recipe(flac AS FLAC::FLAC SOURCE flac LIBRARY FLAC NEEDS ogg DEFINES FLAC__NO_DLL
    COMPILE src/libFLAC/bitmath.c src/libFLAC/bitreader.c src/libFLAC/cpu.c src/libFLAC/crc.c src/libFLAC/fixed.c
            src/libFLAC/format.c src/libFLAC/lpc.c src/libFLAC/md5.c src/libFLAC/memory.c
            src/libFLAC/ogg_decoder_aspect.c src/libFLAC/ogg_mapping.c src/libFLAC/stream_decoder.c
    FLAGS -DFLAC__HAS_OGG=1 -DFLAC__NO_ASM -DHAVE_FSEEKO -DHAVE_LROUND=1 -DHAVE_STDINT_H -DPACKAGE_VERSION=\"\"
          -Dfopen_utf8=fopen
    INCLUDES include src/libFLAC/include HEADERS include/FLAC)
parlor_recipe(ogg AS Ogg::ogg SOURCE libogg CMAKE . OFF INSTALL_DOCS)
# It has none of the optional codecs, which only MO3 files and modules with Vorbis samples need.
parlor_recipe(openmpt AS OpenMPT::libopenmpt SOURCE libopenmpt
    COMPILE common/*.cpp libopenmpt/libopenmpt_c*.cpp libopenmpt/libopenmpt_*impl.cpp sounddsp/*.cpp soundlib/*.cpp
            soundlib/plugins/*.cpp soundlib/plugins/dmo/*.cpp
    FLAGS -O1 -std=c++17 -DLIBOPENMPT_BUILD INCLUDES build/svn_version common src
    HEADERS libopenmpt/libopenmpt.h libopenmpt/libopenmpt_config.h libopenmpt/libopenmpt_version.h FOLDER libopenmpt)
parlor_recipe(opus SOURCE opus
    COMPILE celt/*.c silk/*.c silk/float/*.c src/mapping_matrix.c src/opus.c src/opus_*decoder.c src/opus_multistream.c
    FLAGS -O1 -DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF INCLUDES celt include silk silk/float
    HEADERS include/*.h FOLDER opus)
parlor_recipe(opusfile AS OpusFile::opusfile SOURCE opusfile NEEDS opus ogg
    COMPILE src/info.c src/internal.c src/opusfile.c src/stream.c FLAGS -DOP_HAVE_LRINTF INCLUDES include
    HEADERS include/opusfile.h FOLDER opus)
parlor_recipe(vorbis AS Vorbis::vorbisfile SOURCE libvorbis NEEDS ogg
    COMPILE lib/bitrate.c lib/block.c lib/codebook.c lib/envelope.c lib/floor?.c lib/info.c lib/l*.c lib/m*.c
            lib/psy.c lib/re*.c lib/s*.c lib/vorbisfile.c lib/window.c
    INCLUDES include lib HEADERS include/vorbis)

# Online play. OpenSSL has only what a TLS client and the datagrams' cipher need, and reads no configuration file.
parlor_recipe(openssl AS OpenSSL::Crypto SOURCE openssl LIBRARY crypto WINDOWS_LINKS crypt32 ws2_32
    CONFIGURE -O1 no-aria no-asm no-async no-autoload-config no-bf no-blake2 no-camellia no-cast no-cmac no-cmp no-cms
              no-comp no-ct no-des no-dsa no-dso no-dtls no-ec2m no-engine no-gost no-idea no-legacy no-md4 no-mdc2
              no-module no-ocb no-ocsp no-psk no-rc2 no-rc4 no-rmd160 no-scrypt no-seed no-shared no-siphash no-siv
              no-sm2 no-sm3 no-sm4 no-srp no-srtp no-tests no-ts no-ui-console no-whirlpool)
parlor_recipe(ssl AS OpenSSL::SSL LIBRARY ssl NEEDS openssl)

# A player can replace these two DLLs, as the LGPL demands of mpg123. Its functions that give an off_t are exported
# under other names than its header declares.
parlor_recipe(mpg123 AS MPG123::libmpg123 SOURCE mpg123 SHARED IN_PARTS
    CMAKE ports/cmake OFF BUILD_LIBOUT123 BUILD_PROGRAMS
    DEFINES mpg123_length=mpg123_length_64 mpg123_tell=mpg123_tell_64)
# Debian leaves Direct3D's shaders out of the source.
parlor_recipe(sdl2 AS SDL2::SDL2 SOURCE libsdl2 SHARED LIBRARY SDL2 FOLDER SDL2
    CMAKE . OFF SDL_STATIC SDL_TEST SDL_RENDER_D3D SDL_VULKAN SDL_CCACHE)
