#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "parlor/core/rect.hpp"

/// The glyphs of the built-in font, and the sheet that holds their pictures.
namespace parlor::builtin {

inline constexpr int height = 11;
inline constexpr int max_glyph_width = 9;
inline constexpr int baseline = 9;
inline constexpr int letter_gap = 1;
inline constexpr int space_width = 2;
/// A solid column of the sheet, from which outlines and shadows are cut.
inline constexpr Recti bar{0, 0, 1, 32};

struct Glyph {
    int width = 0;
    Recti source{};  ///< Empty for a space.
    /// From the left; bit 0 of each is its top pixel.
    std::array<std::uint16_t, max_glyph_width> columns{};
};

/// The glyph of '?' for a character that has none.
const Glyph& glyph(char32_t character);

extern const std::string_view art;

}  // namespace parlor::builtin
