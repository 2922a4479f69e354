parlor_module(text
    SOURCES
        catalog.cpp effects.cpp font.cpp font_data.cpp paint.cpp
        builtin/accents.cpp builtin/art.cpp builtin/art_extended.cpp builtin/builtin.cpp builtin/scalable_font.cpp
        faces/bitmap_face.cpp faces/color_glyphs.cpp faces/font_variations.cpp faces/glyph_cache.cpp faces/grid_font.cpp
        faces/outline_face.cpp faces/outline_file.cpp faces/scalable_face.cpp
        layout/bidi.cpp layout/breaks.cpp layout/graphemes.cpp layout/layout_cache.cpp layout/text_layout.cpp
        layout/typesetter.cpp layout/words.cpp
        po/audit.cpp po/mo_file.cpp po/plural_rule.cpp po/po_file.cpp po/template.cpp
    USES core image gfx
    LINKS Freetype::Freetype harfbuzz::harfbuzz utf8proc::utf8proc ICU::uc)
parlor_add_font_table(parlor_text)
if(TARGET WOFF2::dec)
    target_link_libraries(parlor_text PRIVATE WOFF2::dec)
endif()
