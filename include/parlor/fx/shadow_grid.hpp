#pragma once

#include "parlor/core/lifetime.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

/// A grid of cells, some of which block light, for `LightMap::set_shadows`. A TileMap is one.
class ShadowGrid : public detail::WatchableInDraw {
public:
    virtual ~ShadowGrid() = default;

    /// Returns the part of the world that cell (0, 0) covers. Cell (i, j) lies i widths toward +x and j heights toward
    /// +y.
    virtual Rect first_cell() const = 0;
    /// Returns whether a cell blocks light. It may be called for any cell, however far away.
    virtual bool stops_light(Vec2i cell) const = 0;
};

}  // namespace parlor
