#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "fx/lights/shadows.hpp"

namespace parlor::detail {

/// Returns the centre of one of a light map's columns or rows.
inline float center_of_cell(int cell, float cell_size) { return (static_cast<float>(cell) + 0.5f) * cell_size; }

/// Which cells of a light map are hidden from one light. It gives just what `Shadows::hides` does for their centres,
/// but paints each wall's shadow as a whole, and traces rays only to the cells on a shadow's very edge.
class ShadowMask {
public:
    /// `cells` are the light map's, whose side is `cell_size`.
    void cast(const Shadows& shadows, Vec2 light, Recti cells, float cell_size);
    /// Returns a byte for each cell of one of those rows, which is 0 where the light reaches.
    std::span<const std::uint8_t> row(int y) const {
        return std::span(marks_).subspan(static_cast<std::size_t>(y - cells_.y) * cells_.w, cells_.w);
    }

private:
    /// The light map's cells along one axis.
    struct Ruler {
        /// Returns those whose centres are in a cell of the shadow grid, counted from the first.
        std::pair<int, int> within(int wall) const;

        std::vector<double> centers;  ///< In the shadow grid's cells.
        std::vector<int> walls;       ///< The shadow grid's cell that holds each.
    };

    void measure();
    /// Returns the shadow grid's cells that a ray may cross; or nothing if painting shadows would not be exact or
    /// quick.
    std::optional<Recti> walls_in_reach() const;
    bool is_exposed(Vec2i wall) const;
    void paint_shadow_of(Vec2i wall);
    void paint_wall(Vec2i wall);
    /// Returns the first column whose centre is not left of `x`, which is in the shadow grid's cells.
    int column_from(double x) const;
    bool traces_to_shadow(int column, int row) const;

    const Shadows* shadows_ = nullptr;
    Vec2 light_;
    Point origin_;  ///< The light, in the shadow grid's cells.
    Vec2i home_;    ///< The cell that holds it.
    Recti cells_;
    float cell_size_ = 1;
    double columns_in_a_wall_ = 1;
    Ruler columns_;
    Ruler rows_;
    std::vector<Vec2i> walls_;
    std::vector<std::uint8_t> marks_;
};

}  // namespace parlor::detail
