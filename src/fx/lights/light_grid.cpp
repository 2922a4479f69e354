#include "fx/lights/light_grid.hpp"

#include <algorithm>
#include <cmath>

#include "parlor/core/math.hpp"

namespace parlor::detail {

int LightGrid::cell_of(double coordinate) const { return floor_within(coordinate / options.cell_size, 1 << 29); }

void LightGrid::fill_row(Vec2i first, std::span<float> row) const {
    const auto center_of = [this](int cell) { return (static_cast<float>(cell) + 0.5f) * options.cell_size; };
    const float y = center_of(first.y);
    std::fill(row.begin(), row.end(), 1 - options.darkness);
    for (const Light& light : lights) {
        if (!(std::abs(y - light.position.y) < light.radius)) continue;
        const int from = std::max(first.x, cell_of(double{light.position.x} - light.radius));
        const int to =
            std::min(first.x + static_cast<int>(row.size()) - 1, cell_of(double{light.position.x} + light.radius));
        for (int cell = from; cell <= to; ++cell) {
            const Vec2 center{center_of(cell), y};
            const float nearness = 1 - distance(center, light.position) / light.radius;
            if (!(nearness > 0) || (light.casts_shadows && shadows.hides(center, light.position))) continue;
            row[cell - first.x] += light.brightness * math::smoothstep(nearness);
        }
    }
    const auto steps = static_cast<float>(options.levels - 1);
    const auto level_of = [&](float brightness) {
        brightness = math::clamp(brightness, 0, 1);
        return options.levels > 0 ? math::round(brightness * steps) / steps : brightness;
    };
    const float unlit = level_of(1 - options.darkness);
    for (float& brightness : row) brightness = brightness == 1 - options.darkness ? unlit : level_of(brightness);
}

}  // namespace parlor::detail
