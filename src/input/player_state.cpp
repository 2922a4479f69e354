#include "input/player_state.hpp"

#include <algorithm>
#include <cmath>

#include "input/analog_buttons.hpp"

namespace parlor {
namespace {

float finite_or_zero(float value) { return std::isfinite(value) ? value : 0; }

/// Rounding can leave a normalised vector a hair longer than 1.
Vec2 within_unit_circle(Vec2 v) {
    v = v.limited(1);
    while (v.length_squared() > 1) v *= 1 - 0x1p-23f;
    return v;
}

}  // namespace

PlayerState::PlayerState(const Bindings& bindings) : bindings_(&bindings) { rebind(); }

void PlayerState::rebind() {
    actions_.resize(bindings_->action_names().size());
    forced_axes_.resize(bindings_->axis_names().size());
    for (std::size_t i = 0; i < actions_.size(); ++i) actions_[i].state.held = is_held(i);
}

void PlayerState::forget_edges() {
    for (Switch& control : controls_) control = {.held = control.held};
    for (Action& action : actions_) action.state = {.held = action.state.held};
}

void PlayerState::set_control(Control control, bool down) {
    controls_[control.index()].set(down);
    update_actions();
}

void PlayerState::set_pad_axis(PadAxis axis, float value) {
    value = std::clamp(finite_or_zero(value), -1.0f, 1.0f);
    for (const AnalogButton& analog : analog_buttons) {
        if (analog.axis != axis) continue;
        pad_axes_[static_cast<std::size_t>(axis)] = value;
        Switch& button = controls_[Control(analog.button).index()];
        button.set(value * analog.sign > (button.held ? release_travel : press_travel));
    }
    update_actions();
}

void PlayerState::force_action(std::size_t action, bool down) {
    actions_[action].forced = down;
    update_actions();
}

void PlayerState::force_axis(std::size_t axis, Vec2 value) {
    forced_axes_[axis] = within_unit_circle({finite_or_zero(value.x), finite_or_zero(value.y)});
}

void PlayerState::release_pad() {
    for (int i = Control(PadButton{}).index(); i < Control::count; ++i) controls_[i].set(false);
    pad_axes_ = {};
    update_actions();
}

void PlayerState::release_devices() {
    for (Switch& control : controls_) control.set(false);
    release_pad();
}

Vec2 PlayerState::axis(std::size_t index, YAxis y_axis, bool is_raw) const {
    if (forced_axes_[index] != Vec2{}) return forced_axes_[index];

    const Bindings::Axis& binding = bindings_->axis(index);
    const auto amount = [&](std::optional<std::size_t> at) { return at && action(*at).down() ? 1.0f : 0.0f; };
    Vec2 value = stick(binding.stick, is_raw ? 0 : binding.dead_zone);
    if (value == Vec2{}) {
        value = {amount(binding.right) - amount(binding.left), amount(binding.down) - amount(binding.up)};
    }
    // Not -y: the angle of (-1, -0) is a whole turn from that of (-1, 0).
    if (y_axis == YAxis::up) value.y = 0 - value.y;
    return within_unit_circle(value);
}

float PlayerState::pad_axis(PadAxis axis) const { return pad_axes_.at(static_cast<std::size_t>(axis)); }

bool PlayerState::is_held(std::size_t action) const {
    return actions_[action].forced ||
           std::ranges::any_of(bindings_->controls(action), [&](Control bound) { return control(bound).held; });
}

void PlayerState::update_actions() {
    for (std::size_t i = 0; i < actions_.size(); ++i) actions_[i].state.set(is_held(i));
}

Vec2 PlayerState::stick(Stick which, float dead_zone) const {
    if (which == Stick::none) return {};
    const Vec2 raw = which == Stick::left ? Vec2{pad_axis(PadAxis::left_x), pad_axis(PadAxis::left_y)}
                                          : Vec2{pad_axis(PadAxis::right_x), pad_axis(PadAxis::right_y)};
    const float push = std::min(raw.length(), 1.0f);
    return push > dead_zone ? raw.normalized() * ((push - dead_zone) / (1 - dead_zone)) : Vec2{};
}

}  // namespace parlor
