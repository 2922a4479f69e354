// The sky and the sea.
#pragma once

#include "arenas.hpp"

namespace topple {

/// Fills the canvas down to the horizon. `time` moves the clouds.
void draw_sky(parlor::Renderer& r, const Arena& arena, float time);
/// Fills all that shows below `level`, in the current space. It is clear enough to show what sinks in it.
void draw_sea(parlor::Renderer& r, const Arena& arena, float level, float time);

}  // namespace topple
