#include "results.hpp"

#include "lobby.hpp"
#include "round.hpp"

namespace topple {

using namespace parlor;
using namespace palette;

namespace {

constexpr float row_height = 50;

}  // namespace

void Results::on_enter(Context& ctx) {
    ctx.audio().play(game_.sounds.fanfare);
    if (!ends_match()) {
        after(Seconds{3}, [this] { game_.replace_all_with<Round>(curtain, game_, round_ + 1); });
        return;
    }
    every(Seconds{0.1f}, [this] { throw_confetti(); });
    // The wait keeps a player who is still pressing Drop from choosing something.
    after(Seconds{2}, [this] { show_menu(); });
}

void Results::throw_confetti() {
    for (const Color color : {teams[winner_].color, cream}) {
        particles().emit({canvas.center().x, -10},
                         {.area = {canvas.w, 0},
                          .direction = {1.1f, 2},
                          .speed = {120, 260},
                          .lifetime = 4,
                          .shape = ParticleShape::round,
                          .size = {11, 4},
                          .color = color},
                         4);
    }
}

void Results::show_menu() {
    context().audio().play_music(game_.sounds.menu_music, {.crossfade = 1});
    Row& menu = widgets().add<Row>({.anchor = anchor::bottom, .offset = {0, -170}, .gap = 14});
    Button& again = menu.add<Button>("Play again", [this](Button&) { game_.start_match(); });
    menu.add<Button>("Change players", [this](Button&) { game_.replace_all_with<Lobby>(curtain, game_); });
    menu.add<Button>("Title", [this](Button&) { game_.show_title(); });
    context().ui().focus(again);
}

void Results::on_draw(Context& ctx, Renderer& r) const {
    const Font& font = ctx.font();
    const float time = static_cast<float>(age()) * ctx.dt();
    const Vec2 size{520, 130 + row_height * static_cast<float>(game_.tower_count())};
    r.with_transform(
        {.position = {canvas.center().x, math::lerp(-size.y, 290, ease(Ease::out_back, time * 2.5f))}}, [&] {
            r.panel(Rect::centered({}, size),
                    {.fill = ink.faded(0.92f), .border = teams[winner_].color, .border_width = 4, .corner_radius = 26});
            float y = 42 - size.y / 2;
            write(r, font, teams[winner_].name, {0, y}, 2.2f, teams[winner_].color);
            write(r, font, ends_match() ? "wins the match!" : "is the last one standing", {0, y + 42}, 1.1f);
            y += 46;
            for (int team = 0; team < most_towers; ++team) {
                const Seat& seat = game_.seats[team];
                if (seat.kind == Seat::Kind::empty) continue;
                y += row_height;
                font.draw(r, teams[team].name, {-210, y},
                          {.color = teams[team].color, .scale = 1.3f, .vertical_align = VerticalAlign::middle});
                for (int win = 0; win < game_.settings.wins_needed; ++win) {
                    const Vec2 at{190 - 54 * static_cast<float>(game_.settings.wins_needed - 1 - win), y};
                    const bool is_new = team == winner_ && win == seat.wins - 1;
                    game_.art.draw_crown(r, at, slate, 1.7f);
                    if (win < seat.wins)
                        game_.art.draw_crown(r, at, gold, 1.7f * (is_new ? ease(Ease::out_elastic, time - 0.5f) : 1));
                }
            }
        });
}

}  // namespace topple
