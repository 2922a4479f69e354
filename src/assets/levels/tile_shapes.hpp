// How the collision shapes that an editor draws on a tile become its slope, or its boxes and polygons.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "parlor/assets/level.hpp"

namespace parlor::detail {

using Outline = std::vector<Vec2>;

/// Gives the tile its shape, and makes it solid. The outlines are in pixels from the cell's top-left corner.
/// An outline that is no polygon becomes its bounding box. Returns why, for the last such one, or else an empty text.
std::string set_tile_shape(TileType& type, std::span<const Outline> outlines, Rect picture, Size cell, bool may_slope);

}  // namespace parlor::detail
