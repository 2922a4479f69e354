#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "parlor/core/color.hpp"

namespace parlor::detail {

static_assert(std::endian::native == std::endian::little);

/// A premultiplied colour, with red in the lowest byte and alpha in the highest.
using Pixel = std::uint32_t;

inline constexpr Pixel white_pixel = 0xffffffff;
inline constexpr Pixel alpha_bits = 0xff000000;

constexpr bool is_opaque(Pixel pixel) { return pixel >= 0xff000000; }

[[gnu::always_inline]] constexpr Pixel premultiply(Color color) {
    const auto straight = std::bit_cast<Pixel>(color);
    if (is_opaque(straight)) return straight;
    // Two channels at a time; (t + (t >> 8)) >> 8 is t / 255 for such t.
    const Pixel red_blue = (straight & 0xff00ff) * color.a + 0x800080;
    const Pixel green = (straight & 0xff00) * color.a + 0x8000;
    return ((red_blue + (red_blue >> 8 & 0xff00ff)) >> 8 & 0xff00ff) | ((green + (green >> 8 & 0xff00)) >> 8 & 0xff00) |
           (straight & 0xff000000);
}

constexpr Pixel times_tint(Pixel pixel, Pixel tint) {
    return std::bit_cast<Pixel>(std::bit_cast<Color>(pixel) * std::bit_cast<Color>(tint));
}

constexpr Color unpremultiply(Pixel pixel) {
    const auto color = std::bit_cast<Color>(pixel);
    if (color.a == 255) return color;
    if (color.a == 0) return Color::transparent;
    const auto divide = [&](int channel) {
        return static_cast<std::uint8_t>(std::min((channel * 255 + color.a / 2) / color.a, 255));
    };
    return {divide(color.r), divide(color.g), divide(color.b), color.a};
}

}  // namespace parlor::detail
