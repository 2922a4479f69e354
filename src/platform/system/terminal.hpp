#pragma once

#include <string_view>

namespace parlor {

/// Prints an error from before there is a window. On Windows, a game that has nowhere to print shows it in a box.
void report_failure_to_start(std::string_view error);

}  // namespace parlor
