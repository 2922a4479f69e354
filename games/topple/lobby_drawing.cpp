// How the Lobby is drawn.
#include "lobby.hpp"
#include "scenery.hpp"

namespace topple {

using namespace parlor;
using namespace palette;

namespace {

constexpr Vec2 seat_size{270, 350};

}  // namespace

void Lobby::on_draw(Context& ctx, Renderer& r) const {
    const float time = static_cast<float>(age()) * ctx.dt();
    const float middle = canvas.center().x;
    draw_sky(r, arenas[1], time);
    draw_sea(r, arenas[1], horizon - 14, time);
    write_heading(r, ctx.font(), "Who is playing?", {middle, 58}, 2.6f);
    std::string hint = "Left and right: fewer or more computers.";
    if (!ctx.is_online())
        hint += game_.is_keyboard_shared() ? "  Tab: one on the keyboard" : "  Tab: two on the keyboard";
    write(r, ctx.font(), hint, {middle, 116}, 1, ink);
    if (game_.phones() != nullptr)
        write(r, ctx.font(), "Scan the code, and your phone is a gamepad.", {middle, 146}, 1, ink);
    for (int team = 0; team < most_towers; ++team) {
        r.with_transform({.position = {middle + (static_cast<float>(team) - 1.5f) * 300, 360}},
                         [&] { draw_seat(r, team); });
    }
    draw_rules(r);
}

/// Draws a seat's card round (0, 0).
void Lobby::draw_seat(Renderer& r, int team) const {
    const Font& font = context().font();
    const Seat& seat = game_.seats[team];
    const bool is_person = seat.kind == Seat::Kind::person;
    const Color color = teams[team].color;
    r.panel(Rect::centered({}, seat_size), {.fill = ink.faded(seat.kind == Seat::Kind::empty ? 0.7f : 0.92f),
                                            .border = is_person ? color : slate,
                                            .border_width = 4,
                                            .corner_radius = 24});
    if (seat.kind != Seat::Kind::empty) {
        // A balloon leans as its player steers, so that people can find which is theirs.
        const float steering = is_person ? context().input().player(seat.player).axis("steer").x : 0;
        const float bob = math::sin(static_cast<float>(age()) / 25 + static_cast<float>(team));
        r.with_transform({.position = {0, -62 + 4 * bob}, .rotation = 0.3f * steering, .scale = 1.35f}, [&] {
            game_.art.draw_balloon(r, color.faded(is_person ? 1 : 0.55f));
            game_.art.draw_badge(r, Art::balloon_center - Vec2{0, 2}, is_person);
        });
        write(r, font, teams[team].name, {0, -32}, 1.5f, color);
    }
    if (!is_person) {
        write(r, font, seat.kind == Seat::Kind::empty ? "Nobody" : "Computer", {0, 12}, 1.1f, mist);
        const std::string keys = keys_to_join().empty() ? "" : std::string(keys_to_join()) + ",\n";
        write(r, font, "To join, press\n" + keys + "A on a pad,\nor Drop on a phone", {0, 105}, 0.9f);
        return;
    }

    const PlayerInput player = context().input().player(seat.player);
    draw_controls(r, player);
    constexpr Rect button = Rect::centered({0, 134}, {230, 42});
    r.fill_rounded_rect(button, 21, is_ready_[team] ? color : slate);
    write(r, font, is_ready_[team] ? "Ready!" : "Drop when ready", button.center(), 1, is_ready_[team] ? ink : cream);
}

void Lobby::draw_controls(Renderer& r, const PlayerInput& player) const {
    const Font& font = context().font();
    float y = -4;
    const auto draw_row = [&](std::string_view effect, std::string_view button) {
        font.draw(r, effect, {-100, y}, {.color = mist, .scale = 0.95f});
        font.draw(r, button, {100, y}, {.color = cream, .scale = 0.95f, .align = Align::right});
        y += 26;
    };
    draw_row("Move", player.index() == 0 && game_.is_keyboard_shared() ? "A, D" : "← →");
    draw_row("Rotate", player.button_label("rotate"));
    draw_row("Drop", player.button_label("drop"));
    draw_row("Trick", player.button_label("trick"));
}

void Lobby::draw_rules(Renderer& r) const {
    const Font& font = context().font();
    const auto explain = [&](Vec2 icon, std::string_view text) {
        font.draw(r, text, icon + Vec2{30, 0},
                  {.color = cream, .scale = 0.85f, .vertical_align = VerticalAlign::middle});
    };
    constexpr std::array<std::pair<Trick, std::string_view>, 3> tricks{
        {{Trick::bump, "Bump throws a ball\nat the tallest rival."},
         {Trick::blow, "Blow sends a gust\nat everybody else."},
         {Trick::glue, "Glue makes your\npiece stick."}}};
    Vec2 at{80, 676};
    game_.art.draw_heart(r, at, rose, 1.6f);
    explain(at, "A piece in the sea costs a heart.\nDropping pieces earns tricks.");
    at.x += 130;
    for (const auto& [trick, text] : tricks) {
        at.x += 270;
        game_.art.draw_trick(r, at, trick);
        explain(at, text);
    }
}

}  // namespace topple
