#include "lobby.hpp"

#include "effects.hpp"
#include "palette.hpp"
#include "play.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

constexpr int berths_in_row = 4;

/// Returns the middle of the crew's column, which is beside the phones' code if there is one.
float column_of(const Rocks& game) { return game.phones != nullptr ? 228 : field.center().x; }

}  // namespace

void Lobby::on_update(Context& ctx) {
    const float column = column_of(game);
    Ui& ui = ctx.ui();
    if (game.phones != nullptr)
        ui.declare<remote::QrCode>({.anchor = anchor::left, .offset = {10, -6}}).text = game.phones->url();
    const TextInputResult name =
        ui.text_input("", game.crew_name, {.max_length = 16},
                      {.anchor = anchor::top_left, .offset = {column - 30, 116}, .size = {100, 0}});
    ui.ensure_focus();
    if (name.submitted) game.replace<Play>(game);
    if (game.has_host_given_up(ctx.input())) ctx.quit();
}

void Lobby::on_draw(Context& ctx, Renderer& r) const {
    const float column = column_of(game);
    const auto say = [&](std::string_view text, Vec2 at, Color color, float scale = 1) {
        ctx.font().draw(r, text, at, {.color = color, .scale = scale, .align = Align::center, .outline = night});
    };
    say(game.phones != nullptr ? "SCAN TO JOIN" : "THE CREW", {column, 14}, gold, 2);
    for (int player = 0; player < most_ships; ++player) {
        const PlayerInput input = ctx.input().player(player);
        const Vec2 berth = Vec2{column - 60, 50} + Vec2i{player % berths_in_row * 40, player / berths_in_row * 38};
        const Color color = input.is_present() ? crew[player].faded(input.is_away() ? 0.4f : 1) : plum;
        r.panel(Rect::centered(berth, {26, 26}), {.fill = ink, .border = color, .corner_radius = 4});
        if (!input.is_present()) continue;
        // So that people can find which ship is theirs.
        if (input.down("action")) draw_glow(r, game.art, berth, 16, color);
        r.draw(game.art.ship.at(-math::pi / 2 + 0.2f * math::sin(time() * 2)), berth, {.tint = color});
        say(game.name_of(input.id()), berth + Vec2{0, 12}, color);
    }
    say("Crew", {column - 54, 118}, steel);
    say("Start or Enter to fly", {column, 138}, blink(time(), 1) ? snow : steel);
    if (game.phones != nullptr) write(r, game.phones->url(), 164, steel);
}

}  // namespace rocks
