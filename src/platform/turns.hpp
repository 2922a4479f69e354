#pragma once

#include <optional>

#include "parlor/core/function_ref.hpp"

namespace parlor {

/// Calls `turn` until it gives an exit code, and returns that. `turn` must not throw.
///
/// A browser owns its loop, so there this never returns. The stack below it stays as it is; `turn` is called for each
/// frame of the display, or if it is not paced as often as can be; and the exit code goes to the page.
int take_turns(FunctionRef<std::optional<int>()> turn, bool is_paced);

}  // namespace parlor
