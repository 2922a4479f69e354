// What the system that this is built for lacks.
#pragma once

namespace parlor {

#ifdef __EMSCRIPTEN__
inline constexpr bool is_web = true;
#else
inline constexpr bool is_web = false;
#endif

/// Without them, background work is done on the game's thread, a little in each tick.
inline constexpr bool has_threads = !is_web;

}  // namespace parlor
