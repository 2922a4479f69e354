#include "assets/levels/tile_bounds.hpp"

#include <algorithm>

namespace parlor::detail {

Recti blocks_with_tiles(const TileMap& map) {
    constexpr int side = 16;
    Vec2i low{TileLayer::max_side, TileLayer::max_side};
    Vec2i high = -low;
    for (const TileLayer& layer : map.layers()) {
        layer.each([&](Vec2i cell, Tile) {
            low = {std::min(low.x, cell.x & -side), std::min(low.y, cell.y & -side)};
            high = {std::max(high.x, (cell.x & -side) + side), std::max(high.y, (cell.y & -side) + side)};
        });
    }
    return low.x < high.x ? Recti{low.x, low.y, high.x - low.x, high.y - low.y} : Recti{};
}

}  // namespace parlor::detail
