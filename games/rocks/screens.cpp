#include "screens.hpp"

#include <algorithm>

#include "palette.hpp"
#include "play.hpp"
#include "things.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

/// The last explosion gets this long to itself. Then the player, who may still be firing, gets a moment to stop.
constexpr float game_over_delay = 1;
constexpr float restart_delay = 1.6f;

/// It fits beside a dialog.
constexpr float large_code_side = 82;

constexpr Vec2 middle = field.center();

}  // namespace

bool Screen::anyone_pressed(std::string_view action) const { return context().input().who_pressed(action).has_value(); }

bool Screen::anyone_confirmed() const {
    return anyone_pressed("confirm") || context().input().pressed(MouseButton::left);
}

void Screen::show_join_code(Anchor anchor, float side) const {
    if (game.phones == nullptr || !is_on_top()) return;
    context().ui().declare<remote::QrCode>({.anchor = anchor, .size = {side, side}}).text = game.phones->url();
}

void Screen::write(Renderer& r, std::string_view text, float y, Color color, float scale) const {
    context().font().draw(r, text, {middle.x, y},
                          {.color = color, .scale = scale, .align = Align::center, .outline = night});
}

void Screen::dialog(Renderer& r, std::string_view heading, Color color, Vec2 size) const {
    r.fill_rect(Rect::of(field), night.faded(std::min(time() * 3, 0.45f)));
    r.panel(Rect::centered(middle, size), {.fill = ink.faded(0.92f), .border = plum, .corner_radius = 4});
    write(r, heading, middle.y - size.y / 2 + 6, color, 2);
    if (!game.high_score.is_saved()) write(r, "Your best score could not be saved", 140, rose);
}

void Title::on_enter(Context& ctx) {
    prepare_effects(*this, game.art, game.sounds);
    for (const int kind : {0, 0, 0, 1, 1, 1, 2, 2, 2}) {
        const Vec2 position = ctx.random().point_in(Rect::of(field));
        Rock::launch(*this, kind, position, ctx.random().angle(), 1);
    }
}

void Title::on_update(Context& ctx) {
    if (anyone_confirmed()) stage().replace<Play>(game);
    if (anyone_pressed("cancel")) ctx.quit();
    if (ctx.input().pressed(Key::o) || ctx.input().pressed(PadButton::north)) ctx.open_lobby();
}

void Title::on_draw(Context& ctx, Renderer& r) const {
    const Font& font = ctx.font();
    const int best = game.high_score.best();
    r.draw(game.art.logo, {middle.x, 54 + 2 * math::sin(time() * 1.6f)});
    if (best > 0) write(r, "BEST " + std::to_string(best), 80, gold);
    write(r, "PRESS ENTER", 98, blink(time(), 1) ? snow : steel);
    write(r, "O to play online", 112, steel);

    constexpr std::array<std::array<std::string_view, 2>, 5> controls{
        {{"Left, Right", "turn"}, {"Up", "thrust"}, {"Down", "brake"}, {"Space", "fire"}, {"P", "pause"}}};
    r.fill_gradient({0, 132, field.w, 48}, night.faded(0), night);
    float x = 44;
    for (const auto& [keys, effect] : controls) {
        const float width = std::max(font.measure(keys).x, font.measure(effect).x);
        font.draw(r, keys, {x + width / 2, 151}, {.color = cyan, .align = Align::center, .outline = night});
        font.draw(r, effect, {x + width / 2, 162}, {.color = steel, .align = Align::center, .outline = night});
        x += width + 20;
    }
}

void Paused::on_enter(Context& ctx) {
    ctx.audio().pause(Bus::effects);
    ctx.audio().set_volume(Bus::music, 0.3f, 0.3f);
}

void Paused::on_exit(Context& ctx) {
    ctx.audio().resume(Bus::effects);
    ctx.audio().set_volume(Bus::music, 1, 0.3f);
}

void Paused::on_update(Context& ctx) {
    show_join_code(anchor::left, large_code_side);
    // At a party only the host gives up: a phone's Pause button is "cancel".
    if (game.is_party() ? game.has_host_given_up(ctx.input()) : anyone_pressed("cancel")) {
        game.show_first_screen();
    } else if (anyone_pressed("pause") || anyone_confirmed() || anyone_pressed("cancel")) {
        close();
    }
}

void Paused::on_draw(Context& /*ctx*/, Renderer& r) const {
    dialog(r, "PAUSED", cyan, {124, 60});
    write(r, game.is_party() ? "Start to go on" : "P to go on", 91, snow);
    write(r, "Esc to give up", 103, steel);
}

void GameOver::on_enter(Context& ctx) {
    ctx.audio().play_music(game.sounds.game_over, {.loop = false, .crossfade = 0.5f});
}

void GameOver::on_update(Context& /*ctx*/) {
    if (time() <= restart_delay) return;
    show_join_code(anchor::left, large_code_side);
    if (anyone_confirmed()) game.replace_all<Play>(game);
    if (anyone_pressed("cancel")) game.show_first_screen();
}

void GameOver::on_draw(Context& ctx, Renderer& r) const {
    if (time() <= game_over_delay) return;
    const Play& play = *game.find<Play>();
    dialog(r, "GAME OVER", rose, {156, 82});
    write(r, std::to_string(play.score) + " points, wave " + std::to_string(play.wave), 82, snow);
    if (game.is_party()) {
        const Pilot& best = *std::ranges::max_element(play.pilots, {}, &Pilot::score);
        const std::string of_crew = game.crew_name.empty() ? "" : " of " + game.crew_name;
        write(r, std::string(game.name_of(best.id)) + of_crew + " wins", 94, crew[best.player]);
    } else {
        write(r, play.score > play.score_to_beat ? "A NEW BEST!" : "Best " + std::to_string(play.score_to_beat), 94,
              gold);
    }
    if (time() <= restart_delay) return;
    write(r, (game.is_party() ? "Start" : ctx.input().button_label("confirm")) + " to play again", 113,
          blink(time(), 1) ? cyan : steel);
}

}  // namespace rocks
