#pragma once

#include "engine/subsystems/services.hpp"

namespace parlor::detail {

/// Adds the subsystem behind `ctx.audio()` before its first use, so that its voices are in every snapshot.
void add_sound_subsystem(Services& services);
/// If the game has set any bus's volume, makes the speakers keep the volumes as they are now. It is for before the
/// first tick.
void fix_speaker_volumes(Services& services);

}  // namespace parlor::detail
