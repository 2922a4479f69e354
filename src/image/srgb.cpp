#include "image/srgb.hpp"

#include <algorithm>
#include <array>

#include "parlor/core/math.hpp"

namespace parlor::detail {
namespace {

float light_of(float level) {
    const float share = level / 255;
    return share <= 0.04045f ? share / 12.92f : math::pow((share + 0.055f) / 1.055f, 2.4f);
}

}  // namespace

float from_srgb(std::uint8_t level) { return light_of(level); }

std::uint8_t to_srgb(float light) {
    static const std::array<float, 255> steps = [] {
        std::array<float, 255> halfway{};
        for (std::size_t level = 0; level < halfway.size(); ++level)
            halfway[level] = light_of(static_cast<float>(level) + 0.5f);
        return halfway;
    }();
    return static_cast<std::uint8_t>(std::ranges::lower_bound(steps, light) - steps.begin());
}

}  // namespace parlor::detail
