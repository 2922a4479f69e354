#include "parlor/input/player.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "input/input_state.hpp"
#include "parlor/core/math.hpp"

namespace parlor {
namespace {

Switch action_of(const InputState& state, int player, std::string_view name) {
    return state.player(player).action(state.bindings.action_index(name));
}

Switch control_of(const InputState& state, int player, const Control& control) {
    if (state.is_online() && control.kind() != Control::Kind::mouse) {
        state.note_raw_control(control);
        return {};
    }
    if (control.kind() == Control::Kind::key) state.note_key_read(static_cast<Key>(control.code()));
    return state.player(player).control(control);
}

float seconds_of(const InputState& state, Switch held) {
    return static_cast<float>(held.ticks) / static_cast<float>(state.tick_rate);
}

}  // namespace

int PlayerInput::id() const { return state_->roster.id_of(player_); }

bool PlayerInput::has_pad() const {
    const Roster::Member* seat = state_->roster.find(player_, Roster::Kind::online);
    return seat != nullptr ? seat->has_pad : state_->roster.find(player_, Roster::Kind::pad) != nullptr;
}

bool PlayerInput::has_phone() const {
    const Roster::Member* seat = state_->roster.find(player_, Roster::Kind::online);
    return seat != nullptr ? seat->has_phone : state_->roster.find(player_, Roster::Kind::phone) != nullptr;
}

bool PlayerInput::has_tv_remote() const { return state_->roster.find(player_, Roster::Kind::tv_remote) != nullptr; }

bool PlayerInput::is_away() const {
    const Roster::Member* device =
        state_->roster.find(player_, state_->is_online() ? Roster::Kind::online : Roster::Kind::phone);
    return device != nullptr && device->is_away;
}

Vec2 PlayerInput::pointer() const { return state_->is_online() ? state_->player(player_).pointer : state_->pointer; }

std::string_view PlayerInput::text() const {
    state_->ask_for_text();
    return state_->player(player_).text;
}

bool PlayerInput::down(std::string_view action) const { return action_of(*state_, player_, action).down(); }
bool PlayerInput::pressed(std::string_view action) const { return action_of(*state_, player_, action).pressed; }
bool PlayerInput::released(std::string_view action) const { return action_of(*state_, player_, action).released; }

bool PlayerInput::repeated(std::string_view action, float delay, float interval) const {
    if (!(delay >= 0 && interval >= 0))
        fail("repeated: the delay is {} and the interval {}; both must be 0 or more", delay, interval);
    const Switch held = action_of(*state_, player_, action);
    const auto in_ticks = [&](float seconds) {
        return std::max(math::round_to_int(seconds * static_cast<float>(state_->tick_rate)), 1);
    };
    const auto overdue = held.ticks - in_ticks(delay);
    return held.pressed || (held.down() && overdue >= 0 && overdue % in_ticks(interval) == 0);
}

float PlayerInput::held_time(std::string_view action) const {
    return seconds_of(*state_, action_of(*state_, player_, action));
}

Vec2 PlayerInput::axis(std::string_view name) const {
    return state_->player(player_).axis(state_->bindings.axis_index(name), state_->y_axis);
}

Vec2 PlayerInput::raw_axis(std::string_view name) const {
    return state_->player(player_).axis(state_->bindings.axis_index(name), state_->y_axis, true);
}

const std::vector<Control>& PlayerInput::bindings(std::string_view action) const {
    return state_->bindings.controls(state_->bindings.action_index(action), player_);
}

bool PlayerInput::has_axis(std::string_view name) const { return state_->bindings.axis(name, player_) != nullptr; }

std::string PlayerInput::label(std::string_view name) const {
    const std::string_view label = state_->bindings.label(name, player_);
    return std::string(label.empty() ? name : label);
}

bool PlayerInput::down(const Control& control) const { return control_of(*state_, player_, control).down(); }
bool PlayerInput::pressed(const Control& control) const { return control_of(*state_, player_, control).pressed; }
bool PlayerInput::released(const Control& control) const { return control_of(*state_, player_, control).released; }

float PlayerInput::held_time(const Control& control) const {
    return seconds_of(*state_, control_of(*state_, player_, control));
}

std::vector<Control> PlayerInput::held() const {
    state_->note_key_read();
    return state_->player(player_).held();
}

Vec2 PlayerInput::stick(std::string_view name) const {
    return in_convention(state_->player(player_).stick(name), state_->y_axis);
}

Vec2 PlayerInput::dpad() const {
    const auto amount = [this](PadButton button, Key key, const char* name) {
        return down(button) || down(key) || down(RemoteButton{name}) ? 1.0f : 0.0f;
    };
    const Vec2 direction{
        amount(PadButton::dpad_right, Key::right, "right") - amount(PadButton::dpad_left, Key::left, "left"),
        amount(PadButton::dpad_down, Key::down, "down") - amount(PadButton::dpad_up, Key::up, "up")};
    return in_convention(direction, state_->y_axis);
}

const PadAbilities& PlayerInput::pad_abilities() const {
    static const PadAbilities nothing{.buttons = 0, .axes = 0};
    const Roster::Member* pad = state_->roster.find(player_, Roster::Kind::pad);
    return pad != nullptr ? pad->abilities : nothing;
}

float PlayerInput::pad_axis(PadAxis axis) const { return state_->player(player_).pad_axis(axis); }

std::optional<std::string> PlayerInput::answer() const {
    std::optional<std::string> latest;
    for (const auto& [player, letter] : state_->mail) {
        if (player == player_ && letter.kind == RemoteTextEvent::Kind::answer) latest = letter.text;
    }
    return latest;
}

}  // namespace parlor
