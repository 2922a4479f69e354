// The area that a smooth polygon's edge adds to each pixel. These few steps define anti-aliasing, in integers.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

/// Areas are doubled, and in square subpixels. They are summed with wrap-around, so the order of edges does not matter.
using Area = std::uint32_t;
inline constexpr int pixel_area_bits = 17;
inline constexpr Area pixel_area = Area{1} << pixel_area_bits;
static_assert(pixel_area == 2 * subpixels * subpixels);

/// An edge's slopes, in fixed point.
struct EdgeSlopes {
    static constexpr int fraction_bits = 24;

    explicit EdgeSlopes(const Edge& edge) {
        const std::int64_t dx = edge.x1 - edge.x0;
        const std::int64_t dy = edge.y1 - edge.y0;
        x_per_y = dx * (1 << fraction_bits) / dy;
        y_per_x = dx == 0 ? 0 : dy * (1 << fraction_bits) / std::abs(dx);
    }

    std::int64_t x_per_y;
    std::int64_t y_per_x;  ///< Never negative.
};

/// The part of an edge that lies in one row of pixels. All its lengths are in subpixels.
struct EdgePiece {
    /// Returns the height of the part that is left of `x`.
    int height_before(int x) const {
        if (x <= left) return 0;
        if (x >= right) return height;
        return static_cast<int>(std::min<std::int64_t>((x - left) * y_per_x >> EdgeSlopes::fraction_bits, height));
    }

    /// Returns the area of a pixel of the row that lies to the right of the piece.
    int area_in(int column) const {
        const int start = column * subpixels;
        const int passed = height_before(start);
        const int from = std::clamp(left - start, 0, subpixels);
        const int to = std::clamp(right - start, 0, subpixels);
        return passed * 2 * subpixels + (height_before(start + subpixels) - passed) * (2 * subpixels - from - to);
    }

    int left;
    int right;
    int height;
    std::int64_t y_per_x;
};

/// Returns the piece of an edge in a row, which the edge must cross.
inline EdgePiece piece_of(const Edge& edge, const EdgeSlopes& slopes, int row) {
    const auto x_at = [&](int y) {
        return edge.x0 + static_cast<int>((y - edge.y0) * slopes.x_per_y >> EdgeSlopes::fraction_bits);
    };
    const int top = std::max(edge.y0, row * subpixels);
    const int bottom = std::min(edge.y1, (row + 1) * subpixels);
    return {std::min(x_at(top), x_at(bottom)), std::max(x_at(top), x_at(bottom)), bottom - top, slopes.y_per_x};
}

/// Takes the sum of the areas that all edges add to a pixel, each times its winding, to a level from 0 to 255.
inline int coverage_of(Area sum, bool is_even_odd) {
    if (is_even_odd) sum = (sum + pixel_area) % (2 * pixel_area) - pixel_area;
    const Area covered = std::min({sum, 0 - sum, pixel_area});
    return static_cast<int>((covered * 255 + pixel_area / 2) >> pixel_area_bits);
}

}  // namespace parlor::detail
