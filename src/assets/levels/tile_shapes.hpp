// How the collision shapes that an editor draws on a tile become its slope, or its boxes and ramps.
#pragma once

#include <span>
#include <vector>

#include "parlor/assets/level.hpp"

namespace parlor::detail {

using Outline = std::vector<Vec2>;

/// Gives the tile its shape, and makes it solid. The outlines are in pixels from the cell's top-left corner.
void set_tile_shape(TileType& type, std::span<const Outline> outlines, Rect picture, Size cell, bool may_slope);

}  // namespace parlor::detail
