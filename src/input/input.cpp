#include "parlor/input/input.hpp"

#include <algorithm>

#include "input/input_state.hpp"

namespace parlor {
namespace {

Switch action_of(const InputState& state, int player, std::string_view name) {
    return state.player(player).action(state.bindings.action_index(name));
}

}  // namespace

bool PlayerInput::down(std::string_view action) const { return action_of(*state_, player_, action).down(); }
bool PlayerInput::pressed(std::string_view action) const { return action_of(*state_, player_, action).pressed; }
bool PlayerInput::released(std::string_view action) const { return action_of(*state_, player_, action).released; }

Vec2 PlayerInput::axis(std::string_view name) const {
    return state_->player(player_).axis(state_->bindings.axis_index(name), state_->y_axis);
}

Vec2 PlayerInput::raw_axis(std::string_view name) const {
    return state_->player(player_).axis(state_->bindings.axis_index(name), state_->y_axis, true);
}

bool PlayerInput::down(Control control) const { return state_->player(player_).control(control).down(); }
bool PlayerInput::pressed(Control control) const { return state_->player(player_).control(control).pressed; }
bool PlayerInput::released(Control control) const { return state_->player(player_).control(control).released; }
bool PlayerInput::has_pad() const { return state_->player(player_).pad.has_value(); }
const PadAbilities& PlayerInput::pad_abilities() const { return state_->player(player_).pad_abilities; }
float PlayerInput::pad_axis(PadAxis axis) const { return state_->player(player_).pad_axis(axis); }

// Input owns the state that its base, and every other PlayerInput, only views.
Input::Input(YAxis y_axis) : PlayerInput(new InputState(y_axis), 0) {}
Input::~Input() { delete state_; }

InputState& InputState::of(const Input& input) { return *input.state_; }

PlayerInput Input::player(int index) const {
    check_player(index);
    return {state_, index};
}

int Input::player_count() const { return state_->player_count(); }
Vec2 Input::pointer() const { return state_->pointer; }
Vec2 Input::wheel() const { return state_->wheel; }
std::span<const Finger> Input::fingers() const { return state_->fingers; }
std::string_view Input::text() const { return state_->text; }
const CompositionEvent& Input::composition() const { return state_->composition; }
bool Input::focused() const { return state_->focused; }
std::span<const Event> Input::events() const { return state_->events; }

std::string_view Input::key_label(Key key) const {
    const std::string& label = state_->key_labels[static_cast<std::size_t>(key)];
    return label.empty() ? key_name(key) : label;
}

void Input::bind(std::string_view action, std::vector<Control> controls) {
    state_->bindings.bind(action, std::move(controls));
    state_->rebind();
}

void Input::bind_axis(std::string_view name, const AxisBinding& binding) {
    state_->bindings.bind_axis(name, binding);
    state_->rebind();
}

const std::vector<Control>& Input::bindings(std::string_view action) const {
    return state_->bindings.controls(state_->bindings.action_index(action));
}

bool Input::has_axis(std::string_view name) const { return std::ranges::count(axis_names(), name) > 0; }
const std::vector<std::string>& Input::action_names() const { return state_->bindings.action_names(); }
const std::vector<std::string>& Input::axis_names() const { return state_->bindings.axis_names(); }
void Input::advance(std::span<const Event> events) { state_->advance(events); }

}  // namespace parlor
