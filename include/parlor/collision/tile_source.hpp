#pragma once

#include <cstdint>

#include "parlor/collision/shape.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/lifetime.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

/// What a tile blocks.
enum class Solidity : std::uint8_t {
    open,     ///< The tile blocks nothing.
    solid,    ///< The tile blocks characters and bodies from all sides.
    one_way,  ///< The tile blocks only what comes down on it.
};

/// Bits that say what a tile is. The engine reports them, and the game gives them their effect.
namespace tile_flag {
inline constexpr std::uint32_t hazard = 1;
inline constexpr std::uint32_t water = 2;
inline constexpr std::uint32_t ladder = 4;
/// The first of the flags that are free for the game's own use. All higher bits are free too.
inline constexpr std::uint32_t custom = 256;
}  // namespace tile_flag

/// Identifies a tile that a contact, a query or a character has met.
struct TileRef {
    Vec2i cell{};             ///< The tile's column and row.
    int layer = 0;            ///< The index of the tile's layer.
    std::uint32_t id = 0;     ///< The tile's id, or 0 if what was met is not a tile.
    std::uint32_t flags = 0;  ///< The tile's bits from `tile_flag`.

    friend constexpr bool operator==(TileRef, TileRef) = default;
};

/// A convex part of a tile: a box, a box with one corner cut off by a slope, or a polygon.
struct TilePiece {
    Rect box{};
    /// The start of the slope, on the box's outline. It equals `slope_end` if there is no slope. The rest of the box
    /// lies on the side that `(slope_end - slope_start).perpendicular()` points to, and must reach all four of its
    /// sides.
    Vec2 slope_start{};
    Vec2 slope_end{};  ///< The end of the slope, on the box's outline.
    Solidity solidity = Solidity::solid;
    TileRef tile{};
    /// The piece's own polygon. If this has any points, it is the piece's shape, and `box` is its bounding box.
    ConvexShape polygon{};

    /// Whether the piece fills its box.
    bool is_box() const { return polygon.count == 0 && slope_start == slope_end; }
    /// Returns the piece's outline as a polygon, whichever kind of piece it is.
    ConvexShape shape() const;
};

/// The interface through which a collision world reads a grid of tiles. A tile map implements it.
class TileSource : public detail::Watchable {
public:
    virtual ~TileSource() = default;

    /// Returns which way +y points in the grid's coordinates.
    virtual YAxis y_axis() const = 0;
    /// Returns a rectangle that contains every piece.
    virtual Rect bounds() const = 0;
    /// Returns roughly the side of a cell, which must be above 0. Long sweeps are searched a few cells at a time.
    virtual float spacing() const = 0;
    /// Visits, in a fixed order, each piece that overlaps or touches `area`, and perhaps some near it.
    /// Open tiles without flags may be left out.
    virtual void each_piece(Rect area, FunctionRef<void(const TilePiece&)> visit) const = 0;
};

}  // namespace parlor
