#include "screens.hpp"

#include "fixtures.hpp"
#include "flame.hpp"
#include "hud.hpp"
#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

/// The middle of the column of words, to the right of the hero.
constexpr float column = 200;
constexpr int ending_ticks = 180;

/// The hero, standing and looking out.
class Onlooker final : public Resident {
public:
    void on_create() override {
        show("wick", "idle");
        scene().spawn<Flame>({.position = Flame::hand, .parent = actor()});
    }
};

}  // namespace

void Title::populate(MapLevel& level) { spawn<Onlooker>({.position = level.object("start").position}); }

void Title::on_update(Context& ctx) {
    Ui& ui = ctx.ui();
    const Progress& progress = game().progress;
    ui.column({.anchor = anchor::top, .offset = {column - canvas.center().x, 66}, .size = {92, 0}}, [&] {
        if (progress.has_begun() && ui.button("Continue")) game().enter_level();
        if (progress.furthest > 0) submenus_.offer<LevelMenu>(*this, "Levels");
        if (ui.button("New game", {.id = "new"})) {
            asks_to_erase_ = progress.has_begun() || progress.has_failed;
            if (!asks_to_erase_) start_anew();
        }
        if (!ctx.is_online()) submenus_.offer<OptionsMenu>(*this, "Options");
        if (ui.button("Quit")) ctx.quit();
    });
    ui.ensure_focus();

    if (!asks_to_erase_) return;
    const Confirmation answer = ui.confirm("Erase the saved game?", {.accept = "Erase it", .decline = "Keep it"});
    asks_to_erase_ = answer == Confirmation::waiting;
    if (answer == Confirmation::accepted) start_anew();
}

void Title::start_anew() {
    Progress& progress = game().progress;
    progress = {};
    progress.save(context().saves());
    game().enter_level();
}

void Title::on_draw(Context& ctx, Renderer& r) const {
    if (!is_on_top()) return;
    const Texture logo = ctx.assets().texture("sprites/logo.png");
    r.draw(logo, {column - logo.size().center().x, 22});
    if (game().progress.has_failed) write(ctx, r, "The saved game cannot be used", {column, 52}, crimson);
}

void Ending::populate(MapLevel& level) {
    spawn_each<Beacon>(level, "Beacon");
    each<Beacon>([](Beacon& beacon) { beacon.burn(); });
    spawn<Onlooker>({.position = level.object("start").position});

    Tally total;
    for (const char* name : level_names) {
        const Tally own = count_fireflies(context().assets().level(level_path(name)), game().progress);
        total = {total.caught + own.caught, total.all + own.all};
    }
    fireflies_ = "Fireflies: " + total.text();
}

void Ending::on_update(Context& ctx) {
    if (age() < ending_ticks) return;
    const PlayerInput player = ctx.input().player(game().party.player(0).value_or(0));
    thanks_.assign("Thank you! Press ").append(player.button_label("confirm"));
    if (ctx.input().who_pressed("confirm") || ctx.input().pressed(MouseButton::left)) game().show_title();
}

void Ending::on_draw(Context& ctx, Renderer& r) const {
    write(ctx, r, "Morning comes", {column, 22}, cream, 2);
    write(ctx, r, fireflies_, {column, 50}, cream);
    write(ctx, r, thanks_, {column + 20, canvas.h - 16}, gold);
}

}  // namespace lantern
