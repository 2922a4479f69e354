#include "parlor/engine/context.hpp"

#include "core/fail.hpp"
#include "engine/context_state.hpp"

namespace parlor {
namespace {

constexpr float min_time_scale = 0.01f;
constexpr float max_time_scale = 100;

void check_open(const ContextState& state, std::string_view call) {
    if (!state.gfx) fail("ctx.{}() was called after the engine had closed", call);
}

void check_not_drawing(const ContextState& state, std::string_view call) {
    if (state.drawing) {
        fail("ctx.{}() was called in draw, which may run any number of times per tick; call it in update", call);
    }
}

}  // namespace

ContextState::ContextState(const Config& settled)
    : config(settled),
      input(settled.y_axis),
      random(*settled.seed),
      camera(settled.canvas, settled.y_axis),
      canvas(settled.canvas),
      fullscreen(settled.fullscreen) {}

Graphics& Context::gfx() {
    check_open(state_, "gfx");
    return *state_.gfx;
}

Input& Context::input() { return state_.input; }

const Font& Context::font() {
    check_open(state_, "font");
    if (!state_.font) state_.font = Font::builtin(*state_.gfx);
    return *state_.font;
}

Camera2D& Context::camera() { return state_.camera; }

Random& Context::random() {
    check_not_drawing(state_, "random");
    return state_.random;
}

const Config& Context::config() const { return state_.config; }
Size Context::canvas() const { return state_.canvas; }
YAxis Context::y_axis() const { return state_.config.y_axis; }
float Context::dt() const { return 1 / static_cast<float>(state_.config.tick_rate); }
std::int64_t Context::tick() const { return state_.tick; }
float Context::alpha() const { return state_.drawing ? state_.alpha : 1; }
float Context::time_scale() const { return state_.time_scale; }

void Context::set_time_scale(float scale) {
    check_not_drawing(state_, "set_time_scale");
    if (!(scale >= min_time_scale && scale <= max_time_scale)) {
        fail("ctx.set_time_scale({}): the scale must be from {} to {}; to pause, return early from update", scale,
             min_time_scale, max_time_scale);
    }
    state_.time_scale = scale;
}

bool Context::fullscreen() const { return state_.fullscreen; }

void Context::set_fullscreen(bool fullscreen) {
    check_not_drawing(state_, "set_fullscreen");
    check_open(state_, "set_fullscreen");
    state_.fullscreen = fullscreen;
    state_.host->set_fullscreen(fullscreen);
}

void Context::quit() {
    check_not_drawing(state_, "quit");
    state_.quit = true;
}

void Context::cleanup(std::function<void()> callback) {
    check_not_drawing(state_, "cleanup");
    check_open(state_, "cleanup");
    if (!callback) fail("ctx.cleanup() was given an empty function");
    state_.cleanups.push_back(std::move(callback));
}

void Context::wake() {
    if (!state_.woken.exchange(true) && state_.host) state_.host->wake();
}

}  // namespace parlor
