// The words in which the lobby and the banner tell of a match.
#pragma once

#include <string>

#include "parlor/net/match_status.hpp"

namespace parlor::net {

/// Returns such as "Guest 2".
std::string name_of(const MachineStatus& machine);
/// Returns such as "Guest 2   48 ms".
std::string line_for(const MachineStatus& machine);
/// Returns the code at the end of a link, in groups that are easy to read out.
std::string spoken_code(std::string_view link);

}  // namespace parlor::net
