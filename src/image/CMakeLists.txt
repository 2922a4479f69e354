parlor_module(image
    SOURCES
        ascii.cpp atlas_builder.cpp change.cpp derive.cpp draw.cpp image.cpp noise.cpp packing.cpp
        codecs/bmp.cpp codecs/formats.cpp codecs/image_file.cpp codecs/jpeg.cpp codecs/png.cpp codecs/stb.cpp
        codecs/tga.cpp
    USES core files
    LINKS PkgConfig::parlor_libutf8proc PkgConfig::parlor_spng PkgConfig::parlor_stb)
