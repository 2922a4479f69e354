#pragma once

#include <span>

#include "fx/lights/shadows.hpp"
#include "parlor/fx/light_map.hpp"

namespace parlor::detail {

/// Works out the brightness of a light map's cells, for drawing and for game rules alike.
struct LightGrid {
    LightMapOptions options;
    std::span<const Light> lights;
    Shadows shadows;

    /// The number of the cell that holds a coordinate. It is limited, so that sums of two cannot overflow.
    int cell_of(double coordinate) const;
    /// The brightness of `first`, and of the cells that follow it toward +x.
    void fill_row(Vec2i first, std::span<float> row) const;
};

}  // namespace parlor::detail
