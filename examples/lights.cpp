// A light map: a lantern and two braziers in a cellar whose walls cast shadows.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr float tile = 20;
constexpr Size size{16, 9};
constexpr const char* plan[size.h]{
    "################",  //
    "#....#.........#",  //
    "#....#...#..#..#",  //
    "#..............#",  //
    "#.....#........#",  //
    "#........#..####",  //
    "###.##.........#",  //
    "#..............#",  //
    "################",  //
};
constexpr Vec2 braziers[]{{50, 50}, {270, 140}};
constexpr Vec2 gem{30, 146};

/// A tile map can cast the shadows, and so can any other grid.
struct Cellar : ShadowGrid {
    Rect first_cell() const override { return {0, 0, tile, tile}; }
    bool stops_light(Vec2i cell) const override {
        return !Recti::of(size).contains(cell) || plan[cell.y][cell.x] == '#';
    }
    bool is_wall(Vec2 point) const { return stops_light(Vec2i::floor(point / tile)); }

    Color color_at(int x, int y) const {
        const bool wall = is_wall(Vec2i{x, y});
        const int height = wall ? 5 : 10;
        const int shifted = x + y / height % 2 * 5;
        if (shifted % 10 == 0 || y % height == 0) return Color::hex(wall ? "3c3550" : "8a6f55");
        const float wear = white_noise(shifted / 10, y / height);
        return lerp(Color::hex(wall ? "68628a" : "b99a74"), Color::hex(wall ? "8a85ad" : "d4b78c"), wear);
    }
};

}  // namespace

int main(int argc, char** argv) {
    const Cellar cellar;
    Texture stones;
    Vec2 player{160, 84};
    LightMap lights({.darkness = 0.92f, .cell_size = 2, .levels = 10, .shade = Color::hex("0a0c2a")});
    lights.set_shadows(&cellar);

    const auto init = [&](Context& ctx) {
        stones = ctx.gfx().texture(Image::generate(320, 180, [&](int x, int y) { return cellar.color_at(x, y); }));
    };
    const auto update = [&](Context& ctx) {
        const Vec2 step = ctx.input().axis("move") * 70 * ctx.dt();
        for (const Vec2 part : {Vec2{step.x, 0}, Vec2{0, step.y}}) {
            if (!cellar.is_wall(player + part + part.normalized() * 4)) player += part;
        }
        lights.clear();
        lights.add({.position = player, .radius = 120});
        for (const Vec2 at : braziers) {
            const float flicker = value_noise(static_cast<float>(ctx.tick()) / 6, at.x);
            lights.add({.position = at,
                        .radius = 62 + 8 * flicker,
                        .glow = {.intensity = 0.5f, .radius = 26, .color = Color::hex("ff6a1e")}});
        }
    };
    const auto draw = [&](Context& ctx, Renderer& r) {
        r.draw(stones, {0, 0});
        for (const Vec2 at : braziers) {
            r.fill_circle(at, 5, Color::hex("3c3550"));
            r.fill_circle(at, 3, Color::hex("ffd94a"));
        }
        r.fill_polygon({gem + Vec2{0, -5}, gem + Vec2{4, 0}, gem + Vec2{0, 5}, gem + Vec2{-4, 0}},
                       Color::hex("2be8c8"));
        r.fill_circle(player, 5, Color::hex("3c3550"));
        r.fill_circle(player, 4, Color::hex("e8434f"));
        lights.draw(r, ctx.camera());
        const bool found = lights.brightness_at(gem) > 0.5f;
        ctx.font().draw(r, found ? "There it is!" : "Arrows move. Find the gem", {4, 4}, {.shadow = Color::black});
    };
    return run({.title = "Lights", .args = {argc, argv}}, {.init = init, .update = update, .draw = draw});
}
