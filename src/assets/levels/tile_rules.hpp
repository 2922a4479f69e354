// How what an editor says of a tile becomes its part in tile motion. docs/levels.md has the rules.
#pragma once

#include <span>
#include <vector>

#include "parlor/assets/level.hpp"

namespace parlor::detail {

/// Sets its solidity and its flags from its tags and properties. It comes solid if it has a shape.
void apply_tile_rules(TileType& type);
void apply_layer_rules(TileLayerOptions& options);

using Outline = std::vector<Vec2>;

/// Gives it a slope or boxes, and makes it solid. The outlines are in pixels from the cell's top-left corner.
void set_tile_shape(TileType& type, std::span<const Outline> outlines, Rect picture, Size cell, bool may_slope);

}  // namespace parlor::detail
