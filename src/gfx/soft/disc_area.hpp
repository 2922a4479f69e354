// How much of a pixel a smooth disc covers. These steps define it, and the kernels repeat them in the same order.
#pragma once

#include <algorithm>
#include <cmath>

#include "gfx/soft/edge_area.hpp"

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

    /// The terms of a pixel's coverage that depend on its row alone.
    struct Row {
        float down;
        float half_down;
        float half_squared;
        float per_down;
    };

    Row row(int y) const {
        const float down = std::max(std::abs(static_cast<float>(y) - center.y), least_offset);
        return {down, down * 0.5f, down * down * 0.5f, 1 / down};
    }

    /// Returns a pixel's coverage, up to `full_coverage`. All lengths are times the pixel's distance from the centre.
    int coverage_at(int x, int y) const {
        const auto [down, half_down, half_squared, per_down] = row(y);
        const float across = std::max(std::abs(static_cast<float>(x) - center.x), least_offset);
        const float room = (squared_radius - across * across) * 0.5f - half_squared;
        const float depth = (room - sag) - room * room * bend;
        // The edge cuts a corner off the pixel: a triangle, and then a parallelogram as it goes further in.
        const float reach = std::max((across * 0.5f + half_down) - std::abs(depth), 0.0f);
        const float tip = std::min(reach, std::min(across, down));
        const float corner = (tip * (full_coverage / across * per_down)) * (reach - tip * 0.5f);
        return static_cast<int>(to_area(depth > 0 ? full_coverage - corner : corner));
    }

    Vec2 center;  ///< From the centre of the pixel (0, 0).
    float squared_radius;
    float bend;
};

}  // namespace parlor::detail
