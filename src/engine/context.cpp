#include "parlor/engine/context.hpp"

#include <xxhash.h>

#include "core/fail.hpp"
#include "engine/context_state.hpp"
#include "input/input_state.hpp"
#include "text/font_data.hpp"

namespace parlor {
namespace {

constexpr float min_time_scale = 0.01f;
constexpr float max_time_scale = 100;
constexpr float max_rumble_seconds = 10;

template <typename Value>
void watch_in(ContextState& state, std::string_view name, Value value) {
    state.check_not_drawing("watch");
    if (state.phase == Phase::init) {
        fail("ctx.watch(\"{}\") was called in init; it takes a value, not a variable, so call it in update", name);
    }
    state.journal.watches.set(name, value);
}

}  // namespace

ContextState::ContextState(const Launch& settled, ContextState* opener, int number)
    : launch(settled),
      window_number(number),
      root(opener != nullptr ? opener->root : *this),
      input(settled.config.y_axis, settled.config.tick_rate),
      random(*settled.config.seed),
      camera(settled.config.canvas, settled.config.y_axis),
      canvas(settled.config.canvas),
      fullscreen(settled.replay && opener == nullptr ? settled.replay->header.fullscreen : settled.config.fullscreen) {
    guard.protect(input);
    guard.protect(random);
    guard.protect(camera);
    InputState::of(input).typing_observer = &journal.redactor;
    InputState::of(input).language = [this]() -> std::string_view { return current_language(); };
}

ContextState& ContextState::of(Context& context) { return context.state_; }

void ContextState::check_open(std::string_view call) const {
    if (!gfx) fail("ctx.{}() was called after the engine had closed", call);
}

void ContextState::check_not_drawing(std::string_view call) const {
    if (guard.is_drawing()) detail::DrawGuard::refuse(fmt::format("ctx.{}()", call).c_str());
}

void ContextState::check_may_change(std::string_view call) const {
    if (!gfx) fail("{} was called after the engine had closed", call);
    if (guard.is_drawing())
        fail("{} is not for draw, which may run any number of times per tick; do it in update", call);
}

Graphics& Context::gfx() {
    state_.check_open("gfx");
    return *state_.gfx;
}

Input& Context::input() { return state_.input; }

const Font& Context::font() {
    state_.check_open("font");
    if (!state_.font) {
        state_.font = Font::builtin(*state_.gfx);
        detail::FontData::of(*state_.font).is_permanent = true;
    }
    return *state_.font;
}

Ui& Context::ui() {
    if (!state_.overlays) fail("ctx.ui() was called after the engine had closed");
    return state_.overlays->ui();
}

Console& Context::console() { return state_.console.console; }

Camera2D& Context::camera() { return state_.camera; }

Random& Context::random() {
    state_.check_not_drawing("random");
    return state_.random;
}

const Config& Context::config() const { return state_.launch.config; }
Size Context::canvas() const { return state_.canvas; }
YAxis Context::y_axis() const { return state_.launch.config.y_axis; }
const std::string& Context::language() const { return state_.current_language(); }

float Context::dt() const { return 1 / static_cast<float>(state_.launch.config.tick_rate); }
std::int64_t Context::tick() const { return state_.tick; }
float Context::alpha() const { return state_.phase == Phase::draw ? state_.alpha : 1; }
float Context::time_scale() const { return state_.root.time_scale; }

void Context::set_time_scale(float scale) {
    state_.check_not_drawing("set_time_scale");
    if (!(scale >= min_time_scale && scale <= max_time_scale)) {
        fail("ctx.set_time_scale({}): the scale must be from {} to {}; to pause, return early from update", scale,
             min_time_scale, max_time_scale);
    }
    state_.root.time_scale = scale;
}

bool Context::fullscreen() const { return state_.fullscreen; }

void Context::set_fullscreen(bool fullscreen) {
    state_.check_not_drawing("set_fullscreen");
    state_.check_open("set_fullscreen");
    state_.fullscreen = fullscreen;
    if (!state_.journal.is_playing()) state_.host->set_fullscreen(fullscreen);
}

std::string Context::clipboard() {
    state_.check_not_drawing("clipboard");
    state_.check_open("clipboard");
    return state_.journal.ask("clipboard", [&] { return state_.journal.is_playing() ? "" : state_.host->clipboard(); });
}

void Context::set_clipboard(const std::string& text) {
    state_.check_not_drawing("set_clipboard");
    state_.check_open("set_clipboard");
    if (!state_.journal.is_playing()) state_.host->set_clipboard(text);
}

void Context::rumble(int player) { rumble(player, {}); }

void Context::rumble(int player, const Rumble& rumble) {
    state_.check_not_drawing("rumble");
    state_.check_open("rumble");
    check_player(player);
    if (state_.journal.is_playing()) return;
    const auto within = [](float value, float most) { return value > 0 ? std::min(value, most) : 0; };
    const Rumble limited{within(rumble.seconds, max_rumble_seconds), within(rumble.low, 1), within(rumble.high, 1)};
    for (const Roster::Member& device : InputState::of(state_.input).roster.members()) {
        if (device.player != player || !device.is_connected) continue;
        if (device.kind == Roster::Kind::pad) state_.host->rumble(device.id.number, limited);
        if (device.kind != Roster::Kind::phone) continue;
        for (const auto& listener : state_.listeners) listener->rumble(device.id.number, limited);
    }
}

void Context::watch_value(std::string_view name, std::int64_t value) { watch_in(state_, name, value); }
void Context::watch_value(std::string_view name, float value) { watch_in(state_, name, value); }
void Context::watch_value(std::string_view name, double value) { watch_in(state_, name, value); }
void Context::watch_value(std::string_view name, Vec2 value) { watch_in(state_, name, value); }
void Context::watch_value(std::string_view name, std::string_view value) { watch_in(state_, name, value); }

void Context::note_asset(std::string_view name, std::span<const std::uint8_t> content) {
    state_.check_not_drawing("note_asset");
    if (state_.journal.is_active()) state_.journal.note({std::string(name), XXH64(content.data(), content.size(), 0)});
}

void Context::quit() {
    state_.check_not_drawing("quit");
    state_.quit = true;
    if (state_.window_number != 0) return state_.root.windows.mark_for_closing(state_.window_number);
    state_.journal.watches.set(quit_watch, state_.tick);
}

void Context::cleanup(std::function<void()> callback) {
    state_.check_not_drawing("cleanup");
    state_.check_open("cleanup");
    if (!callback) fail("ctx.cleanup() was given an empty function");
    state_.cleanups.push_back(std::move(callback));
}

void Context::wake() {
    if (!state_.woken.exchange(true) && state_.host) state_.host->wake();
}

}  // namespace parlor
