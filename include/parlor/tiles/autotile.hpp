#pragma once

#include "parlor/tiles/tile_layer.hpp"

/// Chooses a tile's picture by which of its neighbours it joins. Directions are as on the screen.
namespace parlor::autotile {

inline constexpr int up = 1;
inline constexpr int right = 2;
inline constexpr int down = 4;
inline constexpr int left = 8;
inline constexpr int up_right = 16;
inline constexpr int down_right = 32;
inline constexpr int down_left = 64;
inline constexpr int up_left = 128;

/// How many different values `mask8` can give.
inline constexpr int blob_count = 47;

/// Whether a tile joins the one in a neighbouring cell, which may be outside the layer.
using Joins = FunctionRef<bool(Vec2i neighbor)>;

/// The bits of the four sides that join: 0 to 15.
int mask4(Vec2i cell, Joins joins);
/// The same with the corners, each of which counts only if both its sides do.
int mask8(Vec2i cell, Joins joins);

/// In these two a tile joins those with its id and, if `edges_join`, all that is outside the layer.
int mask4(const TileLayer& layer, Vec2i cell, bool edges_join = true);
int mask8(const TileLayer& layer, Vec2i cell, bool edges_join = true);

/// Numbers the 47 masks in rising order, so that 0 to 15 are themselves. Corners without their sides are ignored.
/// Throws unless the mask is from 0 to 255.
int blob_index(int mask);
/// The mask with that number: for painting or ordering the 47 pictures. Throws unless it is from 0 to 46.
int blob_mask(int index);

}  // namespace parlor::autotile
