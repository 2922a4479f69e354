#pragma once

#include "parlor/tiles/tile_map.hpp"

namespace parlor::detail {

/// Hot reload for maps, which games hold by value.
struct MapOriginal {
    /// Copies of this map will take on its content in their `update`, whenever it has another edition than theirs.
    static void mark(const std::shared_ptr<TileMap>& map, int edition);
};

}  // namespace parlor::detail
