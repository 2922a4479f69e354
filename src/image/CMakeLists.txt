parlor_module(image
    SOURCES
        ascii.cpp atlas_builder.cpp change.cpp derive.cpp draw.cpp image.cpp noise.cpp packing.cpp srgb.cpp
        codecs/bmp.cpp codecs/formats.cpp codecs/gif.cpp codecs/hdr.cpp codecs/image_file.cpp codecs/jpeg.cpp
        codecs/palette.cpp codecs/png.cpp codecs/tga.cpp codecs/webp.cpp
    DESKTOP codecs/gif_writer.cpp
    WEB codecs/gif_writer_web.cpp
    USES core files
    LINKS GIF::GIF JPEG::JPEG PNG::PNG WebP::webpdemux)
# A game can be linked without either of these; see ParlorFormats.cmake.
parlor_compile_alone(codecs/gif.cpp codecs/webp.cpp)
