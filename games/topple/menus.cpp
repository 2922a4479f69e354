#include "menus.hpp"

#include "round.hpp"

namespace topple {

using namespace parlor;

namespace {

constexpr float muffled_hertz = 500;
constexpr float muffle_seconds = 0.25f;

Panel& add_dialog(const Scene& scene, std::string_view heading, float width) {
    Panel& panel = scene.widgets().add<Panel>({.size = {width, 0}, .gap = 10, .modal = true});
    panel.add<Label>(heading, LabelOptions{.color = palette::gold, .scale = 1.6f, .align = Align::center});
    return panel;
}

}  // namespace

void Pause::on_enter(Context& ctx) {
    ctx.audio().set_low_pass(Bus::music, muffled_hertz, muffle_seconds);
    Panel& panel = add_dialog(*this, "Paused", 340);
    panel.add<Button>("Go on", [this](Button&) { close(); });
    if (!ctx.is_online()) panel.add<Button>("Options", [this](Button&) { game_.push<OptionsMenu>(game_); });
    panel.add<Button>("End the match", [this](Button&) { game_.show_title(); });
}

void Pause::on_update(Context& ctx) {
    ctx.ui().ensure_focus();
    if (ctx.input().who_pressed("pause") || ctx.input().who_pressed("cancel")) close();
}

void Pause::on_exit(Context& ctx) { ctx.audio().set_low_pass(Bus::music, std::nullopt, muffle_seconds); }

void OptionsMenu::on_enter(Context& ctx) {
    Panel& panel = add_dialog(*this, "Options", 560);
    if (game_.find<Round>() == nullptr) add_match_options(panel);
    if (!ctx.is_online()) add_machine_options(ctx, panel);
    panel.add<Button>("Back", [this](Button&) { close(); });
}

/// These are one machine's own, so an online match's shared menu has none of them.
void OptionsMenu::add_machine_options(Context& ctx, Widget& panel) {
    Settings& settings = game_.settings;
    panel.add<Slider>("Music", settings.music_volume).on_change = [&](Slider& slider) {
        settings.music_volume = slider.value;
        settings.apply_volumes(ctx.audio());
    };
    panel.add<Slider>("Sound effects", settings.effects_volume).on_change = [&](Slider& slider) {
        settings.effects_volume = slider.value;
        settings.apply_volumes(ctx.audio());
        ctx.audio().play(game_.sounds.thud);
    };
    panel.add<Checkbox>("Screen shake", settings.screen_shake).on_change = [&](Checkbox& box) {
        settings.screen_shake = box.checked;
    };
    panel.add<Button>("Display", [this](Button&) { game_.push<DisplayMenu>(game_.settings); });
}

/// These cannot change during a match.
void OptionsMenu::add_match_options(Widget& panel) {
    Settings& settings = game_.settings;
    std::vector<std::string> counts;
    for (int wins = 1; wins <= Settings::most_wins; ++wins) counts.push_back(std::to_string(wins));
    Select& wins = panel.add<Select>("Rounds to win", counts);
    wins.index = settings.wins_needed - 1;
    wins.on_change = [&](Select& select) { settings.wins_needed = select.index + 1; };

    Select& skill = panel.add<Select>("Computer players", std::vector<std::string>{"Clumsy", "Steady", "Masterly"});
    skill.index = static_cast<int>(settings.computer_skill);
    skill.on_change = [&](Select& select) { settings.computer_skill = static_cast<Skill>(select.index); };
}

void OptionsMenu::on_update(Context& ctx) {
    ctx.ui().ensure_focus();
    if (ctx.input().who_pressed("cancel")) close();
}

void OptionsMenu::on_exit(Context& ctx) { game_.settings.save(ctx.saves()); }

}  // namespace topple
