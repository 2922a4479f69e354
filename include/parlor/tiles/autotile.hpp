#pragma once

#include "parlor/tiles/tile_layer.hpp"

/// Chooses a tile's picture by which of its neighbours it joins. Directions are as on the screen.
namespace parlor::autotile {

/// The mask's bit for the neighbour above.
inline constexpr int up = 1;
/// The mask's bit for the neighbour to the right.
inline constexpr int right = 2;
/// The mask's bit for the neighbour below.
inline constexpr int down = 4;
/// The mask's bit for the neighbour to the left.
inline constexpr int left = 8;
/// The mask's bit for the neighbour above and to the right.
inline constexpr int up_right = 16;
/// The mask's bit for the neighbour below and to the right.
inline constexpr int down_right = 32;
/// The mask's bit for the neighbour below and to the left.
inline constexpr int down_left = 64;
/// The mask's bit for the neighbour above and to the left.
inline constexpr int up_left = 128;

/// The number of different values that `mask8` can return.
inline constexpr int blob_count = 47;

/// A function that returns whether a tile joins the one in a neighbouring cell, which may be outside the layer.
using Joins = FunctionRef<bool(Vec2i neighbor)>;

/// Returns the sum of the bits of the sides that join, from 0 to 15.
int mask4(Vec2i cell, Joins joins);
/// Returns the sum of the bits of the sides and corners that join. A corner counts only if both of its sides do.
int mask8(Vec2i cell, Joins joins);

/// Returns the mask of the sides at which a cell has the same id as its neighbour. With `edges_join`, everything
/// outside the layer joins too.
int mask4(const TileLayer& layer, Vec2i cell, bool edges_join = true);
/// Returns the mask of the sides and corners at which a cell has the same id as its neighbour. A corner counts only if
/// both of its sides do. With `edges_join`, everything outside the layer joins too.
int mask8(const TileLayer& layer, Vec2i cell, bool edges_join = true);

/// Returns a mask's index among the 47 masks in rising order, so that 0 to 15 map to themselves. Corners without their
/// sides are ignored. Throws unless the mask is from 0 to 255.
int blob_index(int mask);
/// Returns the mask that has that index, for painting or ordering the 47 pictures. Throws unless the index is from 0 to
/// 46.
int blob_mask(int index);

}  // namespace parlor::autotile
