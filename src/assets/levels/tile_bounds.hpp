#pragma once

#include "parlor/tiles/tile_map.hpp"

namespace parlor::detail {

/// The box round each aligned block of 16x16 cells that has a tile, which is how Tiled frames an infinite map.
Recti blocks_with_tiles(const TileMap& map);

}  // namespace parlor::detail
