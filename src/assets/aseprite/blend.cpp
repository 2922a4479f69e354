// The modes are those of the W3C's "Compositing and Blending", with the editor's rounding.
#include "assets/aseprite/blend.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::aseprite {
namespace {

using Rgb = std::array<double, 3>;

/// x * y / 255, rounded. `x` may be negative.
int product(int x, int y) {
    const int half_up = x * y + 128;
    return (half_up + (half_up >> 8)) >> 8;
}

/// x * 255 / y, rounded, and at most 255. Nothing divided by anything is nothing.
int quotient(int x, int y) { return x == 0 ? 0 : (x >= y ? 255 : (x * 255 + y / 2) / y); }

std::uint8_t to_channel(int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); }

int screened(int under, int over) { return under + over - product(under, over); }

int hard_lit(int under, int over) { return over < 128 ? product(under, 2 * over) : screened(under, 2 * over - 255); }

int soft_lit(int under, int over) {
    const double b = under / 255.0;
    const double s = over / 255.0;
    const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    const double result = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b);
    return static_cast<int>(std::floor(result * 255 + 0.5));
}

int mix_channel(int under, int over, BlendMode mode) {
    switch (mode) {
    case BlendMode::multiply: return product(under, over);
    case BlendMode::screen: return screened(under, over);
    case BlendMode::overlay: return hard_lit(over, under);  // NOLINT(readability-suspicious-call-argument)
    case BlendMode::darken: return std::min(under, over);
    case BlendMode::lighten: return std::max(under, over);
    case BlendMode::color_dodge: return quotient(under, 255 - over);
    case BlendMode::color_burn: return 255 - quotient(255 - under, over);
    case BlendMode::hard_light: return hard_lit(under, over);
    case BlendMode::soft_light: return soft_lit(under, over);
    case BlendMode::difference: return std::abs(under - over);
    case BlendMode::exclusion: return under + over - 2 * product(under, over);
    case BlendMode::addition: return under + over;
    case BlendMode::subtract: return under - over;
    case BlendMode::divide: return quotient(under, over);
    default: return over;
    }
}

double luminosity_of(const Rgb& c) { return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2]; }
double saturation_of(const Rgb& c) { return std::ranges::max(c) - std::ranges::min(c); }

Rgb with_luminosity(Rgb c, double wanted) {
    const double lift = wanted - luminosity_of(c);
    for (double& channel : c) channel += lift;
    const double level = luminosity_of(c);
    const auto [low, high] = std::ranges::minmax(c);
    for (double& channel : c) {
        if (low < 0 && level > low) channel = level + (channel - level) * level / (level - low);
        if (high > 1 && high > level) channel = level + (channel - level) * (1 - level) / (high - level);
    }
    return c;
}

Rgb with_saturation(const Rgb& c, double wanted) {
    const auto [low, high] = std::ranges::minmax(c);
    Rgb result{};
    for (std::size_t i = 0; i < c.size() && high > low; ++i) result[i] = (c[i] - low) * wanted / (high - low);
    return result;
}

Rgb mix_whole(const Rgb& under, const Rgb& over, BlendMode mode) {
    switch (mode) {
    case BlendMode::hue: return with_luminosity(with_saturation(over, saturation_of(under)), luminosity_of(under));
    case BlendMode::saturation:
        return with_luminosity(with_saturation(under, saturation_of(over)), luminosity_of(under));
    case BlendMode::color: return with_luminosity(over, luminosity_of(under));
    default: return with_luminosity(under, luminosity_of(over));
    }
}

/// The mode's colour, with the upper pixel's alpha.
Color mix(Color under, Color over, BlendMode mode) {
    if (mode < BlendMode::hue || mode > BlendMode::luminosity) {
        const auto channel = [mode](int b, int s) { return to_channel(mix_channel(b, s, mode)); };
        return {channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b), over.a};
    }
    const auto rgb = [](Color c) { return Rgb{c.r / 255.0, c.g / 255.0, c.b / 255.0}; };
    const auto channel = [](double value) { return to_channel(static_cast<int>(255 * value)); };
    const Rgb mixed = mix_whole(rgb(under), rgb(over), mode);
    return {channel(mixed[0]), channel(mixed[1]), channel(mixed[2]), over.a};
}

Color cover(Color under, Color over, int alpha) {
    const int total = screened(under.a, alpha);
    const auto channel = [&](int b, int s) { return to_channel(b + (s - b) * alpha / total); };
    return {channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b), to_channel(total)};
}

Color toward(Color from, Color to, int amount) {
    const auto channel = [amount](int a, int b) { return to_channel(a + product(b - a, amount)); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a};
}

}  // namespace

Color blend(Color under, Color over, std::uint8_t opacity, BlendMode mode) {
    const int alpha = product(over.a, opacity);
    if (alpha == 0) return under;
    if (under.a == 0 || (alpha == 255 && mode == BlendMode::normal)) return over.with_alpha(to_channel(alpha));
    const Color plain = cover(under, over, alpha);
    if (mode == BlendMode::normal) return plain;
    // The mode counts as far as there is something beneath, and the editor applies that share twice.
    const Color mixed = cover(under, mix(under, over, mode), alpha);
    return toward(toward(plain, mixed, under.a), mixed, product(under.a, alpha));
}

}  // namespace parlor::aseprite
