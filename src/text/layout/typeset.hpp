// A text that has been laid out. Lengths are in font pixels, right and down from the position that it is drawn at.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "parlor/text/font.hpp"

namespace parlor::detail {

struct Grapheme {
    std::uint32_t offset = 0;     ///< In the text.
    std::uint32_t character = 0;  ///< Its first, as an index into the text's characters.
    float left = 0;               ///< From its line's.
    float advance = 0;
    Color color = Color::white;
    std::uint8_t face = 0;
    std::uint8_t level = 0;  ///< Odd from right to left.
    bool is_missing = false;

    bool is_reversed() const { return level % 2 != 0; }
};

struct PlacedGlyph {
    std::uint32_t id = 0;
    std::uint32_t grapheme = 0;
    Vec2 offset{};  ///< From its grapheme's left end on the baseline.
};

struct TypesetLine {
    std::uint32_t first = 0;  ///< Its graphemes.
    std::uint32_t end = 0;    ///< From here to the next line's first are blanks and a line end, which take no room.
    std::uint32_t first_glyph = 0;
    std::uint32_t end_glyph = 0;  ///< The glyphs are in their graphemes' order from left to right.
    float left = 0;
    float width = 0;
    bool right_to_left = false;
};

struct Typeset {
    float top_of(std::size_t line) const { return bounds.y + static_cast<float>(line) * line_step; }

    Font font{};
    std::string text{};
    TextOptions options{};
    bool is_plain = false;  ///< It was finished, and has no spans.

    std::vector<Grapheme> graphemes{};  ///< With one more for the text's end.
    std::vector<PlacedGlyph> glyphs{};
    std::vector<TypesetLine> lines{};
    Rect bounds{};
    float ascent = 0;
    float line_height = 0;
    float line_step = 0;
};

}  // namespace parlor::detail
