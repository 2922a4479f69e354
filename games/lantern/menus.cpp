#include "menus.hpp"

#include "hud.hpp"
#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

void heading(Ui& ui, std::string_view text) { ui.label(text, {.color = gold, .align = Align::center}); }

/// Such as "Jump: Space / A".
std::string caption_of(const Input& input, const std::string& action) {
    std::string caption = input.label(action) + ": ";
    if (input.rebinding() == action) return caption + "press a key or a button";
    return caption + input.button_label(action, Control::Kind::key) + " / " +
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
    is_closing_ = ctx.input().who_pressed("cancel") || ctx.input().who_pressed("pause");
    ui.panel({.id = std::to_string(stage().size()), .anchor = anchor::center}, [&] { fill(ctx, ui); });
    ui.ensure_focus();
    if (is_closing_) stage().pop();
}

void Menu::on_draw(Context& /*ctx*/, Renderer& r) const {
    if (&stage().top() == this) r.fill_rect(Rect::of(r.size()), ink.faded(0.45f));
}

void Menu::offer_back(std::string_view caption) { is_closing_ = context().ui().button(caption) || is_closing_; }

void PauseMenu::fill(Context& /*ctx*/, Ui& ui) {
    heading(ui, "Paused");
    offer_back("Go on");
    if (ui.button("Back to the last lamp")) game().enter_level();
    if (game().party.is_pair()) {
        if (ui.button("Play alone", {.id = "party"})) game().party.break_up();
    } else if (ui.button("Invite a friend", {.id = "party"})) {
        stage().push<InviteMenu>();
    }
    if (ui.button("Options")) stage().push<OptionsMenu>();
    if (ui.button("Title screen")) game().show_title();
}

void LevelMenu::fill(Context& ctx, Ui& ui) {
    heading(ui, "Levels");
    Progress& progress = game().progress;
    for (int index = 0; index <= progress.furthest; ++index) {
        const MapLevel& map = ctx.assets().level(level_path(level_names.at(index)));
        if (!ui.button(map.properties.get<std::string>("title") + "  " + firefly_score(map, progress))) continue;
        progress.level = index;
        progress.lamp.clear();
        game().enter_level();
    }
    offer_back();
}

void OptionsMenu::fill(Context& ctx, Ui& ui) {
    Settings& settings = game().settings;
    heading(ui, "Options");
    if (ui.slider("Music", settings.music, 0, Settings::full_volume)) settings.apply(ctx);
    if (ui.slider("Effects", settings.effects, 0, Settings::full_volume)) {
        settings.apply(ctx);
        ctx.audio().play(game().sounds.firefly);
    }
    ui.checkbox("Screen shake", settings.shake);
    if (bool fullscreen = ctx.fullscreen(); ui.checkbox("Full screen", fullscreen)) ctx.set_fullscreen(fullscreen);
    if (ui.button("Controls")) stage().push<ControlsMenu>();
    offer_back();
}

void ControlsMenu::fill(Context& ctx, Ui& ui) {
    Input& input = ctx.input();
    heading(ui, "Controls");
    for (const std::string action : game_actions) {
        if (ui.button(caption_of(input, action), {.id = action, .size = {200, 0}})) input.start_rebinding(action);
    }
    if (ui.button("Restore the defaults")) bind_default_controls(input);
    offer_back();
}

void InviteMenu::on_enter(Context& ctx) {
    try {
        url_ = game().party.invite_phone(ctx);
    } catch (const Error& error) {
        trouble_ = error.what();
    }
}

void InviteMenu::fill(Context& /*ctx*/, Ui& ui) {
    heading(ui, "Invite a friend");
    ui.row([&] {
        if (!url_.empty()) ui.declare<remote::QrCode>({}).text = url_;
        ui.label(url_.empty() ? "Plug in a pad. Phones cannot join: " + trouble_
                              : "Scan this with a phone, or plug in a pad.",
                 {}, {.size = {url_.empty() ? 240.0f : 110.0f, 0}});
    });
    ui.label("Back in the game, they jump to join.", {.color = mist, .align = Align::center});
    offer_back();
}

}  // namespace lantern
