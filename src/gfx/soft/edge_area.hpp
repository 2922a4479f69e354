// How much of a pixel a smooth polygon covers. These steps define it, and the kernels repeat them in the same order.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

/// The coverage of a pixel that is wholly inside a shape. It is as much of `pixel_area` as a 16-bit factor holds.
inline constexpr int full_coverage = pixel_area - 1;

/// Adding this to a small float rounds it to a whole number, which its lowest bits then hold.
inline constexpr float rounding_bias = 3 << 22;
inline Area to_area(float area) {
    return std::bit_cast<Area>(area + rounding_bias) - std::bit_cast<Area>(rounding_bias);
}

/// Returns the area of a pixel that lies below an edge. It is negative for an edge that runs left, so the sum over an
/// outline is the area that the outline winds round.
inline Area area_below(const SmoothEdge& edge, int x, int y) {
    const float from = std::clamp(static_cast<float>(x), edge.left, edge.right);
    const float to = std::clamp(static_cast<float>(x + 1), edge.left, edge.right);
    const float middle = edge.left_y + ((from + to) * 0.5f - edge.left) * edge.slope;
    const float height = (to - from) * edge.steepness;
    // As the pixel moves down through the edge, its area grows along a parabola, a straight line and a second parabola.
    const float reach = (height + 1) * 0.5f;
    const float straight = std::abs(height - 1) * 0.5f;
    const float depth = std::clamp((static_cast<float>(y) + 0.5f) - middle, -reach, reach);
    const float bend = depth - std::clamp(depth, -straight, straight);
    const float beyond_half =
        depth * (std::min(height, 1.0f) * edge.weight) - bend * std::abs(bend) * (edge.weight * 0.5f);
    return to_area(beyond_half) - to_area((from - to) * edge.half_area);
}

/// Takes the sum of the areas that all edges add to a pixel to its coverage, from 0 to `full_coverage`.
inline int coverage_of(Area sum, bool is_even_odd) {
    if (is_even_odd) sum = (sum + pixel_area) % (2 * pixel_area) - pixel_area;
    return static_cast<int>(std::min({sum, 0 - sum, Area{full_coverage}}));
}

/// Multiplies a colour's channel by a coverage.
inline int weakened(int channel, int coverage) { return (channel * coverage + (1 << 14)) >> 15; }

}  // namespace parlor::detail
