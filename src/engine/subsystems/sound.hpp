#pragma once

#include "engine/subsystems/services.hpp"

namespace parlor::detail {

/// Adds the subsystem behind `ctx.audio()` before its first use, so that its voices are in every snapshot.
void add_sound_subsystem(Services& services);

}  // namespace parlor::detail
