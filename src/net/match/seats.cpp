#include "net/match/seats.hpp"

#include <bitset>

#include "remote/relay/protocol.hpp"

namespace parlor::net {
namespace {

using Presence = RemoteEvent::Presence;

Vec2 from_steps(Vec2i value, int steps) { return Vec2(value) / static_cast<float>(steps); }

void add_actions(const PlayerFrame& frame, int player, const InputState& game, std::vector<Event>& events) {
    const std::vector<std::string>& actions = game.bindings.action_names();
    for (int action = 0; action < std::ssize(actions); ++action) {
        const bool was_down = game.sensed(player).is_forced(action);
        const bool is_down = frame.actions.contains(action);
        const bool is_pressed_again = was_down && is_down && frame.pressed_again.contains(action);
        if (is_pressed_again) events.emplace_back(ActionEvent{actions[action], false, player});
        if (is_pressed_again || was_down != is_down) events.emplace_back(ActionEvent{actions[action], is_down, player});
    }
    const std::vector<std::string>& axes = game.bindings.axis_names();
    for (int axis = 0; axis < std::ssize(axes); ++axis) {
        const auto held = frame.axes.find(axis);
        const Vec2 value = held != frame.axes.end() ? from_steps(held->second, PlayerFrame::axis_steps) : Vec2{};
        // While a menu keeps an axis from the game, the two differ, and the game gets it when the menu has gone.
        const Vec2 forced = within_unit_circle(value);
        if (forced != game.sensed(player).forced_axis(axis) || forced != game.player(player).forced_axis(axis))
            events.emplace_back(AxisEvent{axes[axis], value, player});
    }
}

/// Appends the events that are known as a player's by the SeatEvent before them.
void add_pointer_and_typing(const PlayerFrame& frame, const SeatEvent& seat, const InputState& game,
                            std::vector<Event>& events) {
    const std::size_t start = events.size();
    const PlayerState& sensed = game.sensed(seat.player);
    for (const MouseButton button : mouse_buttons) {
        const bool is_down = (frame.mouse_buttons >> static_cast<int>(button) & 1) != 0;
        if (is_down != sensed.control(button).held) events.emplace_back(MouseButtonEvent{button, is_down});
    }
    if (frame.wheel != Vec2i{}) events.emplace_back(WheelEvent{from_steps(frame.wheel, PlayerFrame::wheel_steps)});
    // The UI has one mouse, which goes to whoever is using theirs.
    const Vec2 pointer = from_steps(frame.pointer, PlayerFrame::pointer_steps);
    if (events.size() > start || pointer != game.player(seat.player).pointer)
        events.emplace(events.begin() + static_cast<std::ptrdiff_t>(start), PointerEvent{pointer});

    for (Event event : frame.typing) {
        if (auto* text = std::get_if<RemoteTextEvent>(&event)) text->remote = seat.seat;
        events.push_back(std::move(event));
    }
    if (seat.presence == Presence::here) return;
    for (const Control& control : sensed.held()) {
        if (control.kind() == Control::Kind::key)
            events.emplace_back(KeyEvent{static_cast<Key>(control.code()), false});
    }
}

void add_seat(const PlayerFrame& frame, const SeatEvent& seat, bool has_changed, const InputState& game,
              std::vector<Event>& events) {
    // A player who is leaving first lets go of everything.
    SeatEvent marker = seat;
    if (seat.presence == Presence::gone) marker.presence = Presence::away;
    events.emplace_back(marker);
    const std::size_t after_marker = events.size();
    add_pointer_and_typing(frame, seat, game, events);
    if (!has_changed && events.size() == after_marker) events.pop_back();
    add_actions(frame, seat.player, game, events);
    if (seat.presence == Presence::gone) events.emplace_back(seat);
}

/// Player 0 is kept for the host's first, since many games let only that player work their menus.
std::optional<int> free_player(int seat, const std::bitset<Input::max_players>& taken, const PlayerOptions& options) {
    if (seat == seat_number(remote::relay::room_maker, 0)) return taken[0] ? std::nullopt : std::optional(0);
    for (int player = 1; player < options.max_players; ++player) {
        if (!taken[player]) return player;
    }
    return std::nullopt;
}

}  // namespace

void add_seat_events(const TickInput& input, const InputState& game, std::vector<Event>& events) {
    std::bitset<Input::max_players> taken;
    for (const Roster::Member& member : game.roster.members()) {
        taken.set(member.player);
        if (member.kind != Roster::Kind::online) continue;
        const auto machine = input.find(machine_of_seat(member.id.number));
        if (machine == input.end() || !machine->second.frame.contains(index_at_machine(member.id.number)))
            add_seat({.pointer = Vec2i::floor(game.player(member.player).pointer * PlayerFrame::pointer_steps)},
                     {member.id.number, member.player, Presence::gone}, false, game, events);
    }
    for (const auto& [number, machine] : input) {
        for (const auto& [index, frame] : machine.frame) {
            const int seat = seat_number(number, index);
            const Roster::Member* known = game.roster.find(remote_id(seat));
            const std::optional<int> player =
                known != nullptr ? known->player : free_player(seat, taken, game.roster.options);
            if (!player) continue;
            taken.set(*player);
            const bool is_away = machine.is_away || (frame.devices & PlayerFrame::is_away) != 0;
            const SeatEvent now{seat, *player, is_away ? Presence::away : Presence::here,
                                (frame.devices & PlayerFrame::has_pad) != 0,
                                (frame.devices & PlayerFrame::has_phone) != 0};
            const bool has_changed = known == nullptr || known->is_away != is_away || known->has_pad != now.has_pad ||
                                     known->has_phone != now.has_phone;
            add_seat(machine.is_away ? PlayerFrame{.pointer = frame.pointer} : frame, now, has_changed, game, events);
        }
    }
}

}  // namespace parlor::net
