#include <algorithm>

#include "menus.hpp"

namespace topple {

using namespace parlor;

namespace {

void offer_displays(Ui& ui, const GameWindow& window) {
    std::vector<std::string> names;
    for (const DisplayInfo& display : window.displays()) names.push_back(display.name);
    int index = window.display();
    if (names.size() > 1 && ui.select("Display", index, names)) window.set_display(index);
}

void offer_sizes(Ui& ui, const GameWindow& window) {
    std::vector<Size> sizes = window.displays()[window.display()].sizes;
    // A browser has none to offer.
    if (sizes.empty()) return;
    // The player may have dragged the window to any size.
    const Size now = window.area().size();
    if (std::ranges::count(sizes, now) == 0) sizes.insert(std::ranges::lower_bound(sizes, now.w, {}, &Size::w), now);

    std::vector<std::string> names;
    names.reserve(sizes.size());
    for (const Size size : sizes) names.push_back(std::to_string(size.w) + " × " + std::to_string(size.h));
    int index = static_cast<int>(std::ranges::find(sizes, now) - sizes.begin());
    if (ui.select("Window size", index, names, {.popup = true})) window.set_size(sizes[index]);
}

}  // namespace

void DisplayMenu::on_update(Context& ctx) {
    Ui& ui = ctx.ui();
    ui.panel({.size = {600, 0}, .gap = 10, .modal = true}, [&] {
        ui.label("Display", {.color = palette::gold, .scale = 1.6f, .align = Align::center});
        if (bool is_on = ctx.fullscreen(); ui.checkbox("Fullscreen", is_on)) ctx.set_fullscreen(is_on);
        offer_displays(ui, ctx.window());
        if (!ctx.fullscreen()) offer_sizes(ui, ctx.window());
        offer_frame_options(ctx);
        if (ui.button("Back")) close();
    });
    ui.ensure_focus();
    if (ctx.input().who_pressed("cancel")) close();
}

void DisplayMenu::offer_frame_options(Context& ctx) {
    constexpr std::array caps{0, 30, 60, 120, Settings::highest_frame_cap};
    Ui& ui = ctx.ui();
    ui.checkbox("Vsync", settings_.vsync);
    int index = static_cast<int>(std::ranges::lower_bound(caps, settings_.frame_cap) - caps.begin());
    if (ui.select("Frame cap", index, {"None", "30", "60", "120", "240"})) settings_.frame_cap = caps[index];
    ui.checkbox("Pause in the background", settings_.pause_without_focus);
    settings_.apply_frame_options(ctx.window());
}

void DisplayMenu::on_exit(Context& ctx) { settings_.window_area = ctx.window().area(); }

}  // namespace topple
