// What the sources of this module share about layers.
#pragma once

#include <string>

#include "parlor/tiles/tile_layer.hpp"

namespace parlor::detail {

/// `tile layer "Ground"`, for the start of a message.
std::string label_of(const TileLayerOptions& options);

[[noreturn]] void refuse_unknown_tile(const TileLayer& layer, Vec2i cell, TileId id);

inline const TileType& type_of(const TileSet& tiles, const TileLayer& layer, Vec2i cell, TileId id) {
    const TileType* type = tiles.find(id);
    if (type == nullptr) refuse_unknown_tile(layer, cell, id);
    return *type;
}

/// Whether a cell that only touches an area counts as under it.
enum class Touching { counts, does_not_count };

/// The cells that are under an area or can reach it, were the layer at `position` in a space with that y axis.
Recti cells_under(const TileLayer& layer, YAxis y_axis, Rect area, Vec2 position, TileReach reach, Touching touching);

}  // namespace parlor::detail
