parlor_module(text
    SOURCES
        bidi.cpp bitmap_face.cpp breaks.cpp builtin.cpp builtin_accents.cpp builtin_art.cpp builtin_art_extended.cpp
        catalog.cpp color_glyphs.cpp effects.cpp font.cpp font_data.cpp font_variations.cpp glyph_cache.cpp graphemes.cpp
        grid_font.cpp outline_face.cpp outline_file.cpp paint.cpp text_layout.cpp typesetter.cpp words.cpp
        po/audit.cpp po/mo_file.cpp po/plural_rule.cpp po/po_file.cpp po/template.cpp
    USES core image gfx
    LINKS Freetype::Freetype harfbuzz::harfbuzz utf8proc::utf8proc ICU::uc)
if(TARGET WOFF2::dec)
    target_link_libraries(parlor_text PRIVATE WOFF2::dec)
endif()
