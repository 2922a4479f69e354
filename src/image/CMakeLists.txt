parlor_module(image SOURCES image.cpp image_file.cpp USES core files LINKS PkgConfig::parlor_spng)
