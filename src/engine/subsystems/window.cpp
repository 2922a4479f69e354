#include "engine/subsystems/window.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/strings/json_text.hpp"

namespace parlor::detail {
namespace {

using WindowKind = WindowCommand::Kind;

constexpr std::string_view desktop_changed = "parlor.desktop";
/// Listing the displays is slow on some systems, so a list is kept for so many seconds.
constexpr double display_list_seconds = 1;
/// A frame runs at most five ticks, so a cap is raised to leave it this many.
constexpr int most_ticks_in_a_capped_frame = 4;

std::string desktop_text(const WindowDevice& window, const std::vector<DisplayInfo>& displays) {
    const auto numbers = [](Recti area) { return Json{area.x, area.y, area.w, area.h}; };
    Json list = Json::array();
    for (const DisplayInfo& display : displays) {
        Json sizes = Json::array();
        for (const Size size : display.sizes) sizes.push_back({size.w, size.h});
        list.push_back({{"name", display.name},
                        {"area", numbers(display.area)},
                        {"rate", display.refresh_rate},
                        {"sizes", sizes}});
    }
    const int index = std::min(window.display(), static_cast<int>(displays.size()) - 1);
    return to_json_text({{"area", numbers(window.area())}, {"display", index}, {"displays", list}});
}

Recti centred_on(Recti area, Size size) {
    return {area.x + (area.w - size.w) / 2, area.y + (area.h - size.h) / 2, size.w, size.h};
}

}  // namespace

void WindowSubsystem::request(WindowCommand command) {
    if (devices_.launch().match == nullptr || !devices_.is_in_init()) return devices_.emit(std::move(command));
    const DeviceScope device_side;
    if (command.kind != WindowKind::open_url && command.player == no_player) held_.push_back(command);
}

const std::string& WindowSubsystem::desktop() {
    if (!simulation_.desktop.empty()) return simulation_.desktop;
    devices_.guard().check("The first ctx.window().area(), display() or displays()");
    // Every machine of a match must get the same answer.
    const auto imaginary = [] { return desktop_text(WindowDevice(), WindowDevice().displays()); };
    return simulation_.desktop =
               devices_.is_online() ? imaginary() : devices_.ask("desktop", [this] { return describe_desktop(); });
}

std::string WindowSubsystem::describe_desktop() {
    WindowDevice& window = devices_.host->window();
    if (displays_.empty() || devices_.now() > displays_time_ + display_list_seconds) {
        displays_ = window.displays();
        displays_time_ = devices_.now();
    }
    return desktop_text(window, displays_);
}

void WindowSubsystem::collect_events(std::vector<Event>& events) {
    if (simulation_.desktop.empty() || devices_.is_online() || devices_.is_replaying()) return;
    if (std::string now = describe_desktop(); now != simulation_.desktop)
        events.emplace_back(DataEvent{std::string(desktop_changed), std::move(now)});
}

void WindowSubsystem::apply_events(std::span<const Event> events) {
    const SimulationScope simulation_side(&devices_.simulation_side());
    for (const Event& event : events) {
        const auto* data = std::get_if<DataEvent>(&event);
        if (data != nullptr && data->name == desktop_changed) simulation_.desktop = data->json;
    }
}

void WindowSubsystem::deliver(const DeviceEffect& effect) {
    const auto* command = std::get_if<WindowCommand>(&effect);
    if (command != nullptr && devices_.runs_here(command->player)) carry_out(*command);
}

void WindowSubsystem::after_input() {
    for (const WindowCommand& command : std::exchange(held_, {})) carry_out(command);
}

void WindowSubsystem::carry_out(const WindowCommand& command) {
    if (command.kind > WindowKind::cursor_mode) {
        if (!devices_.is_replaying()) apply(command);
        return;
    }
    settings_[command.kind] = std::make_shared<WindowCommand>(command);
    apply_settings();
}

void WindowSubsystem::restore(const std::shared_ptr<const void>& state, std::uint64_t /*serial*/, RestoreKind kind) {
    if (kind == RestoreKind::match) return;
    settings_ = state ? *static_cast<const Settings*>(state.get()) : Settings();
    apply_settings();
}

void WindowSubsystem::close() {
    // What comes next in this window, such as the online lobby, needs the mouse.
    if (devices_.host) devices_.host->window().set_cursor_mode(CursorMode::free, true);
}

WindowCommand WindowSubsystem::setting(WindowKind kind) const {
    if (settings_.contains(kind)) return *settings_.at(kind);
    const Config& config = devices_.launch().config;
    const bool is_on = kind == WindowKind::cursor_visible || (kind == WindowKind::vsync && config.vsync) ||
                       (kind == WindowKind::pause_without_focus && config.pause_without_focus);
    return {.kind = kind, .number = is_on ? 1 : 0, .text = config.title};
}

void WindowSubsystem::apply_settings() {
    if (devices_.is_replaying() || settings_ == applied_) return;
    const Settings old = std::exchange(applied_, settings_);
    for (const auto& [kind, command] : old) {
        if (!settings_.contains(kind)) apply(setting(kind));
    }
    const auto values = [](const WindowCommand& each) {
        return std::tie(each.number, each.text, each.area, each.image);
    };
    for (const auto& [kind, command] : settings_) {
        // A game may well make the same call in each tick.
        if (!old.contains(kind) || values(*old.at(kind)) != values(*command)) apply(*command);
    }
}

void WindowSubsystem::apply(const WindowCommand& command) {
    WindowDevice& window = devices_.host->window();
    const Launch& launch = devices_.launch();
    switch (command.kind) {
    case WindowKind::title: return window.set_title(command.text);
    case WindowKind::icon:
        if (!command.image.empty()) window.set_icon(command.image);
        return;
    case WindowKind::vsync: return window.set_vsync(command.number != 0);
    case WindowKind::frame_cap: {
        const int least = (launch.config.tick_rate - 1) / most_ticks_in_a_capped_frame + 1;
        window.frame_cap = command.number > 0 ? std::max(command.number, least) : 0;
        return;
    }
    case WindowKind::pause_without_focus: devices_.shared.pauses_without_focus = command.number != 0; return;
    case WindowKind::cursor: return window.set_cursor(command.image, command.area.position());
    case WindowKind::cursor_visible:
    case WindowKind::cursor_mode:
        return window.set_cursor_mode(static_cast<CursorMode>(setting(WindowKind::cursor_mode).number),
                                      setting(WindowKind::cursor_visible).number != 0);
    case WindowKind::area: return window.place(command.area);
    case WindowKind::size: return window.place(centred_on(window.area(), command.area.size()));
    case WindowKind::display: {
        const std::vector<DisplayInfo> all = window.displays();
        const Recti screen = all[command.number >= 0 && command.number < std::ssize(all) ? command.number : 0].area;
        const Size size = window.area().size();
        return window.place(centred_on(screen, {std::min(size.w, screen.w), std::min(size.h, screen.h)}));
    }
    case WindowKind::open_url:
        if (!launch.monkey && launch.script.empty()) window.open_url(command.text);
        return;
    }
}

}  // namespace parlor::detail
