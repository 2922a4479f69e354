#include "parlor/fx/light_map.hpp"

#include <algorithm>
#include <cmath>

#include "fx/checks.hpp"
#include "fx/lights/light_grid.hpp"
#include "gfx/recording/recorder.hpp"
#include "parlor/fx/shadow_grid.hpp"
#include "parlor/gfx/camera2d.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

/// The view is worked out in blocks of up to this many cells a side, so that its memory is bounded.
constexpr int block_side = 512;

/// Draws a row of cells, in a space whose unit is one cell.
void shade_row(Renderer& r, Vec2i first, std::span<const float> row, Color shade, bool join_cells) {
    const int length = static_cast<int>(row.size());
    for (int start = 0, end = 0; start < length; start = end) {
        end = start + 1;
        while (join_cells && end < length && row[end] == row[start]) ++end;
        if (row[start] == 1) continue;
        r.fill_rect(Recti{first.x + start, first.y, end - start, 1}, lerp(shade, Color::white, row[start]));
    }
}

void shade_view(Renderer& r, LightGrid& grid, std::span<const Light> lights, Rect view, float zoom, bool is_turned) {
    // Cells that are smaller than pixels would cost without limit, and show nothing more.
    while (grid.options.cell_size * zoom < 1) grid.options.cell_size *= 2;
    const Vec2i low{grid.cell_of(view.x), grid.cell_of(view.y)};
    const Vec2i high{grid.cell_of(double{view.x} + view.w), grid.cell_of(double{view.y} + view.h)};
    const Color shade = grid.options.shade.with_alpha(255);
    const auto shade_blocks = [&](LightBlock& block) {
        for (int y = low.y; y <= high.y; y += block_side) {
            for (int x = low.x; x <= high.x; x += block_side) {
                const Recti cells{x, y, std::min(block_side, high.x - x + 1), std::min(block_side, high.y - y + 1)};
                grid.fill(cells, lights, block);
                // Slanting edges leave no cracks only where they share their corners.
                for (int row = 0; row < cells.h; ++row)
                    shade_row(r, {x, y + row}, std::span(block.brightness).subspan(row * cells.w, cells.w), shade,
                              !is_turned);
            }
        }
    };
    r.with_transform({.scale = grid.options.cell_size},
                     [&] { Recorder::of(r).scratch_pool.lend<LightBlock>(shade_blocks); });
}

void draw_glow(Renderer& r, const Light& light, Rect view) {
    const Glow& glow = light.glow;
    const float radius = glow.radius > 0 ? glow.radius : light.radius;
    const Rect area = Rect::centered(light.position, {2 * radius, 2 * radius});
    if (glow.intensity == 0 || !area.overlaps(view)) return;
    const Color color = glow.color.faded(glow.intensity);
    if (glow.sprite.source.empty()) {
        r.fill_radial_gradient(light.position, radius, color, Color::transparent);
    } else {
        r.draw_stretched(glow.sprite, area, {.tint = color});
    }
}

/// For these two, `view` is the part of the current space that can be seen.
void darken(Renderer& r, LightGrid& grid, std::span<const Light> lights, Rect view, float zoom, bool is_turned) {
    if (view.empty() || !std::isfinite(view.w + view.h)) return;
    r.with_blend(Blend::multiply,
                 [&] { r.with_hard_edges([&] { shade_view(r, grid, lights, view, zoom, is_turned); }); });
}

void add_glows(Renderer& r, std::span<const Light> lights, Rect view) {
    if (view.empty() || !std::isfinite(view.w + view.h)) return;
    r.with_blend(Blend::add, [&] {
        for (const Light& light : lights) draw_glow(r, light, view);
    });
}

}  // namespace

void LightMap::set_options(const LightMapOptions& options) {
    guard_.check("LightMap::set_options");
    check_finite("LightMapOptions::darkness", options.darkness);
    check_positive("LightMapOptions::cell_size", options.cell_size);
    if (options.levels < 0 || options.levels == 1) {
        fail("LightMapOptions::levels is {}; use 2 or more, or 0 for smooth light", options.levels);
    }
    if (options.cell_size != options_.cell_size) index_.rebuild(lights_, options.cell_size);
    options_ = options;
}

void LightMap::set_darkness(float darkness) {
    guard_.check("LightMap::set_darkness");
    check_finite("a light map's darkness", darkness);
    options_.darkness = darkness;
}

void LightMap::set_shadows(const ShadowGrid* grid) {
    guard_.check("LightMap::set_shadows");
    shadows_ = grid;
    shadows_lifetime_ = grid != nullptr ? grid->watch_lifetime() : LifetimeWatch();
}

const ShadowGrid* LightMap::shadows() const {
    if (shadows_ != nullptr && shadows_lifetime_.expired()) {
        fail("the grid that LightMap::set_shadows was given has been destroyed; give it another grid, or nullptr");
    }
    return shadows_;
}

void LightMap::add(const Light& light) {
    guard_.check("LightMap::add");
    check_finite("Light::position", light.position);
    check_not_negative("Light::radius", light.radius);
    check_finite("Light::brightness", light.brightness);
    check_not_negative("Glow::intensity", light.glow.intensity);
    check_not_negative("Glow::radius", light.glow.radius);
    lights_.push_back(light);
    index_.add_last(lights_, options_.cell_size);
}

std::span<const Light> LightMap::lights() const { return lights_; }

float LightMap::brightness_at(Vec2 world) const {
    check_finite("the point given to brightness_at", world);
    const LightGrid grid{options_, Shadows(shadows())};
    const Vec2i cell{grid.cell_of(world.x), grid.cell_of(world.y)};
    float sum = 1 - options_.darkness;
    index_.each_near(cell, [&](std::size_t index) { sum += grid.light_in(cell, lights_[index]); });
    return grid.level_of(sum);
}

void LightMap::draw(Renderer& r, const Camera2D& camera) const {
    draw_darkness(r, camera);
    draw_glows(r, camera);
}

void LightMap::draw_darkness(Renderer& r, const Camera2D& camera) const {
    LightGrid grid{options_, Shadows(shadows())};
    r.with_camera(camera, [&] { darken(r, grid, lights_, camera.view_rect(), camera.zoom(), camera.rotation() != 0); });
}

void LightMap::draw_glows(Renderer& r, const Camera2D& camera) const {
    r.with_camera(camera, [&] { add_glows(r, lights_, camera.view_rect()); });
}

void LightMap::draw(Renderer& r, Rect area) const {
    LightGrid grid{options_, Shadows(shadows())};
    const Rect view = area.intersection(Rect::of(r.size()));
    r.with_canvas([&] {
        r.with_clip(area, [&] {
            darken(r, grid, lights_, view, 1, false);
            add_glows(r, lights_, view);
        });
    });
}

}  // namespace parlor
