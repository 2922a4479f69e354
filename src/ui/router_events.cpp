// Each kind of event, down to presses and releases.
#include <algorithm>
#include <tuple>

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
    for (std::size_t index = 0; index < events.size(); ++index) {
        Event& event = events[index];
        // A stick's two halves come one after the other, and its direction depends on both.
        const auto* half = std::get_if<PadAxisEvent>(&event);
        const auto* next = index + 1 < events.size() ? std::get_if<PadAxisEvent>(&events[index + 1]) : nullptr;
        if (half != nullptr && next != nullptr && next->axis != half->axis) devices_.take(*next);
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
    if (!focus.is_active) return false;
    if (!focus.has_roamed && state_.options.mode != FocusMode::pointer) state_.focus.ensure(focus);
    focus.is_engaged = true;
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

bool Router::set_directions(Seat& seat, const std::array<Source, 4>& sources, Vec2 reading) {
    // One at a time, so that a slanted push is one press.
    const auto travel = [&](std::size_t at) { return dot(reading, direction_of(static_cast<UiInput::Kind>(at))); };
    std::size_t chosen = sources.size();
    float farthest = press_travel;
    for (std::size_t at = 0; at < sources.size(); ++at) {
        const bool is_held = std::ranges::count(seat.holds, sources[at], &Hold::source) > 0;
        const float weight = is_held && travel(at) > release_travel ? 2 : travel(at);
        if (weight > farthest) std::tie(chosen, farthest) = std::pair(at, weight);
    }
    bool is_used = false;
    for (std::size_t at = 0; at < sources.size(); ++at)
        is_used = set_button(seat, sources[at], at == chosen) || is_used;
    return is_used;
}

bool Router::take(PadAxisEvent& event, Seat& seat) {
    const PlayerState& player = devices_.player(seat.player);
    const auto source_of = [](PadButton first, int step = 0) {
        return Source{Source::Kind::control, Control(first).index() + step};
    };
    bool is_used = false;
    if (event.axis >= PadAxis::left_trigger) {
        const PadButton trigger =
            event.axis == PadAxis::left_trigger ? PadButton::left_trigger : PadButton::right_trigger;
        is_used = set_button(seat, source_of(trigger), player.control(trigger).held);
    } else {
        const bool is_left = event.axis <= PadAxis::left_y;
        const PadButton up = is_left ? PadButton::left_stick_up : PadButton::right_stick_up;
        const std::array sources{source_of(up), source_of(up, 1), source_of(up, 2), source_of(up, 3)};
        const Vec2 reading{player.pad_axis(is_left ? PadAxis::left_x : PadAxis::right_x),
                           player.pad_axis(is_left ? PadAxis::left_y : PadAxis::right_y)};
        const bool steers = is_cursor_stick(event.axis);
        // Even short of a press, a stick that works the menu does not move the hero.
        const bool navigates = std::ranges::any_of(sources, [&](Source each) { return meaning_of(each).has_value(); });
        is_used = set_directions(seat, sources, steers ? Vec2{} : reading) ||
                  ((steers || navigates) && focus_of(seat).is_active);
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

    constexpr Source::Kind axis = Source::Kind::axis;
    set_directions(seat, {{{axis, 0}, {axis, 1}, {axis, 2}, {axis, 3}}}, steers ? Vec2{} : value);
    if (focus_of(seat).is_active) event.value = {};
    return false;
}

bool Router::take(const FocusEvent& event, Seat& seat) {
    if (event.focused) return false;
    take(CompositionEvent{}, seat);
    for (Seat& each : seats_) let_go(each, [](Source source) { return source.kind == Source::Kind::control; });
    state_.pointers.release_all();
    muting_.reset();
    return false;
}

}  // namespace parlor::detail
