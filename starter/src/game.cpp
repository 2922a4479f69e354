#include "game.hpp"

#include <string>

namespace game {
namespace {

using namespace parlor;

// Places are in pixels from the top-left corner, and speeds in pixels a second.
constexpr Size canvas{320, 180};
constexpr Vec2 launch_point{60, 80};
constexpr Rect airspace{12, 16, 296, 134};
constexpr Rect horizon{330, 20, 1, 120};
constexpr float balloon_speed = 90;
constexpr float wind_speed = 40;

constexpr Color gold = Color::hex("ffe08a");
constexpr Color ink = Color::hex("1f1a3d");
const ParticleSpec sparkle{.speed = {20, 70}, .lifetime = {0.3f, 0.7f}, .drag = 3, .size = {2, 1}, .color = gold};

class Balloon : public Behavior {
public:
    void on_create() override {
        add_sprite(context().assets().texture("balloon.png"));
        add_collider(Rect{-8, -14, 16, 28});
    }

    void on_update(Context& ctx) override {
        const Vec2 next = position() + ctx.input().axis("move") * balloon_speed * ctx.dt();
        const Vec2 limit = airspace.end();
        set_position({math::clamp(next.x, airspace.x, limit.x), math::clamp(next.y, airspace.y, limit.y)});
    }
};

class Star : public Behavior {
public:
    void on_create() override {
        add_collider(add_sprite(context().assets().texture("star.png")));
        set_velocity({-wind_speed, 0});
        set_remove_out_of_view(true);
    }

    void on_collision_enter(const Collision& hit) override {
        if (hit.other.get<Balloon>() == nullptr) return;
        scene<Sky>().add_point();
        scene().particles(1).emit(position(), sparkle, 16);
        context().audio().play(context().assets().sound("chime.tune"));
        destroy();
    }
};

}  // namespace

Config config() { return {.title = "Starter Game", .id = "starter_game", .version = GAME_VERSION, .canvas = canvas}; }

void Sky::on_enter(Context& ctx) {
    ctx.audio().play_music(ctx.assets().sound("theme.tune"));
    // The hills slide by at half the wind's speed, so that they seem far away.
    const ParallaxOptions far_away{.factor = {0, 0}, .position = {0, 136}, .drift = {-wind_speed / 2, 0}};
    spawn().add_parallax(ParallaxLayer(ctx.assets().texture("hills.png"), far_away));
    spawn<Balloon>({.position = launch_point, .name = "balloon"});
    for (const Vec2 position : {Vec2{170, 80}, Vec2{230, 50}, Vec2{290, 105}}) add_star(position);
    every(Seconds{1}, [this] { add_star(context().random().point_in(horizon)); });
}

void Sky::add_star(Vec2 position) { spawn<Star>({.position = position}); }

void Sky::on_draw_behind(Context& ctx, Renderer& r) const { r.draw(ctx.assets().texture("sky.png"), {0, 0}); }

void Sky::on_draw(Context& ctx, Renderer& r) const {
    r.draw(ctx.assets().texture("star.png"), {6, 5});
    ctx.font().draw(r, std::to_string(score_), {21, 5}, {.color = gold, .outline = ink});
}

}  // namespace game
