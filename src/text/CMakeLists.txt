parlor_module(text
    SOURCES builtin.cpp builtin_art.cpp effects.cpp font.cpp layout.cpp
    USES core image gfx
    LINKS PkgConfig::parlor_libutf8proc)
