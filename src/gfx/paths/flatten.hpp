#pragma once

#include <span>
#include <vector>

#include "gfx/matrix.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/gfx/vector_path.hpp"

namespace parlor::detail {

/// Curves are drawn as straight lines that stray from them by at most this many pixels.
inline constexpr double curve_tolerance = 0.02;

/// Returns `curve_tolerance` in the units of a space.
inline double tolerance_in(const Matrix& to_target) {
    return curve_tolerance / std::max(to_target.x_axis.length(), to_target.y_axis.length());
}

/// Turns each outline of a path into points, and visits those with whether the outline is closed. `points` lends its
/// memory. A curve takes at most 1,024 points, however large it is.
void flatten(const VectorPath& path, double tolerance, std::vector<Point>& points,
             FunctionRef<void(std::span<Point> outline, bool is_closed)> visit);

}  // namespace parlor::detail
