#include "round.hpp"

#include <algorithm>

#include "menus.hpp"
#include "results.hpp"

namespace topple {

using namespace parlor;

void Round::on_enter(Context& ctx) {
    Field::on_enter(ctx);
    const auto count = static_cast<float>(game.tower_count());
    set_closest_zoom(std::min(canvas.w / (count * lane_width + 40), 1.3f));

    const Random pieces = ctx.random().fork();
    float lane = -(count - 1) / 2 * lane_width;
    for (int team = 0; team < most_towers; ++team) {
        if (game.seats[team].kind == Seat::Kind::empty) continue;
        add_tower(lane, team, game.seats[team], pieces);
        lane += lane_width;
    }

    ctx.audio().music().stop(1);
    for (const float second : {1.0f, 2.0f}) after(Seconds{second}, [this] { play(game.sounds.tick, {}, 2); });
    after(Seconds{countdown_time}, [this] {
        play(game.sounds.go, {});
        context().audio().play_music(game.sounds.round_music);
    });
}

void Round::on_update(Context& ctx) {
    const bool wants_pause = ctx.input().who_pressed("pause") || ctx.input().who_pressed("leave");
    if (wants_pause && !winner_) game.push<Pause>(game);
    // The music hurries with the game.
    if (is_contested()) ctx.audio().music().set_pitch(math::lerp(1, 1.12f, pace()), 0.1f);
}

float Round::pace() const { return math::clamp((time() - countdown_time) / time_to_full_pace, 0, 1); }

void Round::on_knock_out(Tower& tower) {
    int standing = 0;
    each<Tower>([&](const Tower& each) { standing += each.is_out() ? 0 : 1; });
    if (standing > 1) return;
    winner_ = tallest_rival_of(tower)->team();
    ++game.seats[*winner_].wins;
    context().audio().music().stop(0.5f);
    after(Seconds{1.5f}, [this] { game.push<Results>(game, *winner_, number_); });
}

}  // namespace topple
