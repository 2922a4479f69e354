#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "parlor/core/color.hpp"

namespace parlor::aseprite {

/// Numbered as in the file.
enum class BlendMode : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

inline constexpr auto blend_names =
    std::to_array<std::string_view>({"normal", "multiply", "screen", "overlay", "darken", "lighten", "color dodge",
                                     "color burn", "hard light", "soft light", "difference", "exclusion", "hue",
                                     "saturation", "color", "luminosity", "addition", "subtract", "divide"});

/// One pixel over another, both with straight alpha, as the editor shows it.
Color blend(Color under, Color over, std::uint8_t opacity, BlendMode mode);

}  // namespace parlor::aseprite
