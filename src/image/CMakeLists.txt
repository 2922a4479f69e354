parlor_module(image
    SOURCES
        ascii.cpp atlas_builder.cpp change.cpp derive.cpp draw.cpp image.cpp noise.cpp packing.cpp srgb.cpp
        codecs/bmp.cpp codecs/formats.cpp codecs/hdr.cpp codecs/image_file.cpp
        codecs/jpeg.cpp codecs/jpeg_tables.cpp codecs/palette.cpp codecs/png.cpp codecs/stb.cpp codecs/tga.cpp
    DESKTOP codecs/gif_writer.cpp
    WEB codecs/gif_writer_web.cpp
    USES core files
    LINKS PkgConfig::parlor_spng PkgConfig::parlor_stb
    DESKTOP_LINKS GIF::GIF)
set_source_files_properties(codecs/hdr.cpp codecs/stb.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
