parlor_module(image
    SOURCES
        ascii.cpp atlas_builder.cpp change.cpp derive.cpp draw.cpp image.cpp noise.cpp packing.cpp srgb.cpp
        codecs/bmp.cpp codecs/formats.cpp codecs/gif_writer.cpp codecs/hdr.cpp codecs/image_file.cpp
        codecs/jpeg.cpp codecs/palette.cpp codecs/png.cpp codecs/stb.cpp codecs/tga.cpp
    USES core files
    LINKS GIF::GIF PkgConfig::parlor_spng PkgConfig::parlor_stb)
set_source_files_properties(codecs/hdr.cpp codecs/stb.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
