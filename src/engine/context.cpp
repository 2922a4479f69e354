#include "parlor/engine/context.hpp"

#include <xxhash.h>

#include "core/fail.hpp"
#include "engine/loop/online.hpp"
#include "engine/loop/runtime.hpp"
#include "input/input_state.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

namespace {

constexpr float max_rumble_seconds = 10;

void go_online(Devices& devices, const char* call, OnlineRequest request) {
    devices.check_may_change(call);
    // Nobody means a monkey that has found the button to open a connection.
    if (devices.is_online() || devices.is_replaying() || devices.launch().monkey) return;
    if (make_online_session == nullptr)
        fail("{} needs target_link_libraries(my_game PRIVATE parlor::online) in CMakeLists.txt", call);
    devices.emit(std::move(request));
}

}  // namespace

Simulation& detail::simulation_of(Context& context) { return context.simulation_; }
Services& detail::services_of(Context& context) { return context.devices_; }

Graphics& Context::gfx() {
    devices_.check_open("ctx.gfx()");
    return *devices_.gfx;
}

Input& Context::input() { return simulation_.input; }

const Font& Context::font() {
    devices_.check_open("ctx.font()");
    return devices_.font();
}

Ui& Context::ui() {
    if (!devices_.overlays) fail("ctx.ui() was called after the engine had closed");
    if (!simulation_.ui) {
        devices_.guard().check("ctx.ui()");
        devices_.overlays->start_ui();
    }
    return simulation_.ui->ui;
}

Console& Context::console() { return devices_.console.console; }

Camera2D& Context::camera() { return simulation_.camera; }

Random& Context::random() {
    simulation_.shared.guard.check("ctx.random()");
    return simulation_.random;
}

const Config& Context::config() const { return devices_.launch().config; }
Size Context::canvas() const { return simulation_.canvas; }
YAxis Context::y_axis() const { return config().y_axis; }

const std::string& Context::language() const {
    const bool is_drawing = *simulation_.shared.phase == Phase::draw;
    return is_drawing && !devices_.shared.local_language.empty() ? devices_.shared.local_language
                                                                 : simulation_.shared.language();
}

float Context::dt() const { return simulation_.dt; }
std::int64_t Context::tick() const { return simulation_.tick; }
float Context::alpha() const { return *simulation_.shared.phase == Phase::draw ? devices_.alpha : 1; }
float Context::time_scale() const { return simulation_.shared.time_scale; }

void Context::set_time_scale(float scale) {
    simulation_.shared.guard.check("ctx.set_time_scale()");
    simulation_.shared.set_time_scale(scale);
}

bool Context::fullscreen() const {
    const bool is_drawing = *simulation_.shared.phase == Phase::draw;
    return is_drawing ? devices_.shared.local_fullscreen.value_or(simulation_.fullscreen) : simulation_.fullscreen;
}

void Context::set_fullscreen(bool fullscreen, int player) {
    devices_.check_may_change("ctx.set_fullscreen()");
    if (player != no_player) check_player(player);
    // The settings that `init` finds on this machine are tried out on a simulation that is then thrown away.
    if (!is_online() || devices_.is_in_init()) simulation_.fullscreen = fullscreen;
    devices_.emit(SetFullscreen{fullscreen, player});
}

std::string Context::clipboard() {
    devices_.check_may_change("ctx.clipboard()");
    return devices_.clipboard(false);
}

void Context::set_clipboard(const std::string& text, int player) {
    devices_.check_may_change("ctx.set_clipboard()");
    if (player != no_player) check_player(player);
    devices_.emit(SetClipboard{text, player});
}

void Context::open_lobby() { go_online(devices_, "ctx.open_lobby()", {}); }
void Context::host_match(std::string_view relay) {
    go_online(devices_, "ctx.host_match()",
              {OnlineRequest::Kind::host, std::string(relay.empty() ? config().relay : relay)});
}
void Context::join_match(std::string_view link) {
    go_online(devices_, "ctx.join_match()", {OnlineRequest::Kind::join, std::string(link)});
}
bool Context::is_online() const { return devices_.is_online(); }

bool Context::is_local(int player) const {
    check_player(player);
    if (*simulation_.shared.phase != Phase::draw)
        fail("ctx.is_local() is only for draw, since update must get the same answers on every machine");
    return devices_.local_index_of(player).has_value();
}

void Context::rewind(int ticks) {
    simulation_.shared.guard.check("ctx.rewind()");
    if (config().rewind_seconds == 0) fail("ctx.rewind() has no past to go back to; set Config::rewind_seconds");
    if (ticks < 0) fail("ctx.rewind({}): the number of ticks cannot be negative", ticks);
    if (!is_online()) simulation_.shared.rewind.ticks = ticks;
}

int Context::rewindable_ticks() const { return simulation_.shared.rewind.available_ticks; }

void Context::clear_rewind_history() {
    simulation_.shared.guard.check("ctx.clear_rewind_history()");
    simulation_.shared.rewind.clears_history = true;
}

void Context::keep_bytes(std::span<std::byte> member) {
    if (*simulation_.shared.phase != Phase::init) fail("ctx.keep_through_rewind() must be called in init");
    const Game* game = simulation_.shared.first_game;
    if (game == nullptr || !bytes_of_object(*game).contains(member.data()))
        fail("ctx.keep_through_rewind() takes only a member of the game object, since a rewind may destroy any other");
    simulation_.shared.rewind.kept.push_back(member);
}

void Context::rumble(int player) { rumble(player, {}); }

void Context::rumble(int player, const Rumble& rumble) {
    devices_.check_may_change("ctx.rumble()");
    check_player(player);
    const auto within = [](float value, float most) { return value > 0 ? std::min(value, most) : 0; };
    const Rumble limited{within(rumble.seconds, max_rumble_seconds), within(rumble.low, 1), within(rumble.high, 1)};
    devices_.emit(RumblePlayer{player, limited});
}

void Context::watch_value(std::string_view name, const WatchedValue& value) {
    simulation_.shared.guard.check("ctx.watch()");
    if (*simulation_.shared.phase == Phase::init)
        fail("ctx.watch(\"{}\") was called in init; it takes a value, not a variable, so call it in update", name);
    simulation_.shared.watches.set(name, value);
}

void Context::note_asset(std::string_view name, std::span<const std::uint8_t> content) {
    devices_.guard().check("ctx.note_asset()");
    if (devices_.shared.journal.is_active())
        devices_.note_file(std::string(name), XXH64(content.data(), content.size(), 0));
}

ChildWindow Context::open_window(const WindowConfig& config, Callbacks game) {
    devices_.check_may_change("ctx.open_window()");
    return devices_.shared.windows.open(simulation_.window, config, std::move(game));
}

ChildWindow Context::open_window(const WindowConfig& config, Game& game) {
    return open_window(config, callbacks_of(game));
}

void Context::quit() {
    simulation_.shared.guard.check("ctx.quit()");
    simulation_.has_quit = true;
    if (simulation_.window != 0) return devices_.shared.windows.mark_for_closing(simulation_.window);
    simulation_.shared.watches.set(quit_watch, simulation_.tick);
}

void Context::cleanup(std::function<void()> callback) {
    devices_.check_may_change("ctx.cleanup()");
    if (!callback) fail("ctx.cleanup() was given an empty function");
    simulation_.cleanups.push_back(std::move(callback));
}

void Context::wake() { devices_.wake(); }

}  // namespace parlor
