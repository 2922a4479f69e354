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

struct PathOptions {
    bool diagonals = true;  ///< Such a step needs both of the cells beside it open, so no corner is cut.
};

struct GridPath {
    std::vector<Vec2i> cells{};  ///< From the start to the goal, with both.
    float cost = 0;              ///< Each step's length, times the cost of the cell that it enters.

    /// Whether there is a way. If not, it has no cells.
    explicit operator bool() const { return !cells.empty(); }
};

/// What each cell of a square grid costs to enter: a plain value. Cells are those of a TileLayer, and all that are
/// outside it are blocked. The same question always gets the same answer.
class PathGrid {
public:
    static constexpr int blocked = 0;
    static constexpr int max_cost = 255;
    static constexpr int max_cells = 1 << 24;

    PathGrid() : PathGrid(Size{}) {}
    /// All at a cost of 1. In the world a cell is then one unit wide, with +y down.
    explicit PathGrid(Size size);
    /// With the cells of the map's lowest layer that collides, which must be orthogonal. One that a solid tile reaches
    /// into is blocked, and any other costs the most that a tile on it gives as its property "path_cost", or 1.
    explicit PathGrid(const TileMap& map);

    Recti cells() const { return cells_; }
    int cost(Vec2i cell) const;
    /// Throws outside the grid, and unless the cost is from `blocked` to `max_cost`.
    void set_cost(Vec2i cell, int cost);

    Vec2i cell_at(Vec2 point) const;
    Vec2 center_of(Vec2i cell) const;

    /// The cheapest, by A*. A start that is blocked can still be left.
    GridPath find_path(Vec2i from, Vec2i to, const PathOptions& options = {}) const;
    /// Whether the line between their centres touches no other cell that is blocked, even at a corner.
    bool in_sight(Vec2i from, Vec2i to) const;

private:
    friend detail::PathSteps;

    Recti cells_{};
    Vec2 corner_{};                    ///< Of the cell (0, 0), in the world.
    Vec2 step_{1, 1};                  ///< To the next column and row.
    std::vector<std::uint8_t> costs_;  ///< Row by row, inside a border of blocked cells.
};

/// The way to one goal from every cell, for crowds. It has a copy of the grid as that was when it was aimed.
class FlowField {
public:
    /// Its cost is that of a search of all the grid, so call it only when the goal's cell or the grid has changed.
    /// It keeps its memory from call to call.
    void aim(const PathGrid& grid, Vec2i goal, const PathOptions& options = {});
    /// Nothing before the first `aim`.
    std::optional<Vec2i> goal() const { return goal_; }

    /// Of the cheapest path from there. Nothing if the goal cannot be reached.
    std::optional<float> cost_from(Vec2i cell) const;
    /// The next cell of that path. Nothing at the goal too.
    std::optional<Vec2i> next(Vec2i cell) const;
    /// From a point of the world toward the centre of its next cell, with length 1; or else zero.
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
