#include "gfx/visible_hull.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace parlor::detail {

std::optional<VisibleHull> VisibleHull::of(const Surface& pixels, Recti source) {
    std::array<double, 4> lows{HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
    std::array<double, 4> highs{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    const auto shows = [](Pixel pixel) { return pixel != 0; };
    for (int y = 0; y < source.h; ++y) {
        const std::span<const Pixel> row(pixels.row(source.y + y) + source.x, source.w);
        const auto first = std::find_if(row.begin(), row.end(), shows) - row.begin();
        if (first == source.w) continue;
        const auto last = row.rend() - std::find_if(row.rbegin(), row.rend(), shows) - 1;
        if (y == 0 || y == source.h - 1 || first == 0 || last == source.w - 1) return std::nullopt;
        for (std::size_t i = 0; i < axes.size(); ++i) {
            for (const auto x : {first, last}) {
                const double along = axes[i].x * (static_cast<double>(x) + 0.5) + axes[i].y * (y + 0.5);
                lows[i] = std::min(lows[i], along);
                highs[i] = std::max(highs[i], along);
            }
        }
    }
    VisibleHull hull;
    for (std::size_t i = 0; i < axes.size() && lows[i] <= highs[i]; ++i) {
        // A filter spreads a texel as far as its neighbours' centres.
        const double spread = std::abs(axes[i].x) + std::abs(axes[i].y);
        hull.middles[i] = static_cast<float>((lows[i] + highs[i]) / 2);
        hull.reaches[i] = static_cast<float>((highs[i] - lows[i]) / 2 + spread);
    }
    return hull;
}

std::optional<PlacedHull> PlacedHull::of(const VisibleHull& hull, const Matrix& to_texel, Box box) {
    // Within these limits, rounding moves no sample by as much as the margins, nor the shape's edge by half a texel.
    constexpr int longest_side = 1024;
    constexpr double most_texels_per_pixel = 8;
    constexpr double margin_in_texels = 0.25;
    constexpr double margin_in_pixels = 1.0 / 32;
    /// A side that is steeper than this is tilted, and moved out to make up for that.
    constexpr double least_tilt = 1.0 / 1024;

    const auto size_of = [](Point step) { return std::abs(step.x) + std::abs(step.y); };
    if (std::max(box.width(), box.height()) > longest_side ||
        !(size_of(to_texel.x_axis) + size_of(to_texel.y_axis) < most_texels_per_pixel))
        return std::nullopt;

    PlacedHull placed{{(box.left + box.right) / 2, (box.top + box.bottom) / 2}, {}};
    const Point at_anchor = to_texel(Point{placed.anchor.x + 0.5, placed.anchor.y + 0.5});
    for (std::size_t i = 0; i < placed.slabs.size(); ++i) {
        const auto along = [axis = VisibleHull::axes[i]](Point p) { return p.x * axis.x + p.y * axis.y; };
        const double per_x = along(to_texel.x_axis);
        const double true_per_y = along(to_texel.y_axis);
        const double per_y =
            std::copysign(std::max({std::abs(true_per_y), std::abs(per_x) * least_tilt, 1e-9}), true_per_y);
        const double margin =
            margin_in_texels + margin_in_pixels * std::abs(per_x) + std::abs(per_y - true_per_y) * box.height();
        const double rows = 1 / per_y;
        placed.slabs[i] = {static_cast<float>((hull.middles[i] - along(at_anchor)) * rows),
                           static_cast<float>(-per_x * rows),
                           static_cast<float>((hull.reaches[i] + margin) * std::abs(rows) + margin_in_pixels)};
    }
    return placed;
}

}  // namespace parlor::detail
