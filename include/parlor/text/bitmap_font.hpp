// A font of ready-made pictures, as plain data. `import_bmfont` reads one, and `Font::from_bitmap` takes it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "parlor/image/image.hpp"

namespace parlor {

struct BitmapGlyph {
    /// The character of a glyph that stands in for all that are missing.
    static constexpr char32_t replacement = 0xffffffff;

    char32_t character = 0;
    Recti source{};
    Vec2i offset{};  ///< Of its picture, right of the pen and down from the line's top.
    int advance = 0;
    int page = 0;
};

struct KerningPair {
    char32_t first = 0;
    char32_t second = 0;
    int amount = 0;
};

struct BitmapFont {
    std::string name{};  ///< For errors.
    int line_height = 0;
    int baseline = 0;            ///< Down from the line's top.
    int letter_gap = 0;          ///< The part of each advance that is left off at a line's end.
    std::vector<Image> pages{};  ///< White is drawn in the text's colour.
    std::vector<BitmapGlyph> glyphs{};
    std::vector<KerningPair> kerning{};
};

}  // namespace parlor
