// What a Round draws over its world.
#include "round.hpp"

namespace topple {

using namespace parlor;
using namespace palette;

namespace {

constexpr Vec2 card_size{270, 76};
constexpr float card_y = 672;
constexpr float start_call_time = 0.9f;

}  // namespace

void Round::on_draw(Context& /*ctx*/, Renderer& r) const {
    each<Tower>([&](const Tower& tower) {
        const Vec2 at{canvas.center().x + tower.lane() * closest_zoom(), card_y};
        r.with_transform({.position = at}, [&] { draw_card(r, tower); });
    });
    if (time() < countdown_time + start_call_time) draw_countdown(r);
}

void Round::draw_countdown(Renderer& r) const {
    const Font& font = context().font();
    const float x = canvas.center().x;
    if (time() >= countdown_time) {
        const float leaving = ease(Ease::in_back, (time() - countdown_time) / start_call_time);
        return write_heading(r, font, "Stack!", {x, math::lerp(190, -70, leaving)}, 5, gold);
    }
    const float y = math::lerp(-90, 80, ease(Ease::out_bounce, time() * 1.3f));
    write_heading(r, font, arena.name, {x, y}, 3.2f);
    write_heading(r, font, arena.hint, {x, y + 62}, 1.3f, gold);
    write_heading(r, font, std::to_string(math::floor_to_int(countdown_time - time()) + 1), {x, y + 135}, 3);
}

/// Draws a player's hearts, wins, next piece and trick, round (0, 0).
void Round::draw_card(Renderer& r, const Tower& tower) const {
    const Font& font = context().font();
    const Team& team = teams[tower.team()];
    const Seat& seat = game.seats[tower.team()];
    r.panel(Rect::centered({}, card_size), {.fill = ink.faded(0.85f),
                                            .border = tower.is_out() ? slate : team.color,
                                            .border_width = 3,
                                            .corner_radius = 18});

    constexpr Vec2 next_at{-96, 0};
    if (tower.is_out()) {
        write(r, font, "Out", next_at, 1.1f, mist);
    } else {
        r.with_transform({.position = next_at, .scale = 0.55f},
                         [&] { game.art.draw_piece(r, tower.next(), team.color, Mood::calm); });
    }

    font.draw(r, team.name, {-56, -30}, {.color = team.color, .scale = 0.95f});
    for (int win = 0; win < seat.wins; ++win)
        game.art.draw_crown(r, {22 + 9 * static_cast<float>(win), -19}, gold, 0.75f);
    for (int heart = 0; heart < starting_hearts; ++heart) {
        const Vec2 at{-42 + 32 * static_cast<float>(heart), 14};
        const bool is_just_lost = heart == tower.hearts() && tower.is_in_grace();
        const bool is_lit = heart < tower.hearts() || (is_just_lost && age() % 16 < 8);
        game.art.draw_heart(r, at, is_lit ? rose : slate, is_just_lost ? 1.5f : 1.2f);
    }

    constexpr Vec2 trick_at{94, -8};
    if (const std::optional<Trick> trick = tower.trick()) {
        game.art.draw_trick(r, trick_at, *trick, 1.15f);
        write(r, font, name_of(*trick), trick_at + Vec2{0, 32}, 0.75f, gold);
    } else {
        r.stroke_circle(trick_at, 20, slate, 6);
        r.stroke_arc(trick_at, 20, -math::pi / 2, math::tau * tower.charge() - math::pi / 2, gold, 6);
        write(r, font, "Trick", trick_at + Vec2{0, 32}, 0.75f, mist);
    }
}

}  // namespace topple
