// What the sources of this module share about layers.
#pragma once

#include <string>

#include "tiles/grid.hpp"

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

/// An area as seen from a position, with no rounding.
PageBox relative_box(Rect area, Vec2 position);
/// A box on the page, grown to meet each cell that can reach it.
PageBox reaching(const PageBox& box, Size cell, TileReach reach);
/// The cells that are under an area or can reach it. The area counts from the layer's position, along that y axis.
Recti cells_under(const TileLayer& layer, YAxis y_axis, const PageBox& area, TileReach reach, Touching touching);

}  // namespace parlor::detail
