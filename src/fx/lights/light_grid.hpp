#pragma once

#include <span>
#include <vector>

#include "fx/lights/shadow_mask.hpp"
#include "parlor/fx/light_map.hpp"

namespace parlor::detail {

/// The working memory of `LightGrid::fill`, and its result.
struct LightBlock {
    std::vector<float> brightness;  ///< Row by row.
    std::vector<double> squares;    ///< Of each column's distance from a light.
    std::vector<std::uint8_t> walls;
    ShadowMask mask;
};

/// Works out the brightness of a light map's cells, for drawing and for game rules alike.
struct LightGrid {
    LightMapOptions options;
    Shadows shadows;

    /// The number of the cell that holds a coordinate. It is limited, so that sums of two cannot overflow.
    int cell_of(double coordinate) const;
    /// What one light adds to a cell.
    float light_in(Vec2i cell, const Light& light) const;
    /// Rounds the sum of the ambient light and of what each light adds, in their order.
    float level_of(float sum) const;
    /// Gives a block of cells the brightness that those two do.
    void fill(Recti cells, std::span<const Light> lights, LightBlock& block);

private:
    Recti cells_near(const Light& light) const;
    void remember_walls(Recti cells, std::span<const Light> lights, LightBlock& block);
    void add(const Light& light, Recti cells, LightBlock& block) const;
};

}  // namespace parlor::detail
