#pragma once

#include <array>
#include <optional>

#include "gfx/box.hpp"
#include "gfx/matrix.hpp"
#include "gfx/surface.hpp"
#include "parlor/core/rect.hpp"

namespace parlor::detail {

/// An octagon round all of a picture that is not transparent, where a filter reads it. It is the range of each of x, y,
/// x + y and x - y, in texels from the picture's corner.
struct VisibleHull {
    static constexpr std::array<Point, 4> axes{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

    /// Gives nothing unless the picture's border is transparent all round.
    static std::optional<VisibleHull> of(const Surface& pixels, Recti source);

    std::array<float, 4> middles{};
    std::array<float, 4> reaches{};  ///< From the middle to either end.
};

/// A hull as it lies on the target, or a little more. A back end may paint all of its pixels in place of the command's
/// shape, since the pixels that only one of the two holds are transparent.
struct PlacedHull {
    /// The rows between two opposite sides.
    struct Slab {
        float middle;  ///< The row that is halfway between them in the anchor's column, counted from the anchor's row.
        float per_x;   ///< By how much that changes with each column.
        float reach;   ///< From the middle to either side, in rows.
    };

    /// `box` holds the pixels that will be painted. Gives nothing if the picture's coordinates are too coarse there for
    /// that promise to hold.
    static std::optional<PlacedHull> of(const VisibleHull& hull, const Matrix& to_texel, Box box);

    Vec2i anchor;
    std::array<Slab, 4> slabs;
};

}  // namespace parlor::detail
