// Each kind of event, down to presses and releases.
#include <algorithm>
#include <cmath>

#include "input/analog_buttons.hpp"
#include "ui/router.hpp"
#include "ui/state.hpp"

namespace parlor::detail {

Router::Router(UiState& state, const Input& game_input)
    : state_(state), game_(InputState::of(game_input)), devices_(game_.y_axis) {
    devices_.copy_devices(game_);
    for (const Finger& finger : game_.fingers) {
        if (!finger.released) state_.pointers.leave_to_game({UiInput::Device::touch, finger.id});
    }
}

void Router::filter(std::vector<Event>& events, float dt) {
    devices_.follow_bindings(game_);
    devices_.advance({});
    is_busy_ = false;
    std::vector<Event> unused;
    for (Event& event : events) {
        if (route(event)) {
            // What a declared widget has done shows only in the next tick.
            is_busy_ = true;
        } else {
            unused.push_back(std::move(event));
        }
    }
    events = std::move(unused);

    for (int player = 0; player < devices_.player_count(); ++player) {
        run_repeat(seat_of(player), dt);
        steer(seat_of(player), dt);
    }
}

bool Router::route(Event& event) {
    const std::optional<int> player = devices_.player_of(event);
    devices_.take(event);
    const auto take_kind = [&](auto& each) {
        if constexpr (requires(Seat seat) { this->take(each, seat); }) {
            state_.settle();
            // A callback may have bound something.
            devices_.follow_bindings(game_);
            return take(each, seat_of(*player));
        }
        return false;
    };
    return player && std::visit(take_kind, event);
}

Router::Seat& Router::seat_of(int player) {
    while (std::ssize(seats_) <= player) seats_.push_back({.player = static_cast<int>(seats_.size())});
    return seats_[player];
}

bool Router::take(const KeyEvent& event, Seat& seat) {
    if (event.down || muting_ == event.key) muting_.reset();
    return set(seat, {Source::Kind::control, Control(event.key).index()}, event.down,
               [&](Hold& hold) { return press_key(seat, hold, event.key); });
}

bool Router::take(const TextEvent& event, Seat& seat) {
    if (muting_) return true;
    Focus& focus = focus_of(seat);
    if (state_.options.mode != FocusMode::pointer) state_.focus.ensure(focus);
    return focus.node != nullptr && focus.node->offer({.kind = UiInput::Kind::text, .text = event.text}) != nullptr;
}

bool Router::take(const CompositionEvent& event, Seat& seat) {
    UiNode* node = focus_of(seat).node;
    return node != nullptr &&
           node->offer({.kind = UiInput::Kind::composition, .text = event.text, .caret = event.caret}) != nullptr;
}

bool Router::take(const PointerEvent& event, Seat& /*seat*/) {
    state_.pointers.move(Pointers::mouse, event.position);
    // The game always knows where the pointer is.
    return false;
}

bool Router::take(const MouseButtonEvent& event, Seat& seat) {
    const Source source{Source::Kind::control, Control(event.button).index()};
    const Vec2 position = devices_.pointer;
    if (event.button != MouseButton::left)
        return set(seat, source, event.down, [&](Hold&) { return state_.pointers.is_covered(position); });
    return event.down ? state_.pointers.press(Pointers::mouse, position, input_from(seat, source, {}).shift)
                      : state_.pointers.release(Pointers::mouse, position);
}

bool Router::take(const WheelEvent& event, Seat& /*seat*/) {
    return state_.pointers.turn_wheel(devices_.pointer, event.notches);
}

bool Router::take(const FingerEvent& event, Seat& /*seat*/) {
    const Pointers::Id id{UiInput::Device::touch, event.id};
    if (!event.down) return state_.pointers.release(id, event.position);
    return state_.pointers.is_down(id) ? state_.pointers.move(id, event.position)
                                       : state_.pointers.press(id, event.position);
}

bool Router::take(const PadEvent& event, Seat& seat) {
    const auto is_of_pad = [](Source source) {
        return source.kind == Source::Kind::control && source.index >= Control(PadButton{}).index();
    };
    if (!event.connected) let_go(seat, is_of_pad);
    return false;
}

bool Router::take(const PadButtonEvent& event, Seat& seat) {
    return set_button(seat, {Source::Kind::control, Control(event.button).index()}, event.down);
}

bool Router::take(PadAxisEvent& event, Seat& seat) {
    bool is_used = focus_of(seat).is_active && is_cursor_stick(event.axis);
    for (const AnalogButton& analog : analog_buttons) {
        if (analog.axis != event.axis) continue;
        const Source source{Source::Kind::control, Control(analog.button).index()};
        const bool is_down = devices_.player(seat.player).control(analog.button).held;
        const bool steers = is_cursor_stick(event.axis);
        const bool was_used =
            set(seat, source, is_down, [&](Hold& hold) { return !steers && press_button(seat, hold); });
        // Even short of a press, a stick that works the menu does not move the hero.
        const bool navigates =
            focus_of(seat).is_active && direction_of(meaning_of(source).value_or(UiInput::Kind::key)) != Vec2{};
        is_used = is_used || was_used || navigates;
    }
    if (is_used) event.value = 0;
    return false;
}

bool Router::take(const ActionEvent& event, Seat& seat) {
    return set_button(seat, {Source::Kind::action, static_cast<int>(devices_.bindings.action_index(event.action))},
                      event.down);
}

bool Router::take(AxisEvent& event, Seat& seat) {
    const std::size_t index = devices_.bindings.axis_index(event.axis);
    Vec2 value = event.value != Vec2{} ? devices_.player(seat.player).axis(index, YAxis::down) : Vec2{};
    if (devices_.y_axis == YAxis::up) value.y = -value.y;
    const bool is_cursors = event.axis == state_.options.cursor_axis;
    if (is_cursors) seat.forced_cursor = value;
    const bool steers = is_cursors && cursor_axis() != nullptr;
    if (!steers && event.axis != "move") return false;

    for (const UiInput::Kind kind :
         {UiInput::Kind::up, UiInput::Kind::down, UiInput::Kind::left, UiInput::Kind::right}) {
        const Source source{Source::Kind::axis, static_cast<int>(kind)};
        const bool was_down = std::ranges::count(seat.holds, source, &Hold::source) > 0;
        set_button(seat, source,
                   !steers && dot(value, direction_of(kind)) > (was_down ? release_travel : press_travel));
    }
    if (focus_of(seat).is_active) event.value = {};
    return false;
}

bool Router::take(const FocusEvent& event, Seat& /*seat*/) {
    if (event.focused) return false;
    for (Seat& each : seats_) let_go(each, [](Source source) { return source.kind == Source::Kind::control; });
    state_.pointers.release_all();
    muting_.reset();
    return false;
}

}  // namespace parlor::detail
