#pragma once

#include <cstdint>
#include <vector>

#include "gfx/matrix.hpp"
#include "parlor/fx/shadow_grid.hpp"

namespace parlor::detail {

/// Traces light through a ShadowGrid, which must not change while this lives.
class Shadows {
public:
    /// Cells farther than this from a light, counted along x and then along y, do not stop it.
    static constexpr int max_steps = 4096;

    /// With no grid, nothing is in shadow. Throws if its cells are empty or not finite.
    explicit Shadows(const ShadowGrid* grid);

    bool has_grid() const { return grid_ != nullptr; }
    /// Returns a point of the world in units of the grid's cells.
    Point in_cells(Vec2 point) const {
        return {(double{point.x} - first_cell_.x) / first_cell_.w, (double{point.y} - first_cell_.y) / first_cell_.h};
    }
    static Vec2i cell_of(Point in_cells);
    Rect first_cell() const { return first_cell_; }

    /// From now on, the grid is asked only once about each of those cells. The answers are kept in `memory`.
    void remember(Recti cells, std::vector<std::uint8_t>& memory);
    bool stops_light(Vec2i cell) const {
        const Vec2i at = cell - remembered_.position();
        if (at.x < 0 || at.y < 0 || at.x >= remembered_.w || at.y >= remembered_.h) return grid_->stops_light(cell);
        std::uint8_t& answer = answers_[at.y * remembered_.w + at.x];
        if (answer == unknown) answer = grid_->stops_light(cell) ? 1 : 0;
        return answer != 0;
    }

    /// Whether a cell between the two stops the light. The light's own cell never does, so that a torch can hang in
    /// a wall. A point inside a wall is lit if the nearest point of its cell is.
    bool hides(Vec2 point, Vec2 light) const;

private:
    static constexpr std::uint8_t unknown = 2;

    const ShadowGrid* grid_;
    Rect first_cell_{};
    Recti remembered_{};
    std::uint8_t* answers_ = nullptr;
};

}  // namespace parlor::detail
