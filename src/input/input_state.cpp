#include "input/input_state.hpp"

#include <algorithm>
#include <utility>

#include "core/ownership/sides.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor {
namespace {

constexpr DeviceId keyboard{};

template <typename Kind, typename... Kinds>
constexpr bool is_any_of = (std::is_same_v<Kind, Kinds> || ...);

/// Changes what a player holds by one of their own events.
template <typename Kind>
void hold(PlayerState& player, const Kind& event, const Bindings& bindings) {
    if constexpr (std::is_same_v<Kind, KeyEvent>) {
        if (event.down) player.set_control(keyboard, event.key, true);
    } else if constexpr (std::is_same_v<Kind, MouseButtonEvent>) {
        player.set_control(keyboard, event.button, event.down);
    } else if constexpr (std::is_same_v<Kind, PadButtonEvent>) {
        player.set_control(pad_id(event.pad), event.button, event.down);
    } else if constexpr (std::is_same_v<Kind, PadAxisEvent>) {
        player.set_pad_axis(pad_id(event.pad), event.axis, event.value);
    } else if constexpr (std::is_same_v<Kind, ActionEvent>) {
        player.force_action(bindings.action_index(event.action), event.down);
    } else if constexpr (std::is_same_v<Kind, AxisEvent>) {
        player.force_axis(bindings.axis_index(event.axis), event.value);
    } else if constexpr (std::is_same_v<Kind, RemoteButtonEvent>) {
        player.set_control(remote_id(event.remote), RemoteButton{event.button}, event.down);
    } else if constexpr (std::is_same_v<Kind, RemoteStickEvent>) {
        player.set_stick(remote_id(event.remote), event.stick, event.value);
    }
}

}  // namespace

InputState::InputState(YAxis world_y_axis, int ticks_per_second)
    : y_axis(world_y_axis), tick_rate(ticks_per_second), absent_(bindings, Input::everyone) {
    state_of(players_, 0);
}

void InputState::advance(std::span<const Event> new_events) {
    start_sensing();
    for (const Event& event : new_events) pass_on(event, sense(event));
    apply_passed_events();
}

void InputState::start_sensing() {
    passed_.clear();
    speaker_ = 0;
    for (PlayerState& state : sensed_) state.start_tick();
}

InputState::Sender InputState::sense(const Event& event) {
    Sender sender{player_of(event)};
    if (const auto* pad = std::get_if<PadEvent>(&event)) {
        const DeviceId id = pad_id(pad->pad);
        pad->connected ? roster.connect({id, Roster::Kind::pad, pad->identity, pad->abilities}) : roster.disconnect(id);
    } else if (const auto* remote = std::get_if<RemoteEvent>(&event)) {
        const DeviceId id = remote_id(remote->remote);
        const Roster::Member* member = roster.find(id);
        sender.is_phone = member != nullptr && member->kind == Roster::Kind::phone;
        if (remote->presence == RemoteEvent::Presence::here) {
            roster.connect(
                {id, remote->address.empty() ? Roster::Kind::phone : Roster::Kind::tv_remote, remote->address});
        } else {
            remote->presence == RemoteEvent::Presence::away ? roster.set_away(id) : roster.disconnect(id);
        }
    } else if (const auto* seat = std::get_if<SeatEvent>(&event)) {
        roster.seat(*seat);
        speaker_ = seat->player;
    } else if (const auto* move = std::get_if<PointerEvent>(&event)) {
        sensed_pointer = move->position;
    } else if (const auto* label = std::get_if<KeyLabelEvent>(&event)) {
        layout.set_label(label->key, label->label);
    }
    change_holds(sensed_, event, sender);
    return sender;
}

void InputState::pass_on(Event event, const Sender& sender) {
    note_activity(event, sender);
    passed_.emplace_back(std::move(event), sender);
}

void InputState::note_activity(const Event& event, const Sender& sender) {
    const auto is_activity = []<typename Kind>(const Kind& each) {
        if constexpr (is_any_of<Kind, KeyEvent, MouseButtonEvent, ActionEvent>) return each.down;
        if constexpr (std::is_same_v<Kind, AxisEvent>) return each.value != Vec2{};
        return false;
    };
    if (sender.player && std::visit(is_activity, event)) roster.note_activity(*sender.player);
}

void InputState::apply_passed_events() {
    for (PlayerState& state : players_) state.start_tick();
    std::erase_if(fingers, [](const Finger& finger) { return finger.released; });
    for (Finger& finger : fingers) finger.pressed = false;
    previous_pointer = pointer;
    wheel = {};
    text.clear();
    mail.clear();
    was_rebound = false;

    events.clear();
    for (auto& [event, sender] : passed_) events.push_back(std::move(event));
    events_without_text_.clear();
    std::ranges::remove_copy_if(events, std::back_inserter(events_without_text_), carries_text);
    give_up_rebinding_at_touch(events);
    for (std::size_t index = 0; index < events.size(); ++index) apply(events[index], passed_[index].second);
    passed_.clear();
    player_changes = roster.changes;
    roster.changes.clear();
    for (const PlayerChange& change : player_changes) {
        if (rebinding && rebinding->player == change.player && !change.joined) rebinding.reset();
    }
}

