// How what an editor says of a tile becomes its part in tile motion. docs/tiles.md has the rules.
#pragma once

#include <span>
#include <vector>

#include "parlor/assets/level.hpp"

namespace parlor::detail {

/// Sets its solidity and its flags from its tags and properties. It comes solid if it has a shape.
void apply_tile_rules(TileType& type);
void apply_layer_rules(TileLayerOptions& options);

}  // namespace parlor::detail
