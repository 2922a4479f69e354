// Between CrashWatch and each system's way of catching a crash.
#pragma once

#include <string_view>

namespace parlor {

/// Each listener is notified once. Safe in a signal handler.
void tell_crash_listeners(std::string_view cause);

/// Gives this thread room to report an overflow of its stack.
void reserve_crash_stack();
void install_crash_handler();
/// A handler that the game has installed since is left alone.
void remove_crash_handler();

}  // namespace parlor
