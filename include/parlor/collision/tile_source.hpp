#pragma once

#include <cstdint>

#include "parlor/collision/shape.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/lifetime.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

enum class Solidity : std::uint8_t {
    open,     ///< Stops nothing.
    solid,    ///< Stops bodies from all sides.
    one_way,  ///< Stops only what comes down on it.
};

/// Bits that say what a tile is. The engine reports them, and the game gives them their effect.
namespace tile_flag {
inline constexpr std::uint32_t hazard = 1;
inline constexpr std::uint32_t water = 2;
inline constexpr std::uint32_t ladder = 4;
/// This bit and those above it are the game's own.
inline constexpr std::uint32_t custom = 256;
}  // namespace tile_flag

/// Which tile was met.
struct TileRef {
    Vec2i cell{};
    int layer = 0;
    std::uint32_t id = 0;  ///< 0 when what was met is not a tile.
    std::uint32_t flags = 0;

    friend constexpr bool operator==(TileRef, TileRef) = default;
};

/// A convex part of a tile: a box, a box with one corner cut off by a slope, or a polygon.
struct TilePiece {
    Rect box{};
    /// The slope's ends, on the box's outline; equal if there is none. What is left of the box lies on the side that
    /// `(slope_end - slope_start).perpendicular()` points to, and must reach all four of its sides.
    Vec2 slope_start{};
    Vec2 slope_end{};
    Solidity solidity = Solidity::solid;
    TileRef tile{};
    ConvexShape polygon{};  ///< If it has any points, the piece is this polygon, and `box` is its bounding box.

    /// Whether the piece fills its box.
    bool is_box() const { return polygon.count == 0 && slope_start == slope_end; }
    /// Returns the piece's outline as a polygon, whichever kind of piece it is.
    ConvexShape shape() const;
};

/// What collision needs from a grid of tiles. A tile map supplies one.
class TileSource : public detail::Watchable {
public:
    virtual ~TileSource() = default;

    virtual YAxis y_axis() const = 0;
    /// Holds every piece.
    virtual Rect bounds() const = 0;
    /// About the side of a cell, and above 0. Long paths are searched a few cells at a time.
    virtual float spacing() const = 0;
    /// Visits, in a fixed order, each piece that overlaps or touches `area`, and perhaps some near it.
    /// Open tiles without flags may be left out.
    virtual void each_piece(Rect area, FunctionRef<void(const TilePiece&)> visit) const = 0;
};

}  // namespace parlor
