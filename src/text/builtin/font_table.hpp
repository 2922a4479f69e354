#pragma once

#include <cstdint>
#include <span>

/// The subset of DejaVu Sans that is the scalable default font. tools/font_table defines its tables at build time.
namespace parlor::font_table {

inline constexpr float units_per_em = 4096;
/// How far a line reaches above and below its baseline.
inline constexpr float ascent = 3802;
inline constexpr float descent = 966;

/// A step of an outline. The x and y of its points follow it, each as an offset from the point before, with +y up.
enum class Step : std::int16_t { move, line, quadratic };

struct Glyph {
    char16_t character;
    std::int16_t advance;
    std::uint32_t first;  ///< Where its steps start in `outlines`.
    std::uint32_t end;
};

/// The kerning between two characters.
struct Pair {
    char16_t first;
    char16_t second;
    std::int16_t amount;
};

/// The glyphs, in the order of their characters.
extern const std::span<const Glyph> glyphs;
extern const std::span<const std::int16_t> outlines;
/// The pairs that are kerned, in the order of their characters.
extern const std::span<const Pair> pairs;

}  // namespace parlor::font_table
