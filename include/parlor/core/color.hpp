#pragma once

#include <cstdint>
#include <string_view>

namespace parlor {

/// An sRGB colour with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    static const Color white;
    static const Color black;
    static const Color transparent;

    /// Parses "rrggbb" or "rrggbbaa", or the short forms "rgb" and "rgba", whose digits are doubled as in CSS. A
    /// leading '#' is allowed. Anything else throws.
    static constexpr Color hex(std::string_view text) {
        const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
        const std::size_t width = digits.size() < 6 ? 1 : 2;
        if (digits.size() != 3 * width && digits.size() != 4 * width) refuse_hex(text);
        const auto digit = [&](std::size_t at) {
            const char c = digits[at];
            if (c >= '0' && c <= '9') return c - '0';
            if (c >= 'a' && c <= 'f') return c - 'a' + 10;
            if (c >= 'A' && c <= 'F') return c - 'A' + 10;
            refuse_hex(text);
        };
        const auto channel = [&](std::size_t at) {
            return static_cast<std::uint8_t>(digit(at * width) * 16 + digit(at * width + width - 1));
        };
        return {channel(0), channel(1), channel(2), digits.size() == 4 * width ? channel(3) : std::uint8_t{255}};
    }

    /// Makes a colour from its hue, saturation and value. The hue wraps from 0 to 1, where 0 is red and 1/3 is green.
    /// The other two are clamped to 0..1.
    static Color hsv(float hue, float saturation, float value);

    /// Returns the colour with its alpha replaced, from 0 to 255.
    constexpr Color with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }
    /// Returns the colour with its alpha multiplied by `opacity`, which is clamped to 0..1.
    Color faded(float opacity) const;

    friend constexpr bool operator==(Color, Color) = default;

private:
    [[noreturn]] static void refuse_hex(std::string_view text);
};

inline constexpr Color Color::white{255, 255, 255};
inline constexpr Color Color::black{0, 0, 0};
inline constexpr Color Color::transparent{0, 0, 0, 0};

/// Interpolates each channel, with `t` clamped to 0..1. To or from `Color::transparent`, only the alpha changes.
Color lerp(Color from, Color to, float t);

/// Returns the product of two channels, x * y / 255, rounded to nearest.
constexpr std::uint8_t multiply_channels(std::uint8_t x, std::uint8_t y) {
    return static_cast<std::uint8_t>((x * y + 127) / 255);
}

/// Tints one colour by another: it multiplies each channel, alpha included.
constexpr Color operator*(Color a, Color b) {
    return {multiply_channels(a.r, b.r), multiply_channels(a.g, b.g), multiply_channels(a.b, b.b),
            multiply_channels(a.a, b.a)};
}

}  // namespace parlor
