#include "rocks.hpp"

#include "hud.hpp"
#include "world_view.hpp"

namespace rocks {

using namespace parlor;

namespace {

/// The last explosion gets this long to itself. Then the player, who may still be firing, gets a moment to stop.
constexpr float game_over_delay = 1;
constexpr float restart_delay = 1.6f;

Controls read_controls(const Input& input) {
    // The keys are read apart from the stick, so that thrusting does not slow a turn as it would on a diagonal.
    return {.turn = input.axis("turn").x,
            .thrust = input.down("up"),
            .brake = input.down("down"),
            .fire = input.down("action")};
}

}  // namespace

void Rocks::init(Context& ctx) {
    art_ = Art::make(ctx.gfx());
    high_score_.load(ctx.saves());
    ctx.input().bind_axis("turn", {.left = "left", .right = "right", .stick = Stick::left});
    ctx.camera().set_shake_options({.max_offset = 6, .decay = 1.6f});
    begin(Screen::title, World::scenery(ctx.random().fork()));
}

void Rocks::update(Context& ctx) {
    screen_time_ += ctx.dt();
    change_screen(ctx);
    if (screen_ != Screen::playing) high_score_.offer(ctx.saves(), world_.score);
    if (screen_ == Screen::paused) return;
    world_time_ += ctx.dt();
    world_.update(read_controls(ctx.input()), ctx.dt());
    effects_.update(world_, ctx.camera(), ctx.dt());

    ctx.watch("score", world_.score);
    ctx.watch("rocks", world_.rocks.size());
    ctx.watch("ship", world_.ship ? world_.ship->body.position : Vec2{});
}

void Rocks::shutdown(Context& ctx) { high_score_.offer(ctx.saves(), world_.score); }

void Rocks::change_screen(Context& ctx) {
    const Input& input = ctx.input();
    const auto play = [&] { begin(Screen::playing, World(ctx.random().fork())); };
    const auto leave = [&] { begin(Screen::title, World::scenery(ctx.random().fork())); };
    switch (screen_) {
    case Screen::title:
        if (input.pressed("confirm")) play();
        if (input.pressed("cancel")) ctx.quit();
        break;
    case Screen::playing:
        if (input.pressed("pause") || input.pressed("cancel") || !input.focused()) show(Screen::paused);
        if (world_.is_over()) show(Screen::game_over);
        break;
    case Screen::paused:
        if (input.pressed("pause") || input.pressed("confirm")) {
            show(Screen::playing);
        } else if (input.pressed("cancel")) {
            leave();
        }
        break;
    case Screen::game_over:
        if (can_restart() && input.pressed("confirm")) play();
        if (can_restart() && input.pressed("cancel")) leave();
        break;
    }
}

void Rocks::show(Screen screen) {
    screen_ = screen;
    screen_time_ = 0;
}

void Rocks::begin(Screen screen, World world) {
    score_to_beat_ = high_score_.best();
    world_ = std::move(world);
    world_time_ = 0;
    effects_ = {};
    show(screen);
}

bool Rocks::can_restart() const { return screen_time_ > restart_delay; }

void Rocks::draw(Context& ctx, Renderer& r) {
    r.draw(art_.backdrop, {});
    r.with_camera(ctx.camera(), [&] {
        draw_world(r, art_, world_, world_time_);
        effects_.draw(r, art_, ctx.font());
    });

    const Hud hud{r, art_, ctx.font(), screen_time_};
    if (screen_ == Screen::title) return hud.title(high_score_.best());
    hud.status(world_);
    if (screen_ == Screen::paused) hud.paused();
    if (screen_ == Screen::game_over && screen_time_ > game_over_delay)
        hud.game_over(world_, score_to_beat_, can_restart());
    if (screen_ != Screen::playing && !high_score_.is_saved()) hud.save_failed();
}

}  // namespace rocks
