#include "title.hpp"

#include "lobby.hpp"
#include "menus.hpp"

namespace topple {

using namespace parlor;
using namespace palette;

namespace {

constexpr float side_lane = 470;

/// Draws the game's name on blocks, which fall into place one by one.
void draw_logo(Renderer& r, const Font& font, float time) {
    constexpr std::string_view name = "TOPPLE";
    constexpr std::array<float, name.size()> tilts{-0.08f, 0.05f, -0.03f, 0.07f, -0.05f, 0.3f};
    for (std::size_t i = 0; i < name.size(); ++i) {
        const auto place = static_cast<float>(i);
        const float fall = ease(Ease::out_bounce, time * 1.4f - place * 0.12f);
        const Vec2 at{canvas.center().x + (place - 2.5f) * 104 + tilts[i] * 30,
                      math::lerp(-80, 150 + tilts[i] * 40, fall)};
        r.with_transform({.position = at, .rotation = tilts[i] * (1 + 0.4f * math::sin(time * 2 + place))}, [&] {
            const Rect block = Rect::centered({}, {96, 104});
            r.fill_rounded_rect(block.moved({0, 7}), 16, ink);
            r.panel(block,
                    {.fill = teams[i % teams.size()].color, .border = ink, .border_width = 4, .corner_radius = 16});
            write_heading(r, font, name.substr(i, 1), {}, 3.6f);
        });
    }
}

}  // namespace

void Title::on_enter(Context& ctx) {
    Field::on_enter(ctx);
    add_tower(-side_lane, 0, {}, ctx.random().fork());
    add_tower(side_lane, 2, {}, ctx.random().fork());
    ctx.audio().play_music(game.sounds.menu_music, {.crossfade = 1, .restart = false});

    Column& menu = widgets().add<Column>({.offset = {0, 85}, .size = {290, 0}, .gap = 10});
    menu.add<Button>("Play", [this](Button&) { game.replace_with<Lobby>(curtain, game); });
    if (!ctx.is_online()) {
        menu.add<Button>("Play with phones", [this](Button&) { invite_phones(); });
        menu.add<Button>("Play online", [&ctx](Button&) { ctx.open_lobby(); });
    }
    menu.add<Button>("Options", [this](Button&) { game.push<OptionsMenu>(game); });
    menu.add<Button>("Quit", [&ctx](Button&) { ctx.quit(); });
}

void Title::on_update(Context& ctx) { ctx.ui().ensure_focus(); }

void Title::invite_phones() {
    try {
        game.invite_phones(context());
        game.replace_with<Lobby>(curtain, game);
    } catch (const Error& error) {
        notice_ = std::string("Phones cannot join: ") + error.what();
    }
}

void Title::on_knock_out(Tower& tower) {
    after(Seconds{2.5f}, [this, fallen = tower.actor(), lane = tower.lane(), team = tower.team()] {
        fallen.destroy();
        add_tower(lane, team ^ 1, {}, context().random().fork());
    });
}

void Title::on_draw(Context& ctx, Renderer& r) const {
    draw_logo(r, ctx.font(), time());
    write_heading(r, ctx.font(), "The last tower standing wins", {canvas.center().x, 256}, 1.3f);
    ctx.font().draw(r, notice_, {canvas.center().x, 650}, {.color = gold, .align = Align::center, .wrap_width = 1100});
}

}  // namespace topple
