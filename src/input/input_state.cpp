#include "input/input_state.hpp"

#include <algorithm>
#include <utility>

#include "parlor/core/function_ref.hpp"

namespace parlor {
namespace {

constexpr DeviceId keyboard{};

}  // namespace

InputState::InputState(YAxis world_y_axis, int ticks_per_second)
    : y_axis(world_y_axis), tick_rate(ticks_per_second), absent_(bindings, Input::everyone) {
    state_of(0);
}

void InputState::advance(std::span<const Event> new_events) {
    for (PlayerState& state : players_) state.start_tick();
    std::erase_if(fingers, [](const Finger& finger) { return finger.released; });
    for (Finger& finger : fingers) finger.pressed = false;
    previous_pointer = pointer;
    wheel = {};
    text.clear();
    mail.clear();
    was_rebound = false;

    events.assign(new_events.begin(), new_events.end());
    events_without_text_.clear();
    std::ranges::remove_copy_if(events, std::back_inserter(events_without_text_), carries_text);
    give_up_rebinding_at_touch(events);
    for (const Event& event : events) take(event);
    player_changes = roster.changes;
    roster.changes.clear();
    for (const PlayerChange& change : player_changes) {
        if (rebinding && rebinding->player == change.player && !change.joined) rebinding.reset();
    }
}

void InputState::take(const Event& event) {
    const auto apply_kind = [&](const auto& each) {
        if constexpr (requires { this->apply(each, 0); }) {
            const std::optional<int> player = player_of(event);
            if (!player) return;
            apply(each, *player);
            if (awaits_press(*player) || gives_up_rebinding(event)) {
                if (const std::optional<Control> press = state_of(*player).take_press())
                    finish_rebinding(*press, *player);
            }
            state_of(*player).update_actions();
        } else if constexpr (requires { this->apply(each); }) {
            apply(each);
        }
    };
    std::visit(apply_kind, event);
}

void InputState::copy_devices(const InputState& other) {
    follow_bindings(other);
    roster = other.roster;
    players_.clear();
    for (const PlayerState& state : other.players_) players_.emplace_back(state, bindings);
    pointer = other.pointer;
    layout = other.layout;
}

void InputState::follow_bindings(const InputState& other) {
    if (bindings.edition() == other.bindings.edition()) return;
    bindings = other.bindings;
    rebind();
}

void InputState::follow_roster(const InputState& other) {
    if (roster != other.roster) roster = other.roster;
}

std::optional<int> InputState::player_of(const Event& event) const {
    const auto owner = [this](DeviceId id) {
        const Roster::Member* member = roster.find(id);
        return member != nullptr ? std::optional(member->player) : std::nullopt;
    };
    const auto find = [&]<typename Kind>(const Kind& each) -> std::optional<int> {
        if constexpr (requires { each.pad; }) return owner(pad_id(each.pad));
        if constexpr (requires { each.remote; }) return owner(remote_id(each.remote));
        if constexpr (requires { each.player; }) return each.player;
        if constexpr (std::is_same_v<Kind, KeyEvent>) return roster.player_of(each.key);
        return 0;
    };
    return std::visit(find, event);
}

bool InputState::awaits_press(int player) const {
    return rebinding && (rebinding->player == Input::everyone || rebinding->player == player);
}

bool InputState::gives_up_rebinding(const Event& event) const {
    const auto* key = std::get_if<KeyEvent>(&event);
    return rebinding && key != nullptr && *key == KeyEvent{Key::escape};
}

void InputState::give_up_rebinding_at_touch(std::span<const Event> coming) {
    const auto is_touch = [this](const Event& event) {
        const auto* finger = std::get_if<FingerEvent>(&event);
        return finger != nullptr && finger->down && std::ranges::count(fingers, finger->id, &Finger::id) == 0;
    };
    if (rebinding && std::ranges::any_of(coming, is_touch)) rebinding.reset();
}

bool InputState::is_rebinding_a_mouse_action() const {
    const auto is_mouse = [](const Control& control) { return control.kind() == Control::Kind::mouse; };
    return rebinding &&
           std::ranges::any_of(bindings.default_controls(bindings.action_index(rebinding->action), 0), is_mouse);
}

bool InputState::uses(Key key) const { return rebinding || roster.player_of(key) != 0 || bindings.is_bound(key); }

void InputState::note_text_read() const {
    if (typing_observer != nullptr) typing_observer->on_text_read();
}

void InputState::note_key_read(std::optional<Key> key) const {
    if (typing_observer != nullptr) typing_observer->on_keys_read([key](Key each) { return !key || each == *key; });
}

void InputState::note_used_keys() const {
    if (typing_observer != nullptr) typing_observer->on_keys_read([this](Key key) { return uses(key); });
}

std::span<const Event> InputState::visible_events() const {
    return typing_observer == nullptr || has_text_events || was_reading_text ? events : events_without_text_;
}

void InputState::finish_rebinding(const Control& control, int presser) {
    const Rebinding wish = *std::exchange(rebinding, std::nullopt);
    const auto has_it = [&](const std::string& action) {
        return std::ranges::count(bindings.controls(bindings.action_index(action), presser), control) > 0;
    };
    if (control == Key::escape || (!wish.give_up.empty() && has_it(wish.give_up))) return;
    if (control.kind() == Control::Kind::key) muting_ = static_cast<Key>(control.code());

    const auto is_alike = [&](const Control& each) { return each.kind() == control.kind(); };
    const auto edit = [&](const std::string& action, FunctionRef<void(std::vector<Control>&)> change) {
        const std::size_t index = bindings.action_index(action);
        const int player = bindings.all_controls(index).contains(presser) ? presser : wish.player;
        std::vector<Control> controls = bindings.controls(index, player);
        change(controls);
        bindings.rebind(action, std::move(controls), player);
    };
    std::optional<Control> old;
    edit(wish.action, [&](std::vector<Control>& controls) {
        if (const auto first = std::ranges::find_if(controls, is_alike); first != controls.end()) old = *first;
        std::erase_if(controls, is_alike);
        // A key also replaces a mouse button that the player added, perhaps by accident.
        const std::vector<Control>& defaults = bindings.default_controls(bindings.action_index(wish.action), presser);
        std::erase_if(controls, [&](const Control& each) {
            return control.kind() == Control::Kind::key && each.kind() == Control::Kind::mouse &&
                   std::ranges::count(defaults, each) == 0;
        });
        controls.insert(controls.begin(), control);
    });
    for (const std::string& rival : wish.rivals) {
        if (rival == wish.action || !has_it(rival)) continue;
        edit(rival, [&](std::vector<Control>& controls) {
            std::erase(controls, control);
            if (old && std::ranges::none_of(controls, is_alike)) controls.insert(controls.begin(), *old);
        });
    }
    rebind();
    was_rebound = true;
}

void InputState::rebind() {
    note_used_keys();
    for (PlayerState& state : players_) state.rebind();
    absent_.rebind();
}

PlayerState& InputState::state_of(int player) {
    check_player(player);
    while (std::ssize(players_) <= player) players_.emplace_back(bindings, static_cast<int>(players_.size()));
    return players_[player];
}

void InputState::release(DeviceId id) {
    for (PlayerState& state : players_) {
        state.release(id);
        state.update_actions();
    }
}

void InputState::apply(const KeyEvent& event, int player) {
    if (event.down || muting_ == event.key) muting_.reset();
    if (event.down) {
        roster.note_activity(player);
        return state_of(player).set_control(keyboard, event.key, true);
    }
    // The keyboard may have been split or joined since the key went down.
    for (PlayerState& state : players_) {
        state.set_control(keyboard, event.key, false);
        state.update_actions();
    }
}

void InputState::apply(const MouseButtonEvent& event, int player) {
    if (event.down) roster.note_activity(player);
    state_of(player).set_control(keyboard, event.button, event.down);
}

void InputState::apply(const PadButtonEvent& event, int player) {
    state_of(player).set_control(pad_id(event.pad), event.button, event.down);
}

void InputState::apply(const PadAxisEvent& event, int player) {
    state_of(player).set_pad_axis(pad_id(event.pad), event.axis, event.value);
}

void InputState::apply(const ActionEvent& event, int player) {
    state_of(player).force_action(bindings.action_index(event.action), event.down);
    if (event.down) roster.note_activity(player);
}

void InputState::apply(const AxisEvent& event, int player) {
    state_of(player).force_axis(bindings.axis_index(event.axis), event.value);
    if (event.value != Vec2{}) roster.note_activity(player);
}

void InputState::apply(const RemoteButtonEvent& event, int player) {
    state_of(player).set_control(remote_id(event.remote), RemoteButton{event.button}, event.down);
}

void InputState::apply(const RemoteStickEvent& event, int player) {
    state_of(player).set_stick(remote_id(event.remote), event.stick, event.value);
}

void InputState::apply(const RemoteTextEvent& event, int player) {
    switch (event.kind) {
    case RemoteTextEvent::Kind::typed: text += event.text; break;
    case RemoteTextEvent::Kind::custom: state_of(player).custom = event.text; break;
    default: mail.emplace_back(player, event);
    }
}

void InputState::apply(const PadEvent& event) {
    const DeviceId id = pad_id(event.pad);
    if (event.connected) return roster.connect({id, Roster::Kind::pad, event.identity, event.abilities});
    release(id);
    roster.disconnect(id);
}

void InputState::apply(const RemoteEvent& event) {
    const DeviceId id = remote_id(event.remote);
    if (event.presence == RemoteEvent::Presence::here) {
        return roster.connect(
            {id, event.address.empty() ? Roster::Kind::phone : Roster::Kind::tv_remote, event.address});
    }
    const Roster::Member* member = roster.find(id);
    if (member != nullptr && member->kind == Roster::Kind::phone) state_of(member->player).custom.clear();
    release(id);
    event.presence == RemoteEvent::Presence::away ? roster.set_away(id) : roster.disconnect(id);
}

void InputState::apply(const TextEvent& event) {
    if (!muting_) text += event.text;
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

void InputState::apply(const FocusEvent& event) {
    focused = event.focused;
    if (focused) return;
    muting_.reset();
    // The releases will go to another window, so we would never hear of them.
    for (PlayerState& state : players_) {
        state.release_local_devices();
        state.update_actions();
    }
    for (Finger& finger : fingers) finger.released = true;
    composition = {};
}

}  // namespace parlor
