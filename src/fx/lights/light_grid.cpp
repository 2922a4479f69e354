#include "fx/lights/light_grid.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/rounding.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail {
namespace {

/// The answers of a shadow grid are kept for a square of up to this many cells on each side of the view's middle.
constexpr int remembered_reach = 512;

double square_of(float length) { return double{length} * length; }

/// 1 at the light, and 0 at its radius.
float nearness_to(const Light& light, double squared_distance) {
    return 1 - static_cast<float>(std::sqrt(squared_distance)) / light.radius;
}

}  // namespace

int LightGrid::cell_of(double coordinate) const { return floor_within(coordinate / options.cell_size, 1 << 29); }

Recti LightGrid::cells_near(const Light& light) const {
    const Point center = Point::of(light.position);
    const Vec2i low{cell_of(center.x - light.radius), cell_of(center.y - light.radius)};
    return {low.x, low.y, cell_of(center.x + light.radius) - low.x + 1, cell_of(center.y + light.radius) - low.y + 1};
}

float LightGrid::light_in(Vec2i cell, const Light& light) const {
    const Vec2 center{center_of_cell(cell.x, options.cell_size), center_of_cell(cell.y, options.cell_size)};
    const float nearness =
        nearness_to(light, square_of(center.x - light.position.x) + square_of(center.y - light.position.y));
    if (!(nearness > 0) || !cells_near(light).contains(cell) ||
        (light.casts_shadows && shadows.hides(center, light.position)))
        return 0;
    return light.brightness * math::smoothstep(nearness);
}

float LightGrid::level_of(float sum) const {
    const float brightness = math::clamp(sum, 0, 1);
    const auto steps = static_cast<float>(options.levels - 1);
    return options.levels > 0 ? nearest_whole(brightness * steps) / steps : brightness;
}

void LightGrid::fill(Recti cells, std::span<const Light> lights, LightBlock& block) {
    const float ambient = 1 - options.darkness;
    block.brightness.assign(static_cast<std::size_t>(cells.w) * cells.h, ambient);
    if (shadows.has_grid()) remember_walls(cells, lights, block);
    for (const Light& light : lights) add(light, cells, block);
    const float unlit = level_of(ambient);
    for (float& brightness : block.brightness) brightness = brightness == ambient ? unlit : level_of(brightness);
}

void LightGrid::remember_walls(Recti cells, std::span<const Light> lights, LightBlock& block) {
    const auto wall_at = [&](Vec2 point) { return Shadows::cell_of(shadows.in_cells(point)); };
    Vec2i low = wall_at(Vec2(cells.position()) * options.cell_size);
    Vec2i high = wall_at(Vec2(cells.position() + Vec2i{cells.w, cells.h}) * options.cell_size);
    const Vec2i middle{std::midpoint(low.x, high.x), std::midpoint(low.y, high.y)};
    for (const Light& light : lights) {
        if (!light.casts_shadows || cells_near(light).intersection(cells).empty()) continue;
        const Vec2i home = wall_at(light.position);
        low = {std::min(low.x, home.x), std::min(low.y, home.y)};
        high = {std::max(high.x, home.x), std::max(high.y, home.y)};
    }
    const Recti most{middle.x - remembered_reach, middle.y - remembered_reach, 2 * remembered_reach,
                     2 * remembered_reach};
    shadows.remember(most.intersection({low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}), block.walls);
}

void LightGrid::add(const Light& light, Recti cells, LightBlock& block) const {
    const Recti lit = cells_near(light).intersection(cells);
    if (lit.empty() || light.radius == 0) return;
    const bool has_shadows = light.casts_shadows && shadows.has_grid();
    if (has_shadows) block.mask.cast(shadows, light.position, lit, options.cell_size);
    block.squares.resize(lit.w);
    for (int x = 0; x < lit.w; ++x)
        block.squares[x] = square_of(center_of_cell(lit.x + x, options.cell_size) - light.position.x);

    // Local copies cannot be changed by the stores, so they stay in registers.
    const Light lamp = light;
    const double* const squares = block.squares.data();
    const double reach = square_of(lamp.radius);
    for (int y = lit.y; y < lit.y + lit.h; ++y) {
        const double rise = square_of(center_of_cell(y, options.cell_size) - lamp.position.y);
        float* const sums = block.brightness.data() + (y - cells.y) * cells.w + (lit.x - cells.x);
        const std::uint8_t* const hidden = has_shadows ? block.mask.row(y).data() : nullptr;
        for (int x = 0; x < lit.w; ++x) {
            if (squares[x] + rise >= reach || (hidden != nullptr && hidden[x] != 0)) continue;
            sums[x] += lamp.brightness * math::smoothstep(nearness_to(lamp, squares[x] + rise));
        }
    }
}

}  // namespace parlor::detail
