#include "parlor/core/color.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/lanes.hpp"
#include "parlor/core/math.hpp"

namespace parlor {
namespace {

std::uint8_t to_channel(float value) {
    return static_cast<std::uint8_t>(std::clamp(math::round_to_int(value), 0, 255));
}

}  // namespace

void Color::refuse_hex(std::string_view text) {
    fail("\"{}\" is not a colour; write 3, 4, 6 or 8 hex digits, such as \"#ff004d\"", text);
}

Color Color::hsv(float hue, float saturation, float value) {
    const float sector = math::wrap(hue, 0, 1) * 6;
    const auto channel = [&](float offset) {
        const float k = math::wrap(sector + offset, 0, 6);
        const float dip = math::clamp(std::min(k, 4 - k), 0, 1) * math::clamp(saturation, 0, 1);
        return to_channel(math::clamp(value, 0, 1) * (1 - dip) * 255);
    };
    return {channel(5), channel(3), channel(1)};
}

Color Color::faded(float opacity) const { return with_alpha(to_channel(a * math::clamp(opacity, 0, 1))); }

Color lerp(Color from, Color to, float t) {
    t = math::clamp(t, 0, 1);
    // Transparent is no colour, although its channels are black's.
    if (t > 0 && from == Color::transparent) from = to.with_alpha(0);
    if (t < 1 && to == Color::transparent) to = from.with_alpha(0);
    if (std::isnan(t)) return Color::transparent;
    return detail::rounded_color(detail::lanes_of(from) * (1 - t) + detail::lanes_of(to) * t);
}

}  // namespace parlor
