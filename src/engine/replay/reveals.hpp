#pragma once

#include <string>
#include <string_view>

namespace parlor::replay {

/// Returns whole entries with each Reveal worked into the tick that it is about, so that no other code has to know of
/// them. Throws if one fits no tick; the error names no file.
std::string apply_reveals(std::string_view entries);

}  // namespace parlor::replay
