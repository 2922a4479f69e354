#include "input/player_state.hpp"

#include <algorithm>
#include <cmath>

#include "input/analog_buttons.hpp"

namespace parlor {
namespace {

/// Room for a busy hand, so that a steady game allocates nothing.
constexpr std::size_t usual_controls = 16;

float finite_or_zero(float value) { return std::isfinite(value) ? value : 0; }
float travel_of(float value) { return std::clamp(finite_or_zero(value), -1.0f, 1.0f); }

/// Whether the control is one of the four buttons that the stick's directions act as, on a pad or a phone.
bool is_direction_of(std::string_view stick, const Control& control) {
    if (control.kind() == Control::Kind::remote) {
        const auto is_it = [&](const StickDirection& way) { return control.name().substr(stick.size()) == way.suffix; };
        return control.name().starts_with(stick) && std::ranges::any_of(stick_directions, is_it);
    }
    const std::pair<PadAxis, PadAxis> axes = axes_of(stick);
    return std::ranges::any_of(analog_buttons, [&](const AnalogButton& each) {
        return control == each.button && (each.axis == axes.first || each.axis == axes.second);
    });
}

}  // namespace

// Rounding can leave a normalised vector a hair longer than 1.
Vec2 within_unit_circle(Vec2 v) {
    v = v.limited(1);
    while (v.length_squared() > 1) v *= 1 - 0x1p-23f;
    return v;
}

Vec2 past_dead_zone(Vec2 reading, float dead_zone) {
    const float push = std::min(reading.length(), 1.0f);
    return push > dead_zone ? reading.normalized() * ((push - dead_zone) / (1 - dead_zone)) : Vec2{};
}

Vec2 in_convention(Vec2 direction, YAxis y_axis) {
    // Not -y: the angle of (-1, -0) is a whole turn from that of (-1, 0).
    return y_axis == YAxis::up ? Vec2{direction.x, 0 - direction.y} : direction;
}

PlayerState::PlayerState(const Bindings& bindings, int index) : bindings_(&bindings), index_(index) {
    active_.reserve(usual_controls);
    rebind();
}

void PlayerState::rebind() {
    actions_.resize(bindings_->action_names().size());
    forced_axes_.resize(bindings_->axis_names().size());
    for (std::size_t i = 0; i < actions_.size(); ++i) actions_[i].state.held = is_held(i);
}

void PlayerState::start_tick() {
    text.clear();
    std::erase_if(active_, [](const Active& each) { return !each.state.held; });
    for (Active& each : active_) each.state.start_tick();
    for (Action& action : actions_) action.state.start_tick();
}

void PlayerState::update_actions() {
    for (Active& each : active_) each.is_new = false;
    for (std::size_t i = 0; i < actions_.size(); ++i) actions_[i].state.set(is_held(i));
}

PlayerState::Device& PlayerState::device(DeviceId id) {
    const auto found = std::ranges::find(devices_, id, &Device::id);
    if (found != devices_.end()) return *found;
    devices_.push_back({.id = id});
    devices_.back().held.reserve(usual_controls);
    return devices_.back();
}

void PlayerState::set_control(DeviceId id, const Control& control, bool down) {
    std::vector<Control>& own = device(id).held;
    std::erase(own, control);
    if (down) {
        own.push_back(control);
        last_pressed_ = id;
    }

    const bool is_down =
        std::ranges::any_of(devices_, [&](const Device& each) { return std::ranges::count(each.held, control) > 0; });
    auto active = std::ranges::find(active_, control, &Active::control);
    if (active == active_.end() && !is_down) return;
    if (active == active_.end()) active = active_.insert(active, {control});
    active->is_new = is_down && !active->state.held;
    active->state.set(is_down);
    if (active->is_hidden && !is_down) active_.erase(active);
}

void PlayerState::set_travel(DeviceId id, const Control& control, float travel) {
    const bool was_down = std::ranges::count(device(id).held, control) > 0;
    if (was_down != (travel > (was_down ? release_travel : press_travel))) set_control(id, control, !was_down);
}

void PlayerState::set_pad_axis(DeviceId id, PadAxis axis, float value) {
    if (axis > PadAxis::right_trigger) return;
    device(id).pad_axes[static_cast<std::size_t>(axis)] = travel_of(value);
    for (const AnalogButton& analog : analog_buttons) {
        if (analog.axis == axis) set_travel(id, analog.button, travel_of(value) * analog.sign);
    }
}

void PlayerState::set_stick(DeviceId id, const std::string& name, Vec2 value) {
    value = {travel_of(value.x), travel_of(value.y)};
    auto& sticks = device(id).sticks;
    std::erase_if(sticks, [&](const auto& each) { return each.first == name; });
    if (value != Vec2{}) sticks.emplace_back(name, value);
    for (const StickDirection& direction : stick_directions)
        set_travel(id, direction.of(name), dot(value, direction.way));
}

void PlayerState::force_axis(std::size_t axis, Vec2 value) {
    forced_axes_[axis] = within_unit_circle({finite_or_zero(value.x), finite_or_zero(value.y)});
}

void PlayerState::release(DeviceId id) {
    const auto found = std::ranges::find(devices_, id, &Device::id);
    if (found == devices_.end()) return;
    for (const Control& control : std::vector(found->held)) set_control(id, control, false);
    devices_.erase(found);
}

void PlayerState::release_local_devices() {
    for (std::size_t at = devices_.size(); at-- > 0;) {
        if (devices_[at].id.bus != DeviceId::Bus::remote) release(devices_[at].id);
    }
}

std::optional<Control> PlayerState::take_press() {
    const auto found = std::ranges::find(active_, true, &Active::is_new);
    if (found == active_.end()) return std::nullopt;
    found->is_hidden = true;
    return found->control;
}

Switch PlayerState::control(const Control& control) const {
    const auto found = std::ranges::find(active_, control, &Active::control);
    return found == active_.end() || found->is_hidden ? Switch{} : found->state;
}

std::vector<Control> PlayerState::held() const {
    std::vector<Control> controls;
    for (const Active& each : active_) {
        if (each.state.down() && !each.is_hidden) controls.push_back(each.control);
    }
    return controls;
}

bool PlayerState::is_held(std::size_t action) const {
    if (bindings_->are_applied_elsewhere) return actions_[action].forced;
    return actions_[action].forced || std::ranges::any_of(bindings_->controls(action, index_),
                                                          [&](const Control& bound) { return control(bound).held; });
}

bool PlayerState::is_only_held_by(std::size_t action, std::string_view stick) const {
    if (stick.empty() || actions_[action].forced) return false;
    bool is_held_by_stick = false;
    for (const Control& bound : bindings_->controls(action, index_)) {
        if (!control(bound).down()) continue;
        if (!is_direction_of(stick, bound)) return false;
        is_held_by_stick = true;
    }
    return is_held_by_stick;
}

Vec2 PlayerState::axis(std::size_t index, YAxis y_axis, bool is_raw) const {
    if (forced_axes_[index] != Vec2{}) return forced_axes_[index];
    const Bindings::Axis* binding = bindings_->axis(index, index_);
    if (binding == nullptr) return {};

    const float dead_zone = is_raw ? 0 : binding->dead_zone;
    Vec2 value = binding->stick.empty() ? Vec2{} : past_dead_zone(stick(binding->stick, dead_zone), dead_zone);
    if (value == Vec2{}) {
        const auto amount = [&](std::optional<std::size_t> at) {
            return at && action(*at).down() && !is_only_held_by(*at, binding->stick) ? 1.0f : 0.0f;
        };
        value = {amount(binding->right) - amount(binding->left), amount(binding->down) - amount(binding->up)};
    }
    return within_unit_circle(in_convention(value, y_axis));
}

bool PlayerState::is_analog(std::size_t index) const {
    const Bindings::Axis* binding = bindings_->axis(index, index_);
    return forced_axes_[index] != Vec2{} ||
           (binding != nullptr && !binding->stick.empty() &&
            past_dead_zone(stick(binding->stick, binding->dead_zone), binding->dead_zone) != Vec2{});
}

Vec2 PlayerState::stick(std::string_view name, float dead_zone) const {
    const auto [x, y] = axes_of(name);
    Vec2 farthest;
    for (const Device& each : devices_) {
        for (const auto& [own_name, value] : each.sticks) {
            if (own_name == name && value.length() > dead_zone) return value;
        }
        const Vec2 pad{each.pad_axes[static_cast<std::size_t>(x)], each.pad_axes[static_cast<std::size_t>(y)]};
        if (pad.length_squared() > farthest.length_squared()) farthest = pad;
    }
    return farthest;
}

float PlayerState::pad_axis(PadAxis axis) const {
    float farthest = 0;
    for (const Device& each : devices_) {
        const float value = each.pad_axes.at(static_cast<std::size_t>(axis));
        if (std::abs(value) > std::abs(farthest)) farthest = value;
    }
    return farthest;
}

}  // namespace parlor
