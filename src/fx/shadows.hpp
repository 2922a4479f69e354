#pragma once

#include "parlor/fx/shadow_grid.hpp"

namespace parlor::detail {

/// Traces light through a ShadowGrid.
class Shadows {
public:
    /// Cells farther than this from a light, counted along x and then along y, do not stop it.
    static constexpr int max_steps = 4096;

    /// With no grid, nothing is in shadow. Throws if its cells are empty or not finite.
    explicit Shadows(const ShadowGrid* grid);

    /// Whether a cell between the two stops the light. The light's own cell never does, so that a torch can hang in
    /// a wall. A point inside a wall is lit if the nearest point of its cell is.
    bool hides(Vec2 point, Vec2 light) const;

private:
    const ShadowGrid* grid_;
    Rect first_cell_{};
};

}  // namespace parlor::detail
