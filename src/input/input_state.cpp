#include "input/input_state.hpp"

#include <algorithm>

#include "core/fail.hpp"

namespace parlor {

void check_player(int index) {
    if (index < 0 || index >= Input::max_players) {
        fail("there is no player {}; players go from 0 to {}", index, Input::max_players - 1);
    }
}

InputState::InputState(YAxis world_y_axis) : y_axis(world_y_axis), absent_(bindings) { join(0); }

void InputState::advance(std::span<const Event> new_events) {
    for (PlayerState& state : players_) state.forget_edges();
    std::erase_if(fingers, [](const Finger& finger) { return finger.released; });
    for (Finger& finger : fingers) finger.pressed = false;
    wheel = {};
    text.clear();

    events.assign(new_events.begin(), new_events.end());
    for (const Event& event : events) take(event);
}

void InputState::take(const Event& event) {
    std::visit([this](const auto& each) { apply(each); }, event);
}

void InputState::copy_devices(const InputState& other) {
    follow_bindings(other);
    players_.clear();
    for (const PlayerState& state : other.players_) players_.emplace_back(state, bindings);
    pointer = other.pointer;
    key_labels = other.key_labels;
}

void InputState::follow_bindings(const InputState& other) {
    if (edition_ == other.edition_) return;
    bindings = other.bindings;
    rebind();
    edition_ = other.edition_;
}

std::optional<int> InputState::player_of(const Event& event) const {
    const auto find = [this](const auto& each) -> std::optional<int> {
        if constexpr (requires { each.pad; }) {
            const auto found = std::ranges::find(players_, each.pad, &PlayerState::pad);
            return found == players_.end() ? std::nullopt : std::optional(static_cast<int>(found - players_.begin()));
        } else if constexpr (requires { each.player; }) {
            return each.player;
        } else {
            return 0;
        }
    };
    return std::visit(find, event);
}

void InputState::rebind() {
    ++edition_;
    for (PlayerState& state : players_) state.rebind();
    absent_.rebind();
}

void InputState::apply(const TextEvent& event) {
    text += event.text;
    composition = {};
}

void InputState::apply(const FingerEvent& event) {
    const auto finger =
        std::ranges::find_if(fingers, [&](const Finger& each) { return each.id == event.id && !each.released; });
    if (finger != fingers.end()) {
        finger->position = event.position;
        finger->released = !event.down;
    } else if (event.down) {
        fingers.push_back({.id = event.id, .position = event.position, .pressed = true});
    }
}

void InputState::apply(const PadEvent& event) {
    PlayerState* owner = player_with(event.pad);
    if (owner != nullptr && !event.connected) {
        owner->release_pad();
        owner->pad.reset();
        owner->pad_abilities = absent_.pad_abilities;
    } else if (owner == nullptr && event.connected) {
        owner = player_with(std::nullopt);
        if (owner == nullptr && player_count() < Input::max_players) owner = &join(player_count());
        if (owner == nullptr) return;
        owner->pad = event.pad;
        owner->pad_abilities = event.abilities;
    }
}

void InputState::apply(const PadButtonEvent& event) {
    if (PlayerState* owner = player_with(event.pad)) owner->set_control(event.button, event.down);
}

void InputState::apply(const PadAxisEvent& event) {
    if (PlayerState* owner = player_with(event.pad)) owner->set_pad_axis(event.axis, event.value);
}

void InputState::apply(const ActionEvent& event) {
    const std::size_t action = bindings.action_index(event.action);
    join(event.player).force_action(action, event.down);
}

void InputState::apply(const AxisEvent& event) {
    const std::size_t axis = bindings.axis_index(event.axis);
    join(event.player).force_axis(axis, event.value);
}

void InputState::apply(const FocusEvent& event) {
    focused = event.focused;
    if (focused) return;
    // The releases will go to another window, so we would never hear of them.
    for (PlayerState& state : players_) state.release_devices();
    for (Finger& finger : fingers) finger.released = true;
    composition = {};
}

PlayerState& InputState::join(int index) {
    check_player(index);
    while (player_count() <= index) players_.emplace_back(bindings);
    return players_[index];
}

PlayerState* InputState::player_with(std::optional<int> pad) {
    const auto found = std::ranges::find(players_, pad, &PlayerState::pad);
    return found == players_.end() ? nullptr : &*found;
}

}  // namespace parlor
