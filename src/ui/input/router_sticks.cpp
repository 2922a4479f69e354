// Sticks and triggers, as presses.
#include <algorithm>
#include <tuple>

#include "input/analog_buttons.hpp"
#include "ui/input/router.hpp"
#include "ui/state.hpp"

namespace parlor::detail {
namespace {

/// Leaves in `kept` the latest reading of each stick, if the UI has used it.
template <typename Reading>
void note_reading(std::vector<Event>& kept, const Reading& reading, bool is_used) {
    const auto at_rest = [](Reading each) {
        each.value = {};
        return each;
    };
    std::erase_if(kept, [&](const Event& event) {
        const auto* earlier = std::get_if<Reading>(&event);
        return earlier != nullptr && at_rest(*earlier) == at_rest(reading);
    });
    if (is_used && reading != at_rest(reading)) kept.emplace_back(reading);
}

}  // namespace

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

bool Router::take_stick(Seat& seat, const std::array<Source, 4>& sources, Vec2 reading, bool steers) {
    // Even short of a press, a stick that works the menu does not move the hero.
    const bool navigates =
        std::ranges::any_of(sources, [&](const Source& each) { return meaning_of(seat, each).has_value(); });
    return set_directions(seat, sources, steers ? Vec2{} : reading) ||
           ((steers || navigates) && focus_of(seat).is_active && !input_.awaits_press(seat.player));
}

bool Router::take(PadAxisEvent& event, Seat& seat) {
    bool is_used = false;
    if (event.axis >= PadAxis::left_trigger) {
        const PadButton trigger =
            event.axis == PadAxis::left_trigger ? PadButton::left_trigger : PadButton::right_trigger;
        is_used = set_button(seat, Source::of(trigger), input_.sensed(seat.player).control(trigger).held);
    } else {
        const bool is_left = event.axis <= PadAxis::left_y;
        const auto up = static_cast<int>(is_left ? PadButton::left_stick_up : PadButton::right_stick_up);
        const auto way = [up](int step) { return Source::of(static_cast<PadButton>(up + step)); };
        const auto axes = axes_of(is_left ? Stick::left : Stick::right);
        const PlayerState& player = input_.sensed(seat.player);
        const Bindings::Axis* cursor = cursor_axis(seat);
        is_used = take_stick(seat, {way(0), way(1), way(2), way(3)},
                             {player.pad_axis(axes.first), player.pad_axis(axes.second)},
                             cursor != nullptr && !cursor->stick.empty() && axes_of(cursor->stick) == axes);
        note_reading(seat.kept_sticks, event, is_used);
    }
    if (is_used) event.value = 0;
    return false;
}

bool Router::take(RemoteStickEvent& event, Seat& seat) {
    const auto way = [&](int step) { return Source::of(stick_directions[step].of(event.stick)); };
    const Bindings::Axis* cursor = cursor_axis(seat);
    const bool is_used = take_stick(seat, {way(0), way(1), way(2), way(3)}, event.value,
                                    cursor != nullptr && cursor->stick == event.stick);
    note_reading(seat.kept_sticks, event, is_used);
    if (is_used) event.value = {};
    return false;
}

void Router::give_back_sticks(Seat& seat) {
    if (seat.kept_sticks.empty()) return;
    state_.settle();
    if (focus_of(seat).is_active) return;
    for (Hold& hold : seat.holds) {
        const Control& control = hold.source.control;
        const bool is_of_pad =
            control.kind() == Control::Kind::pad && control.code() >= static_cast<int>(PadButton::left_stick_up);
        if (is_of_pad || (control.kind() == Control::Kind::remote && !hold.source.device)) hold.is_used = false;
    }
    for (const Event& reading : seat.kept_sticks) input_.pass_on(reading, {input_.player_of(reading)});
    seat.kept_sticks.clear();
}

}  // namespace parlor::detail
