// The words in which the lobby and the banner tell of a match.
#pragma once

#include <string>

#include "parlor/net/match_status.hpp"

namespace parlor::net {

/// Returns such as "Guest 2".
std::string name_of(const MachineStatus& machine);
/// Returns such as "Guest 2   48 ms".
std::string line_for(const MachineStatus& machine);
/// Returns what a friend has to type to join a room: its code if it is on the game's usual relay, and otherwise its
/// link. The code is in groups that are easy to read out.
std::string invitation(std::string_view link, std::string_view usual_relay);

}  // namespace parlor::net
