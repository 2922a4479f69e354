// Gives each player of each machine a seat in the game, and turns their frames into its events.
#pragma once

#include <array>

#include "input/input_state.hpp"
#include "net/protocol/match_log.hpp"

namespace parlor::net {

constexpr int seat_number(int machine, int index) { return machine * Input::max_players + index; }
constexpr int machine_of_seat(int seat) { return seat / Input::max_players; }
constexpr int index_at_machine(int seat) { return seat % Input::max_players; }

inline constexpr std::array mouse_buttons{MouseButton::left, MouseButton::middle, MouseButton::right, MouseButton::back,
                                          MouseButton::forward};

/// Appends the events that take a game's input from where it stands to a tick's. It depends on nothing else, so it
/// gives the same events on every machine, and after a rollback.
void add_seat_events(const TickInput& input, const InputState& game, std::vector<Event>& events);

}  // namespace parlor::net
