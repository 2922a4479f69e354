#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Names a kind of tile. 0 is empty.
using TileId = std::uint32_t;

/// Mirrorings of a tile's picture and of its shape, as seen on the screen. Together they give every quarter turn.
struct TileFlips {
    bool x = false;
    bool y = false;
    bool diagonal = false;  ///< Swaps right with down, before the other two.
    /// On a hexagonal layer this turns the picture 120 degrees clockwise, and `diagonal` 60, after the other two.
    bool turn_120 = false;

    friend constexpr bool operator==(TileFlips, TileFlips) = default;
};

/// What a cell holds. An id converts to it.
class Tile {
public:
    static constexpr TileId max_id = (1 << 22) - 1;

    constexpr Tile() = default;
    /// Throws if the id is over `max_id`. An empty tile has no flips.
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

using TileLegend = std::vector<LegendEntry>;

}  // namespace parlor
