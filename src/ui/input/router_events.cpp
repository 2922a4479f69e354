// Each kind of event, down to presses and releases.
#include "ui/input/router.hpp"
#include "ui/state.hpp"

namespace parlor::detail {

Router::Router(UiState& state, Input& input) : state_(state), input_(InputState::of(input)) {
    for (const Finger& finger : input_.fingers) {
        if (!finger.released) state_.pointers.leave_to_game({UiInput::Device::touch, finger.id});
    }
}

void Router::filter(std::span<const Event> events, float dt) {
    input_.start_sensing();
    input_.give_up_rebinding_at_touch(events);
    is_busy_ = false;
    for (Seat& seat : seats_) seat.has_used_action = false;
    for (std::size_t index = 0; index < events.size(); ++index) {
        Event event = events[index];
        // A stick's two halves come one after the other, and its direction depends on both.
        const auto* half = std::get_if<PadAxisEvent>(&event);
        const auto* next = index + 1 < events.size() ? std::get_if<PadAxisEvent>(&events[index + 1]) : nullptr;
        if (half != nullptr && next != nullptr && next->axis != half->axis) input_.sense(*next);
        press_finger_first(events.subspan(index));
        const InputState::Sender sender = input_.sense(event);
        if (sender.player && route(event, *sender.player)) {
            input_.use_up(event, sender);
            // What an immediate-mode widget has done shows only in the next tick.
            is_busy_ = true;
        } else {
            input_.pass_on(std::move(event), sender);
        }
    }

    for (int player = 0; player < std::max(input_.roster.extent(), static_cast<int>(seats_.size())); ++player) {
        run_repeat(seat_of(player), dt);
        steer(seat_of(player), dt);
        give_back_sticks(seat_of(player));
    }
}

void Router::press_finger_first(std::span<const Event> events) {
    const auto* click = std::get_if<MouseButtonEvent>(&events.front());
    const auto* finger = events.size() > 1 ? std::get_if<FingerEvent>(&events[1]) : nullptr;
    if (click == nullptr || *click != MouseButtonEvent{MouseButton::left} || finger == nullptr || !finger->down) return;
    state_.settle();
    state_.pointers.press({UiInput::Device::touch, finger->id}, finger->position);
}

bool Router::route(Event& event, int player) {
    const auto take_kind = [&](auto& each) {
        if constexpr (requires(Seat seat) { this->take(each, seat); }) {
            state_.settle();
            return take(each, seat_of(player));
        }
        return false;
    };
    return std::visit(take_kind, event);
}

Router::Seat& Router::seat_of(int player) {
    while (std::ssize(seats_) <= player) seats_.push_back({.player = static_cast<int>(seats_.size())});
    return seats_[player];
}

bool Router::take(const KeyEvent& event, Seat& seat) {
    if (input_.gives_up_rebinding(event)) return false;
    if (event.down || muting_ == event.key) muting_.reset();
    if (event.down && input_.awaits_press(seat.player)) muting_ = event.key;
    return set(seat, Source::of(event.key), event.down, [&](Hold& hold) { return press_key(seat, hold, event.key); });
}

bool Router::take(const TextEvent& event, Seat& seat) { return muting_ || type(seat, event.text); }

bool Router::type(Seat& seat, std::string_view text) {
    Focus& focus = focus_of(seat);
    if (!focus.is_active) return false;
    if (focus.node == nullptr && !focus.has_roamed && state_.options.mode != FocusMode::pointer) {
        state_.focus.ensure(focus);
        if (focus.node != nullptr) input_.note_text_read();
    }
    focus.is_engaged = true;
    return offer_typing(focus, {.kind = UiInput::Kind::text, .player = seat.player, .text = text});
}

bool Router::take(const CompositionEvent& event, Seat& seat) {
    return offer_typing(focus_of(seat), {.kind = UiInput::Kind::composition, .text = event.text, .caret = event.caret});
}

bool Router::offer_typing(const Focus& focus, const UiInput& input) const {
    if (focus.node == nullptr) return false;
    const auto note_read = [&] {
        input.kind == UiInput::Kind::key ? input_.note_key_read(input.key) : input_.note_text_read();
    };
    // A text input's callback may crash, and the recording must then hold the cause.
    if (focus.node->traits().takes_text) note_read();
    const bool is_taken = focus.node->offer(input) != nullptr;
    if (is_taken) note_read();
    return is_taken;
}

bool Router::take(const PointerEvent& event, Seat& /*seat*/) {
    state_.pointers.move(Pointers::mouse, event.position);
    // The game always knows where the pointer is.
    return false;
}

bool Router::take(const MouseButtonEvent& event, Seat& seat) {
    const Vec2 position = input_.sensed_pointer;
    if (event.down && input_.awaits_press(seat.player)) {
        // A click on a button such as "Back" means that button, and not a new binding.
        const bool is_for_widget = event.button == MouseButton::left && state_.pointers.is_on_control(position);
        if (!is_for_widget || input_.is_rebinding_a_mouse_action()) return false;
        input_.rebinding.reset();
    }
    const Source source = Source::of(event.button);
    if (event.button != MouseButton::left) {
        return set(seat, source, event.down, [&](Hold&) {
            if (state_.drags.cancel(state_.focus.driven_by(seat.player))) return true;
            state_.pointers.note_if_outside(position, seat.player);
            return state_.pointers.is_covered(position);
        });
    }
    return event.down ? state_.pointers.press(Pointers::mouse, position, input_from(seat, source, {}).shift)
                      : state_.pointers.release(Pointers::mouse, position);
}

bool Router::take(const WheelEvent& event, Seat& /*seat*/) {
    return state_.pointers.turn_wheel(input_.sensed_pointer, event.notches);
}

bool Router::take(const FingerEvent& event, Seat& /*seat*/) {
    const Pointers::Id id{UiInput::Device::touch, event.id};
    if (!event.down) return state_.pointers.release(id, event.position);
    return state_.pointers.is_down(id) ? state_.pointers.move(id, event.position)
                                       : state_.pointers.press(id, event.position);
}

bool Router::take(const PadEvent& event, Seat& seat) {
    if (!event.connected) let_go_of_vanished(seat, pad_id(event.pad));
    return false;
}

bool Router::take(const RemoteEvent& event, Seat& seat) {
    if (event.presence != RemoteEvent::Presence::here) let_go_of_vanished(seat, remote_id(event.remote));
    return false;
}

bool Router::take(const PadButtonEvent& event, Seat& seat) {
    return set_button(seat, Source::of(event.button, pad_id(event.pad)), event.down);
}

bool Router::take(const RemoteButtonEvent& event, Seat& seat) {
    const Source source = Source::of(RemoteButton{event.button}, remote_id(event.remote));
    if (event.button != "backspace") return set_button(seat, source, event.down);
    return set(seat, source, event.down, [&](Hold& hold) { return press_key(seat, hold, Key::backspace); });
}

bool Router::take(const RemoteTextEvent& event, Seat& seat) {
    return event.kind == RemoteTextEvent::Kind::typed && type(seat, event.text);
}

bool Router::take(const ActionEvent& event, Seat& seat) {
    const Source source{Source::Kind::action, static_cast<int>(input_.bindings.action_index(event.action))};
    // In an online match, one button comes as all the actions that it is bound to, of which the UI's come first.
    if (input_.is_online() && seat.has_used_action) return set(seat, source, event.down, [](Hold&) { return true; });
    const bool is_used = set_button(seat, source, event.down);
    seat.has_used_action = seat.has_used_action || (is_used && event.down);
    return is_used;
}

bool Router::take(AxisEvent& event, Seat& seat) {
    const std::size_t index = input_.bindings.axis_index(event.axis);
    Vec2 value = event.value != Vec2{} ? input_.sensed(seat.player).axis(index, YAxis::down) : Vec2{};
    if (input_.y_axis == YAxis::up) value.y = -value.y;
    const bool is_cursors = event.axis == state_.options.cursor_axis;
    if (is_cursors) seat.forced_cursor = value;
    const bool steers = is_cursors && cursor_axis(seat) != nullptr;
    if (!steers && event.axis != "move") return false;

    // In an online match, a stick's directions come as actions too.
    constexpr Source::Kind axis = Source::Kind::axis;
    set_directions(seat, {{{axis, 0}, {axis, 1}, {axis, 2}, {axis, 3}}}, steers || input_.is_online() ? Vec2{} : value);
    if (focus_of(seat).is_active) event.value = {};
    return false;
}

bool Router::take(const FocusEvent& event, Seat& seat) {
    if (event.focused) return false;
    take(CompositionEvent{}, seat);
    for (Seat& each : seats_) let_go_of_vanished(each);
    state_.pointers.release_all();
    muting_.reset();
    return false;
}

}  // namespace parlor::detail
