#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "parlor/core/rect.hpp"

namespace parlor {

class TileMap;

namespace detail {
struct PathSteps;
}

/// The options of a pathfinding search.
struct PathOptions {
    bool diagonals = true;  ///< Allows diagonal steps. Each needs both cells beside it to be open, so no corner is cut.
};

/// The result of `PathGrid::find_path`.
struct GridPath {
    std::vector<Vec2i> cells{};  ///< The cells from the start to the goal, including both.
    float cost = 0;              ///< The sum of each step's length times the cost of the cell that it enters.

    /// Returns whether a path was found. If not, there are no cells.
    explicit operator bool() const { return !cells.empty(); }
};

/// A square grid for pathfinding, which holds the cost of entering each cell. It is a plain value. Cells are numbered
/// as in a TileLayer, and all cells outside the grid are blocked. Its results are deterministic.
class PathGrid {
public:
    /// The cost of a cell that cannot be entered.
    static constexpr int blocked = 0;
    /// The highest cost of a cell.
    static constexpr int max_cost = 255;
    /// The most cells in a grid.
    static constexpr int max_cells = 1 << 24;

    PathGrid() : PathGrid(Size{}) {}
    /// Makes a grid whose cells all cost 1. In the world, each cell is one unit wide, with +y down.
    explicit PathGrid(Size size);
    /// Makes a grid with the cells of the map's lowest layer that collides, which must be orthogonal. A cell is blocked
    /// if a solid tile reaches into it. Any other cell costs the highest "path_cost" property of its tiles, or 1. The
    /// grid does not follow later changes to the map.
    explicit PathGrid(const TileMap& map);

    /// Returns the range of the grid's cells.
    Recti cells() const { return cells_; }
    /// Returns the cost of entering a cell, which is `blocked` outside the grid.
    int cost(Vec2i cell) const;
    /// Sets the cost of entering a cell. Throws if the cell is outside the grid, or the cost is not from `blocked` to
    /// `max_cost`.
    void set_cost(Vec2i cell, int cost);

    /// Returns the cell that contains a world point.
    Vec2i cell_at(Vec2 point) const;
    /// Returns the world position of a cell's centre.
    Vec2 center_of(Vec2i cell) const;

    /// Finds the cheapest path with A*. The start may be blocked. If there is no path, the result has no cells.
    GridPath find_path(Vec2i from, Vec2i to, const PathOptions& options = {}) const;
    /// Tests line of sight: returns whether the line between two cells' centres touches no other blocked cell, even at
    /// a corner.
    bool in_sight(Vec2i from, Vec2i to) const;

private:
    friend detail::PathSteps;

    Recti cells_{};
    Vec2 corner_{};                    ///< The corner of cell (0, 0), in the world.
    Vec2 step_{1, 1};                  ///< The world offset to the next column and row.
    std::vector<std::uint8_t> costs_;  ///< Row by row, inside a border of blocked cells.
};

/// The direction to one goal from every cell, for steering crowds. It holds a copy of the grid from the last `aim`.
class FlowField {
public:
    /// Computes the way to a goal from every cell. That searches the whole grid, so call it only when the goal's cell
    /// or the grid has changed. The field reuses its memory from call to call.
    void aim(const PathGrid& grid, Vec2i goal, const PathOptions& options = {});
    /// Returns the goal of the last `aim`, or nothing before the first.
    std::optional<Vec2i> goal() const { return goal_; }

    /// Returns the cost of the cheapest path from a cell to the goal, or nothing if the goal cannot be reached.
    std::optional<float> cost_from(Vec2i cell) const;
    /// Returns the next cell on the cheapest path from a cell, or nothing at the goal or if it cannot be reached.
    std::optional<Vec2i> next(Vec2i cell) const;
    /// Returns the unit vector from a world point toward the centre of its next cell, or zero if there is no next cell.
    Vec2 direction(Vec2 point) const;

private:
    struct Way {
        std::int64_t cost;
        int step;
    };
    Way best_way(Vec2i cell) const;

    PathGrid grid_;
    PathOptions options_;
    std::optional<Vec2i> goal_;
    std::vector<std::int64_t> costs_;
    std::vector<std::vector<int>> buckets_;
};

}  // namespace parlor