void InputState::copy_devices(const InputState& other) {
    bindings = other.bindings;
    roster = other.roster;
    players_.clear();
    for (const PlayerState& state : other.players_) players_.emplace_back(state, bindings);
    sensed_ = players_;
    sensed_pointer = pointer = other.pointer;
    layout = other.layout;
    rebind();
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
        if constexpr (std::is_same_v<Kind, KeyEvent>) return is_online() ? speaker_ : roster.player_of(each.key);
        return speaker_;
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

void InputState::ask_for_text() {
    // A call in draw does not count, since a replay need not draw.
    if (detail::current_simulation() != nullptr) is_reading_text = true;
    note_text_read();
}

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
    for (PlayerState& state : sensed_) state.rebind();
    absent_.rebind();
}

PlayerState& InputState::state_of(Players& players, int player) {
    check_player(player);
    while (std::ssize(players) <= player) players.emplace_back(bindings, static_cast<int>(players.size()));
    return players[player];
}

bool InputState::change_holds(Players& players, const Event& event, const Sender& sender) {
    const auto for_all = [&](const auto& change) {
        for (PlayerState& state : players) {
            change(state);
            state.update_actions();
        }
        return false;
    };
    const auto change = [&]<typename Kind>(const Kind& each) {
        if constexpr (std::is_same_v<Kind, PadEvent>) {
            return !each.connected && for_all([&](PlayerState& state) { state.release(pad_id(each.pad)); });
        } else if constexpr (std::is_same_v<Kind, RemoteEvent>) {
            return each.presence != RemoteEvent::Presence::here &&
                   for_all([&](PlayerState& state) { state.release(remote_id(each.remote)); });
        } else if constexpr (std::is_same_v<Kind, FocusEvent>) {
            // The releases will go to another window, so they would never come.
            return !each.focused && for_all([](PlayerState& state) { state.release_local_devices(); });
        } else if constexpr (is_any_of<Kind, KeyEvent, MouseButtonEvent, PadButtonEvent, PadAxisEvent, ActionEvent,
                                       AxisEvent, RemoteButtonEvent, RemoteStickEvent, RemoteTextEvent>) {
            if (!sender.player) return false;
            // The keyboard may have been split or joined since a key went down.
            if constexpr (std::is_same_v<Kind, KeyEvent>) {
                if (!each.down) for_all([&](PlayerState& state) { state.set_control(keyboard, each.key, false); });
            }
            hold(state_of(players, *sender.player), each, bindings);
            return true;
        } else {
            return false;
        }
    };
    return std::visit(change, event);
}

void InputState::apply(const Event& event, const Sender& sender) {
    const bool is_of_player = change_holds(players_, event, sender);
    const auto apply_kind = [&]<typename Kind>(const Kind& each) {
        if constexpr (std::is_same_v<Kind, KeyEvent>) {
            if (each.down || muting_ == each.key) muting_.reset();
        } else if constexpr (std::is_same_v<Kind, TextEvent>) {
            if (!muting_) add_text(each.text, sender.player.value_or(0));
            composition = {};
        } else if constexpr (std::is_same_v<Kind, CompositionEvent>) {
            composition = each;
        } else if constexpr (std::is_same_v<Kind, PointerEvent>) {
            if (is_online()) state_of(players_, sender.player.value_or(0)).pointer = each.position;
            if (sender.player == 0) pointer = each.position;
        } else if constexpr (std::is_same_v<Kind, WheelEvent>) {
            if (sender.player == 0) wheel += each.notches;
        } else if constexpr (std::is_same_v<Kind, FingerEvent>) {
            apply_finger(each);
        } else if constexpr (std::is_same_v<Kind, FocusEvent>) {
            apply_focus(each);
        } else if constexpr (std::is_same_v<Kind, RemoteTextEvent>) {
            if (sender.player) apply_remote_text(each, *sender.player);
        } else if constexpr (std::is_same_v<Kind, RemoteEvent>) {
            if (sender.is_phone && sender.player && each.presence != RemoteEvent::Presence::here)
                state_of(players_, *sender.player).custom.clear();
        }
    };
    std::visit(apply_kind, event);
    if (!is_of_player || !sender.player) return;
    const int player = *sender.player;
    if (awaits_press(player) || gives_up_rebinding(event)) {
        if (const std::optional<Control> press = players_[player].take_press()) finish_rebinding(*press, player);
    }
    players_[player].update_actions();
}

void InputState::add_text(const std::string& typed, int player) {
    text += typed;
    state_of(players_, player).text += typed;
}

void InputState::note_raw_control(const Control& control) const {
    const detail::DeviceScope device_side;
    if (local != nullptr && !local->first_raw_control) local->first_raw_control = control;
}

void InputState::apply_remote_text(const RemoteTextEvent& event, int player) {
    switch (event.kind) {
    case RemoteTextEvent::Kind::typed: add_text(event.text, player); break;
    case RemoteTextEvent::Kind::custom: players_[player].custom = event.text; break;
    default: mail.emplace_back(player, event);
    }
}

void InputState::apply_finger(const FingerEvent& event) {
    const auto finger =
        std::ranges::find_if(fingers, [&](const Finger& each) { return each.id == event.id && !each.released; });
    if (finger != fingers.end()) {
        finger->position = event.position;
        finger->released = !event.down;
    } else if (event.down) {
        fingers.push_back({.id = event.id, .position = event.position, .pressed = true});
    }
}

void InputState::apply_focus(const FocusEvent& event) {
    focused = event.focused;
    if (focused) return;
    muting_.reset();
    for (Finger& finger : fingers) finger.released = true;
    composition = {};
}

}  // namespace parlor
