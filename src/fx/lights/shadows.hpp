#pragma once

#include <array>
#include <cstdint>

#include "parlor/fx/shadow_grid.hpp"

namespace parlor::detail {

/// floor(v), but no further from 0 than a whole `limit`. NaN gives the lowest.
inline int floor_within(double v, double limit) {
    v = v > -limit ? (v < limit ? v : limit) : -limit;
    const int whole = static_cast<int>(v);
    return whole - (whole > v ? 1 : 0);
}

/// Traces light through a ShadowGrid, which must not change while this lives.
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
    /// Rays cross the same few cells again and again, so the answers for a square of this side are kept.
    static constexpr unsigned memory_side = 32;

    struct Answer {
        int x;
        int y;
        bool stops_light;
    };

    bool stops_light(Vec2i cell) const;

    const ShadowGrid* grid_;
    Rect first_cell_{};
    mutable std::array<std::uint32_t, memory_side> is_known_{};  ///< A bit for each of `answers_`.
    mutable std::array<std::array<Answer, memory_side>, memory_side> answers_;
};

}  // namespace parlor::detail
