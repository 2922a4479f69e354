#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// The number of a kind of tile in a TileSet. 0 means an empty cell.
using TileId = std::uint32_t;

/// How a tile's picture and collision shape are mirrored, as seen on the screen. Combined, the flips give every quarter
/// turn.
struct TileFlips {
    bool x = false;         ///< Mirrors left and right.
    bool y = false;         ///< Mirrors top and bottom.
    bool diagonal = false;  ///< Swaps right with down, before the other two flips.
    /// On a hexagonal layer, rotates the picture 120 degrees clockwise, after `x` and `y`. There, `diagonal` rotates it
    /// by 60 degrees.
    bool turn_120 = false;

    friend constexpr bool operator==(TileFlips, TileFlips) = default;
};

/// What a cell holds: a tile id with its flips. A TileId converts to it.
class Tile {
public:
    /// The largest tile id.
    static constexpr TileId max_id = (1 << 22) - 1;

    constexpr Tile() = default;
    /// Makes a tile. Throws if the id is over `max_id`. An empty tile has no flips.
    constexpr Tile(TileId id, TileFlips flips = {}) {
        if (id > max_id) refuse(id);
        if (id == 0) return;
        bits_ = id << 4 | (flips.x ? 1U : 0U) | (flips.y ? 2U : 0U) | (flips.diagonal ? 4U : 0U) |
                (flips.turn_120 ? 8U : 0U);
    }

    constexpr TileId id() const { return bits_ >> 4; }
    constexpr TileFlips flips() const {
        return {(bits_ & 1) != 0, (bits_ & 2) != 0, (bits_ & 4) != 0, (bits_ & 8) != 0};
    }
    constexpr bool empty() const { return bits_ == 0; }

    friend constexpr bool operator==(Tile, Tile) = default;

private:
    [[noreturn]] static void refuse(TileId id);

    std::uint32_t bits_ = 0;
};

/// What one letter of an ASCII map stands for: `{'#', 1}`, `{"é", 2}` or `{'>', {3, {.x = true}}}`.
struct LegendEntry {
    std::string letter;  ///< One character, in UTF-8.
    Tile tile;

    LegendEntry(char key, Tile value) : letter(1, key), tile(value) {}
    LegendEntry(std::string_view key, Tile value) : letter(key), tile(value) {}
};

/// The tiles of the letters for `TileLayer::from_ascii`.
using TileLegend = std::vector<LegendEntry>;

}  // namespace parlor
