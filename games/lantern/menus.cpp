#include "menus.hpp"

#include "hud.hpp"
#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

/// Such as "key Space, pad A".
std::string controls_of(const Input& input, const std::string& action) {
    if (input.rebinding() == action) return "Press one; pause gives up";
    return "key " + input.button_label(action, Control::Kind::key) + ", pad " +
           input.button_label(action, Control::Kind::pad);
}

}  // namespace

void style_menus(Ui& ui) {
    Theme& theme = ui.theme();
    theme.text = cream;
    theme.accent = theme.ring = gold;
    theme.track = violet;
    theme.gap = 2;
    theme.panel = {PanelOptions{.fill = night.faded(0.92f), .border = plum, .corner_radius = 3}};
    theme.button = theme.field = {.base = PanelOptions{.fill = dusk.faded(0.85f), .border = violet, .corner_radius = 2},
                                  .focus = PanelOptions{.fill = violet, .border = violet, .corner_radius = 2}};
    ui.options().wrap = true;
}

void Menu::on_update(Context& ctx) {
    Ui& ui = ctx.ui();
    ui.panel({.id = heading_ + " menu", .anchor = anchor::center}, [&] {
        ui.label(heading_, {.color = gold, .align = Align::center});
        fill(ctx, ui);
    });
    ui.ensure_focus();
    if (ctx.input().who_pressed("cancel") || ctx.input().who_pressed("pause")) close();
}

void Menu::on_draw(Context& /*ctx*/, Renderer& r) const {
    if (is_on_top()) r.fill_rect(canvas, ink.faded(0.45f));
}

void PauseMenu::fill(Context& /*ctx*/, Ui& ui) {
    if (ui.button("Go on")) close();
    if (ui.button("Back to the last lamp")) game().enter_level();
    if (!game().party.is_pair()) {
        if (!context().is_online()) submenus.offer<InviteMenu>(*this, "Invite a friend");
    } else if (ui.button("Play alone")) {
        game().party.break_up();
        close();
    }
    if (!context().is_online()) submenus.offer<OptionsMenu>(*this, "Options");
    if (ui.button("Title screen")) game().show_title();
}

void LevelMenu::fill(Context& ctx, Ui& ui) {
    Progress& progress = game().progress;
    for (int index = 0; index <= progress.furthest; ++index) {
        const MapLevel& map = ctx.assets().level(level_path(level_names.at(index)));
        if (!ui.button(map.properties.get<std::string>("title") + "  " + count_fireflies(map, progress).text()))
            continue;
        progress.level = index;
        progress.lamp.clear();
        game().enter_level();
    }
    if (ui.button("Back")) close();
}

void OptionsMenu::fill(Context& ctx, Ui& ui) {
    Settings& settings = game().settings;
    const Settings before = settings;
    ui.slider("Music", settings.music, 0, Settings::full_volume);
    if (ui.slider("Effects", settings.effects, 0, Settings::full_volume)) ctx.audio().play(game().sounds.firefly);
    ui.checkbox("Screen shake", settings.shake);
    settings.fullscreen = ctx.fullscreen();
    if (ui.checkbox("Full screen", settings.fullscreen)) ctx.set_fullscreen(settings.fullscreen);
    submenus.offer<ControlsMenu>(*this, "Controls");
    if (ui.button("Back")) close();

    // At once, since a phone may discard a browser's tab with no warning.
    if (settings == before) return;
    settings.apply(ctx);
    settings.save(ctx);
}

void ControlsMenu::fill(Context& ctx, Ui& ui) {
    Input& input = ctx.input();
    for (const std::string action : game_actions) {
        ui.row({.id = action + " row"}, [&] {
            ui.label(input.label(action), {}, {.size = {36, 0}});
            if (ui.button(controls_of(input, action), {.id = action, .size = {180, 0}}))
                input.start_rebinding(action,
                                      {.rivals = {game_actions.begin(), game_actions.end()}, .give_up = "pause"});
        });
    }
    const bool is_restored = ui.button("Restore the defaults");
    if (is_restored) bind_default_controls(input);
    if (is_restored || input.was_rebound()) game().settings.save(ctx);
    if (ui.button("Back")) close();
}

void InviteMenu::on_enter(Context& ctx) {
    try {
        url_ = game().party.invite_phone(ctx);
    } catch (const Error& error) {
        trouble_ = error.what();
    }
}

void InviteMenu::fill(Context& /*ctx*/, Ui& ui) {
    ui.row({.gap = 8}, [&] {
        if (url_.empty()) return ui.label("Plug in a pad. Phones cannot join: " + trouble_, {}, {.size = {240, 0}});
        ui.declare<remote::QrCode>({}).text = url_;
        ui.label("Scan this with a phone on the same Wi-Fi, or plug in a pad.", {}, {.size = {110, 0}});
    });
    ui.label("Back in the game, they jump to join.", {.color = mist, .align = Align::center});
    if (ui.button("Back")) close();
}

}  // namespace lantern
