#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "parlor/core/rect.hpp"

/// The glyphs of the built-in font, and the sheets that hold their pictures.
namespace parlor::builtin {

inline constexpr int height = 11;
inline constexpr int max_glyph_width = 9;
inline constexpr int baseline = 9;
inline constexpr int letter_gap = 1;
inline constexpr int space_width = 2;
/// A solid column of the first sheet, from which outlines and shadows are cut.
inline constexpr Recti bar{0, 0, 1, 32};

struct Glyph {
    int width = 0;
    /// From the left; bit 0 of each is its top pixel.
    std::array<std::uint16_t, max_glyph_width> columns{};
};

/// The missing-glyph box for a character that has none.
const Glyph& glyph(char32_t character);
/// Adds a combining accent to the glyph of a letter. Gives nothing if the font lacks that accent.
std::optional<Glyph> accented(char32_t letter, Glyph glyph, char32_t mark);

extern const std::string_view art;
extern const std::string_view extended_art;
extern const std::u32string_view lookalikes;

}  // namespace parlor::builtin
