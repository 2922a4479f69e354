// How much of a pixel a smooth disc covers. These steps define it, and the kernels repeat them in the same order.
#pragma once

#include <algorithm>
#include <cmath>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

/// Within one pixel, a disc's edge is taken to be straight. That is true to a few levels between these radii.
struct SmoothDisc {
    static constexpr double least_radius = 3;
    static constexpr double most_radius = 1024;
    /// The least distance from the centre along an axis, so that no divisor is 0.
    static constexpr float least_offset = 1.0f / 1024;
    /// Allows for the edge's curve within the pixel.
    static constexpr float sag = 1.0f / 24;

    explicit SmoothDisc(const Ellipse& ellipse)
        : center((ellipse.center - Point{0.5, 0.5}).to_vec2()),
          squared_radius(static_cast<float>(ellipse.radii.x * ellipse.radii.x)),
          bend(0.5f / squared_radius) {}

    /// Returns a pixel's coverage, from 0 to 255. All lengths are times the pixel's distance from the centre.
    int coverage_at(int x, int y) const {
        const float across = std::max(std::abs(static_cast<float>(x) - center.x), least_offset);
        const float down = std::max(std::abs(static_cast<float>(y) - center.y), least_offset);
        const float room = ((squared_radius - across * across) - down * down) * 0.5f;
        const float depth = (room - sag) - room * room * bend;
        // The edge cuts a corner off the pixel: a triangle, and then a parallelogram as it goes further in.
        const float reach = std::max((across + down) * 0.5f - std::abs(depth), 0.0f);
        const float narrow = std::min(across, down);
        const float tip = std::min(reach, narrow);
        const float corner = (tip * tip * 0.5f + (reach - tip) * narrow) / (across * down);
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): coverage is never negative, and the SIMD kernels round alike.
        return static_cast<int>((depth > 0 ? 1 - corner : corner) * 255 + 0.5f);
    }

    Vec2 center;  ///< From the centre of the pixel (0, 0).
    float squared_radius;
    float bend;
};

}  // namespace parlor::detail
