#include "play.hpp"

#include <algorithm>

#include "palette.hpp"
#include "ship.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

void Play::on_enter(Context& /*ctx*/) {
    prepare_effects(*this, game.art);
    camera().set_shake_options({.max_offset = 6, .decay = 1.6f});
    listen<Scored>([this](const Scored& scored) { earn(scored.points, scored.at); });
    listen<ShipLost>([this](ShipLost) { lose_ship(); });
    add_ship();
    announce_wave();
}

void Play::on_late_update(Context& ctx) {
    ctx.watch("score", score);
    ctx.watch("rocks", count("rock"));
    if (const Actor ship = find("ship")) ctx.watch("ship", ship.position());
    if (lives == 0) return;

    const Input& input = ctx.input();
    if (input.pressed("pause") || input.pressed("cancel") || !input.focused()) stage().push<Paused>(game);
    if (wave_break_.done() && count("rock") == 0) announce_wave();
    if (wave >= first_saucer_wave && next_saucer_.done() && !find("saucer")) {
        next_saucer_ = after(Seconds{saucer_interval}, [this] { add_saucer(); });
    }
    streak_left = math::approach(streak_left, 0, ctx.dt());
    if (streak_left == 0) streak_ = 0;
}

void Play::on_draw(Context& ctx, Renderer& r) const {
    const Font& font = ctx.font();
    const std::string points = std::to_string(score);
    font.draw(r, points, {5, 3}, {.color = snow, .outline = night});
    if (multiplier() > 1) {
        const float x = font.measure(points).x + 11;
        font.draw(r, "×" + std::to_string(multiplier()), {x, 3}, {.color = gold, .outline = night});
        r.fill_rect({x, 14, 12 * streak_left / streak_time, 1}, gold);
    }
    for (int i = 0; i < lives; ++i) r.draw(game.art.life, {field.w - 8 - 8 * static_cast<float>(i), 8});

    const Actor actor = find("ship");
    const Ship* ship = actor ? actor.get<Ship>() : nullptr;
    float y = field.h - 10;
    for (const Power power : all_powers) {
        if (ship == nullptr || !ship->has(power)) continue;
        r.draw(game.art.icon_of(power), {10, y});
        r.fill_rect({19, y - 1, 30 * ship->time_left(power) / power_time, 3}, style_of(power).color);
        y -= 13;
    }

    write(r, "WAVE " + std::to_string(wave), 3, steel);
}

int Play::multiplier() const { return std::min(1 + streak_ / hits_per_multiplier, top_multiplier); }

void Play::add_ship() { spawn<Ship>({.position = field.center(), .name = "ship", .layer = 3}); }

void Play::announce_wave() {
    const Actor banner =
        spawn({.position = {field.center().x, 55}, .lifetime = Seconds{wave_break}, .screen_space = true});
    auto& words = banner.add_text("WAVE " + std::to_string(++wave), {.color = snow, .scale = 2, .outline = night});
    banner.tween(words.tint, Color::white.faded(0), Seconds{0.3f}, {.delay = Seconds{wave_break - 0.3f}});
    wave_break_ = after(Seconds{wave_break}, [this] { add_rocks(); });
}

void Play::add_rocks() {
    const Actor ship = find("ship");
    const Vec2 haven = ship ? ship.position() : field.center();
    Random& random = context().random();
    while (count("rock") < std::min(wave + 2, most_rocks_in_wave)) {
        const Vec2 place = random.point_in(Rect::of(field));
        if (wrapped_offset(haven, place).length() > safe_distance) Rock::launch(*this, 0, place, random.angle(), wave);
    }
}

void Play::add_saucer() {
    const float way = context().random().chance(0.5f) ? 1 : -1;
    const Vec2 middle = field.center();
    const Vec2 start{middle.x - way * (middle.x + saucer_radius), context().random().between(0.2f, 1.4f) * middle.y};
    spawn<Saucer>({.position = start, .velocity = {way * saucer_speed, 0}}, wave);
}

void Play::earn(int points, Vec2 at) {
    if (lives == 0) return;
    points *= multiplier();
    label(*this, at, bone, std::to_string(points));
    if ((score + points) / extra_life_score > score / extra_life_score) {
        ++lives;
        label(*this, at - Vec2{0, 12}, mint, "EXTRA SHIP");
    }
    score += points;
    ++streak_;
    streak_left = streak_time;
}

void Play::lose_ship() {
    streak_ = 0;
    if (--lives > 0) {
        after(Seconds{respawn_delay}, [this] { add_ship(); });
    } else {
        stage().push<GameOver>(game);
    }
}

}  // namespace rocks
