#include "play.hpp"

#include <algorithm>
#include <utility>

#include "palette.hpp"
#include "ship.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

/// A pixel to each of the code's squares.
constexpr float small_code_side = 41;

}  // namespace

void Play::on_enter(Context& ctx) {
    prepare_effects(*this, game.art, game.sounds);
    ctx.audio().play_music(game.sounds.music, {.volume = 0.7f, .crossfade = 1});
    camera().set_shake_options({.max_offset = 6, .decay = 1.6f});
    listen<Scored>([this](const Scored& scored) { earn(pilot_with(scored.pilot), scored.points, scored.at); });
    listen<ShipLost>([this](ShipLost lost) { lose_ship(pilot_with(lost.pilot)); });
    if (game.is_party()) {
        call_the_roll();
    } else {
        add_ship(pilots.emplace_back(Pilot{.is_here = true}));
    }
    announce_wave();
}

void Play::on_exit(Context& ctx) {
    offer_score();
    ctx.audio().stop(Bus::master, 0.3f);
}

void Play::on_late_update(Context& ctx) {
    ctx.watch("score", score);
    ctx.watch("rocks", count("rock"));
    if (const Actor ship = find("ship")) ctx.watch("ship", ship.position());
    if (is_over_) return;
    if (game.is_party()) call_the_roll();
    if (std::ranges::count(pilots, true, &Pilot::is_here) < most_ships)
        show_join_code(anchor::top_right, small_code_side);
    if (std::ranges::none_of(pilots, &Pilot::is_here)) return game.show_first_screen();
    is_over_ = std::ranges::none_of(pilots, [](const Pilot& pilot) { return pilot.is_here && pilot.lives > 0; });
    if (is_over_) {
        stage().push<GameOver>(game);
        return;
    }

    // Phones work on without the focus.
    const bool is_unwatched = !ctx.input().has_focus() && !game.is_party();
    if (anyone_pressed("pause") || anyone_pressed("cancel") || is_unwatched) stage().push<Paused>(game);
    if (wave_break_.done() && count("rock") == 0) announce_wave();
    if (wave >= first_saucer_wave && next_saucer_.done() && !find("saucer")) {
        next_saucer_ = after(Seconds{saucer_interval}, [this] { add_saucer(); });
    }
    streak_left = math::approach(streak_left, 0, ctx.dt());
    if (streak_left == 0) streak_ = 0;
}

int Play::multiplier() const { return std::min(1 + streak_ / hits_per_multiplier, top_multiplier); }

Pilot& Play::pilot_with(int id) { return *std::ranges::find(pilots, id, &Pilot::id); }

void Play::call_the_roll() {
    const Input& input = context().input();
    for (int player = 0; player < most_ships; ++player) {
        const int id = input.player(player).id();
        if (id != 0 && std::ranges::count(pilots, id, &Pilot::id) == 0) pilots.push_back({player, id});
    }
    for (Pilot& pilot : pilots) {
        const bool was_here = std::exchange(pilot.is_here, input.player(pilot.player).id() == pilot.id);
        if (pilot.is_here && !was_here && pilot.lives > 0) add_ship(pilot);
        if (pilot.is_here) continue;
        pilot.respawn.cancel();
        if (pilot.ship) pilot.ship.destroy();
    }
}

void Play::add_ship(Pilot& pilot) {
    const float heading = math::pi * (2 * static_cast<float>(pilot.player) / most_ships - 0.5f);
    const Vec2 start = field.center() + Vec2::from_angle(heading) * (game.is_party() ? start_circle : 0);
    Ship& ship = spawn<Ship>({.position = start, .name = "ship", .tags = {"ship"}, .layer = 3}, pilot.player, pilot.id,
                             game.is_party() ? crew[pilot.player] : Color::white);
    ship.heading = heading;
    pilot.ship = ship.actor();
}

void Play::announce_wave() {
    context().audio().play(game.sounds.new_wave, {.volume = 0.6f});
    const Actor banner =
        spawn({.position = {field.center().x, 55}, .lifetime = Seconds{wave_break}, .screen_space = true});
    auto& words = banner.add_text("WAVE " + std::to_string(++wave), {.color = snow, .scale = 2, .outline = night});
    banner.tween(words.tint, Color::white.faded(0), Seconds{0.3f}, {.delay = Seconds{wave_break - 0.3f}});
    wave_break_ = after(Seconds{wave_break}, [this] { add_rocks(); });
}

void Play::add_rocks() {
    std::vector<Vec2> havens;
    for (const Actor& ship : tagged("ship")) havens.push_back(ship.position());
    if (havens.empty()) havens.push_back(field.center());
    // However many ships there are, together they keep no more of the field clear than one does.
    const float clearance = safe_distance / math::sqrt(static_cast<float>(havens.size()));
    Random& random = context().random();
    while (count("rock") < std::min(wave + 1 + static_cast<int>(havens.size()), most_rocks_in_wave)) {
        const Vec2 place = random.point_in(Rect::of(field));
        const auto is_clear = [&](Vec2 haven) { return wrapped_offset(haven, place).length() > clearance; };
        if (std::ranges::all_of(havens, is_clear)) Rock::launch(*this, 0, place, random.angle(), wave);
    }
}

void Play::add_saucer() {
    const float way = context().random().chance(0.5f) ? 1 : -1;
    const Vec2 middle = field.center();
    const Vec2 start{middle.x - way * (middle.x + saucer_radius), context().random().between(0.2f, 1.4f) * middle.y};
    spawn<Saucer>({.position = start, .velocity = {way * saucer_speed, 0}}, wave);
}

void Play::earn(Pilot& pilot, int points, Vec2 at) {
    if (pilot.lives == 0) return;
    points *= multiplier();
    label(*this, at, game.is_party() ? crew[pilot.player] : bone, std::to_string(points));
    if ((pilot.score + points) / extra_life_score > pilot.score / extra_life_score) {
        ++pilot.lives;
        context().audio().play(game.sounds.pickup, {.pitch = 1.5f});
        label(*this, at - Vec2{0, 12}, mint, "EXTRA SHIP");
    }
    pilot.score += points;
    score += points;
    ++streak_;
    streak_left = streak_time;
}

void Play::lose_ship(Pilot& pilot) {
    streak_ = 0;
    if (--pilot.lives > 0)
        pilot.respawn = after(Seconds{respawn_delay}, [this, id = pilot.id] { add_ship(pilot_with(id)); });
}

void Play::offer_score() {
    if (!game.is_party()) game.high_score.offer(context().saves(), score);
}

}  // namespace rocks
