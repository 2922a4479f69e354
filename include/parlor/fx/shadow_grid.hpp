#pragma once

#include "parlor/core/lifetime.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

/// A grid of cells, some of which stop light. A tile map supplies one to a light map.
class ShadowGrid : public detail::WatchableInDraw {
public:
    virtual ~ShadowGrid() = default;

    /// The part of the world that cell (0, 0) covers. Cell (i, j) lies i widths toward +x and j heights toward +y.
    virtual Rect first_cell() const = 0;
    /// Any cell may be asked about, however far away.
    virtual bool stops_light(Vec2i cell) const = 0;
};

}  // namespace parlor
