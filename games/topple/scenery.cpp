#include "scenery.hpp"

#include <parlor/gfx.hpp>

#include "palette.hpp"

namespace topple {

using namespace parlor;

namespace {

struct Cloud {
    Vec2 start;
    float size;
};

constexpr std::array<Cloud, 5> clouds{
    {{{120, 120}, 1.3f}, {{520, 230}, 0.8f}, {{800, 80}, 1}, {{1150, 300}, 1.2f}, {{1400, 190}, 0.7f}}};

void draw_cloud(Renderer& r, Color color) {
    r.fill_rounded_rect({-70, -12, 140, 32}, 16, color);
    r.fill_circle({-22, -14}, 26, color);
    r.fill_circle({18, -20}, 34, color);
}

/// Fills the view from a rolling line down to `bottom`.
void fill_below_wave(Renderer& r, float level, float bottom, float height, float length, float phase, Color color) {
    constexpr int steps = 96;
    const Rect view = r.visible_rect();
    std::array<Vec2, steps + 3> outline;
    for (int i = 0; i <= steps; ++i) {
        const float x = view.x + view.w * static_cast<float>(i) / steps;
        const float angle = x / length * math::tau + phase;
        outline[i] = {x, level + height * (math::sin(angle) + 0.4f * math::sin(angle * 2.3f + 1))};
    }
    outline[steps + 1] = {view.end().x, bottom};
    outline[steps + 2] = {view.x, bottom};
    r.fill_polygon(outline, color);
}

}  // namespace

void draw_sky(Renderer& r, const Arena& arena, float time) {
    const Rect sky{0, 0, canvas.w, horizon};
    r.fill_gradient(sky, arena.sky_top, arena.sky_bottom);
    r.fill_circle(arena.sun_position, 96, arena.sun.faded(0.12f));
    r.fill_circle(arena.sun_position, 72, arena.sun.faded(0.2f));
    r.fill_circle(arena.sun_position, 50, arena.sun);
    for (const auto& [start, size] : clouds) {
        const Vec2 at{math::wrap(start.x + time * 7 * size, -150, canvas.w + 150), start.y};
        const Color behind = lerp(arena.sky_top, arena.sky_bottom, at.y / horizon);
        r.with_transform({.position = at, .scale = size}, [&] { draw_cloud(r, lerp(behind, arena.cloud, 0.6f)); });
    }
    fill_below_wave(r, horizon - 70, horizon, 34, 830, 1, lerp(arena.sky_bottom, arena.sky_top, 0.3f));
    fill_below_wave(r, horizon - 38, horizon, 18, 560, 4, lerp(arena.sky_bottom, arena.sea, 0.4f));
    r.fill_rect({0, horizon - 14, canvas.w, canvas.h - horizon + 14}, lerp(arena.sky_bottom, arena.sea, 0.7f));
}

void draw_sea(Renderer& r, const Arena& arena, float level, float time) {
    const float bottom = r.visible_rect().end().y;
    fill_below_wave(r, level, bottom, 3, 170, time * 1.3f, arena.sea.faded(0.65f));
    fill_below_wave(r, level + 20, bottom, 4, 230, -time, lerp(arena.sea, palette::ink, 0.2f).faded(0.7f));
    fill_below_wave(r, level + 52, bottom, 5, 310, time * 0.7f, lerp(arena.sea, palette::ink, 0.35f));
}

}  // namespace topple
