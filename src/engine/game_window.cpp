#include "parlor/engine/game_window.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/json_text.hpp"
#include "core/strings/utf8.hpp"
#include "engine/subsystems/window.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
namespace {

using detail::WindowCommand;

constexpr std::size_t longest_url = 8000;
constexpr int highest_frame_cap = 1000;
/// A window's position is kept within this, so that no sum overflows.
constexpr int farthest_position = 1'000'000;

detail::Devices& devices_of(Context& context) { return static_cast<detail::Devices&>(detail::services_of(context)); }

detail::WindowSubsystem& window_subsystem(Context& context) {
    detail::Devices& devices = devices_of(context);
    return devices.subsystems("ctx.window()").use<detail::WindowSubsystem>(devices, detail::simulation_of(context));
}

void command_window(Context& context, int player, WindowCommand command) {
    devices_of(context).check_may_change("A function of ctx.window() that changes it");
    command.player = player;
    window_subsystem(context).request(std::move(command));
}

/// Reads a part of what the game knows of the desktop, which may have come from a damaged replay.
template <typename Read>
auto read_desktop(Context& context, Read read) try {
    return read(parse_json(window_subsystem(context).desktop()));
} catch (const Json::exception& error) {
    fail("the replay's description of the desktop cannot be read: {}", printable(error.what()));
}

Recti area_in(const Json& numbers) { return {numbers.at(0), numbers.at(1), numbers.at(2), numbers.at(3)}; }

void check_sides(const char* call, Size size, int least, int most) {
    if (std::min(size.w, size.h) < least || std::max(size.w, size.h) > most)
        fail("ctx.window().{}(): the size is {}x{}; each side must be from {} to {}", call, size.w, size.h, least,
             most);
}

}  // namespace

GameWindow Context::window(int player) {
    if (player != detail::no_player) check_player(player);
    return {*this, player};
}

void GameWindow::set_title(std::string_view title) const {
    command_window(*context_, player_, {.kind = WindowCommand::Kind::title, .text = std::string(title)});
}

void GameWindow::set_icon(const Image& icon) const {
    check_sides("set_icon", icon.size(), 1, max_icon_side);
    command_window(*context_, player_, {.kind = WindowCommand::Kind::icon, .image = icon});
}

Recti GameWindow::area() const {
    return read_desktop(*context_, [](const Json& desktop) { return area_in(desktop.at("area")); });
}

void GameWindow::set_area(Recti area) const {
    // It has often come from a save, which a player may have edited.
    const auto within_reach = [](int position) { return std::clamp(position, -farthest_position, farthest_position); };
    const auto side = [](int length, int usual) {
        return length > 0 ? std::min(length, detail::max_canvas_side) : usual;
    };
    const Size usual = context_->config().window;
    command_window(
        *context_, player_,
        {.kind = WindowCommand::Kind::area,
         .area = {within_reach(area.x), within_reach(area.y), side(area.w, usual.w), side(area.h, usual.h)}});
}

void GameWindow::set_size(Size size) const {
    check_sides("set_size", size, 1, detail::max_canvas_side);
    command_window(*context_, player_, {.kind = WindowCommand::Kind::size, .area = Recti::of(size)});
}

std::vector<DisplayInfo> GameWindow::displays() const {
    return read_desktop(*context_, [](const Json& desktop) {
        std::vector<DisplayInfo> all;
        for (const Json& each : desktop.at("displays")) {
            all.push_back({.name = each.at("name"), .area = area_in(each.at("area")), .refresh_rate = each.at("rate")});
            for (const Json& size : each.at("sizes")) all.back().sizes.push_back({size.at(0), size.at(1)});
        }
        return all;
    });
}

int GameWindow::display() const {
    return read_desktop(*context_, [](const Json& desktop) {
        const int index = desktop.at("display");
        std::ignore = desktop.at("displays").at(index);
        return index;
    });
}

void GameWindow::set_display(int index) const {
    command_window(*context_, player_, {WindowCommand::Kind::display, index});
}

void GameWindow::set_vsync(bool is_on) const {
    command_window(*context_, player_, {WindowCommand::Kind::vsync, is_on ? 1 : 0});
}

void GameWindow::set_frame_cap(int frames_a_second) const {
    if (frames_a_second < 0 || frames_a_second > highest_frame_cap)
        fail("ctx.window().set_frame_cap({}): the cap must be from 0 to {}", frames_a_second, highest_frame_cap);
    command_window(*context_, player_, {WindowCommand::Kind::frame_cap, frames_a_second});
}

void GameWindow::set_pause_without_focus(bool pauses) const {
    command_window(*context_, player_, {WindowCommand::Kind::pause_without_focus, pauses ? 1 : 0});
}

void GameWindow::set_cursor_visible(bool is_visible) const {
    command_window(*context_, player_, {WindowCommand::Kind::cursor_visible, is_visible ? 1 : 0});
}

void GameWindow::set_cursor(const Image& picture, Vec2i hotspot) const {
    check_sides("set_cursor", picture.size(), 0, max_cursor_side);
    if (!picture.empty() && !picture.contains(hotspot.x, hotspot.y)) {
        fail("ctx.window().set_cursor(): the hotspot ({}, {}) is outside the picture, which is {}x{}", hotspot.x,
             hotspot.y, picture.width(), picture.height());
    }
    command_window(*context_, player_,
                   {.kind = WindowCommand::Kind::cursor, .area = {hotspot.x, hotspot.y, 0, 0}, .image = picture});
}

void GameWindow::set_cursor_mode(CursorMode mode) const {
    command_window(*context_, player_, {WindowCommand::Kind::cursor_mode, static_cast<int>(mode)});
}

void GameWindow::open_url(std::string_view url) const {
    const std::string start = ascii_lower(url.substr(0, 8));
    const bool is_web_page = start.starts_with("http://") || start.starts_with("https://");
    // Each of these could end the URL early, on its way through the system's launcher.
    const auto is_unsafe = [](unsigned char byte) {
        return byte <= ' ' || byte == 0x7f || byte == '"' || byte == '\\';
    };
    if (!is_web_page || url.size() > longest_url || std::ranges::any_of(url, is_unsafe)) {
        fail(
            "ctx.window().open_url(\"{}\"): it must start with http:// or https://, have at most {} bytes, and have "
            "any space, "
            "quote, backslash or control character percent-encoded",
            printable(url), longest_url);
    }
    command_window(*context_, player_, {.kind = WindowCommand::Kind::open_url, .text = std::string(url)});
}

std::uintptr_t GameWindow::native_handle() const {
    detail::Devices& devices = devices_of(*context_);
    devices.check_open("ctx.window().native_handle()");
    return devices.host->window().native_handle();
}

}  // namespace parlor
