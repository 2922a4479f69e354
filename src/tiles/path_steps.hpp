#pragma once

#include <array>
#include <limits>

#include "parlor/tiles/paths.hpp"

namespace parlor::detail {

/// The moves between a grid's cells, which are known here by their places in its padded rows.
struct PathSteps {
    /// Whole numbers make sums exact, and so searches repeatable. 99/70 is the square root of 2, to one part in 20,000.
    static constexpr int straight = 70;
    static constexpr int diagonal = 99;
    static constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();
    /// The straight ones come first, and so win ties.
    static constexpr std::array<Vec2i, 8> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

    PathSteps(const PathGrid& grid, const PathOptions& options)
        : costs(grid.costs_.data()),
          size(grid.costs_.size()),
          area(grid.cells_),
          stride(area.w + 2),
          diagonals(options.diagonals) {}

    static float in_cells(std::int64_t cost) { return static_cast<float>(static_cast<double>(cost) / straight); }

    /// The cell must be inside the grid.
    int place_of(Vec2i cell) const { return (cell.y - area.y + 1) * stride + cell.x - area.x + 1; }
    Vec2i cell_at(int place) const { return {place % stride - 1 + area.x, place / stride - 1 + area.y}; }
    int offset(std::size_t way) const { return ways[way].y * stride + ways[way].x; }

    /// Calls `visit(way, place, length)` for each open cell that is a step from this one.
    template <typename Visit>
    void each_from(int place, const Visit& visit) const {
        std::array<bool, 4> is_open{};
#pragma GCC unroll 4
        for (std::size_t way = 0; way < 4; ++way) {
            is_open[way] = costs[place + offset(way)] != PathGrid::blocked;
            if (is_open[way]) visit(way, place + offset(way), straight);
        }
        if (!diagonals) return;
#pragma GCC unroll 4
        for (std::size_t way = 4; way < 8; ++way) {
            if (is_open[way % 4] && is_open[(way + 1) % 4] && costs[place + offset(way)] != PathGrid::blocked)
                visit(way, place + offset(way), diagonal);
        }
    }

    const std::uint8_t* costs;
    std::size_t size;
    Recti area;
    int stride;
    bool diagonals;
};

}  // namespace parlor::detail
