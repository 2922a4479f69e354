// A font of ready-made pictures, as plain data. `import_bmfont` reads one, and `Font::from_bitmap` takes it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "parlor/image/image.hpp"

namespace parlor {

/// One character's picture and metrics in a BitmapFont. Lengths are in pixels.
struct BitmapGlyph {
    /// The `character` of the glyph that is drawn for any missing character.
    static constexpr char32_t replacement = 0xffffffff;

    char32_t character = 0;
    Recti source{};   ///< The picture's region of its page.
    Vec2i offset{};   ///< Where the picture is drawn: right of the pen, and down from the line's top.
    int advance = 0;  ///< How far the pen moves after this glyph.
    int page = 0;     ///< An index into `BitmapFont::pages`.
};

/// An adjustment of the space between two characters.
struct KerningPair {
    char32_t first = 0;
    char32_t second = 0;
    int amount = 0;  ///< The pixels to add when `second` follows `first`. A negative amount draws them closer.
};

/// A font of ready-made pictures, as plain data. `import_bmfont` reads one, and `Font::from_bitmap` takes it.
struct BitmapFont {
    std::string name{};  ///< The name that error messages use.
    int line_height = 0;
    int baseline = 0;            ///< The baseline's distance below the line's top, in pixels.
    int letter_gap = 0;          ///< The part of each advance that is left off at a line's end.
    std::vector<Image> pages{};  ///< The glyphs' images. White is drawn in the text's colour.
    std::vector<BitmapGlyph> glyphs{};
    std::vector<KerningPair> kerning{};
};

}  // namespace parlor
