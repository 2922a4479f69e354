// What a browser has in place of a main loop and signals.
#include <emscripten/emscripten.h>
#include <emscripten/eventloop.h>
#include <emscripten/val.h>

#include <cstdio>

#include "platform/system/crash.hpp"
#include "platform/system/interrupt.hpp"
#include "platform/turns.hpp"

namespace parlor {

using Turn = FunctionRef<std::optional<int>()>;

/// Gives the exit code, or -1 to be called again.
extern "C" EMSCRIPTEN_KEEPALIVE int parlor_turn(const Turn* turn) {
    const std::optional<int> exit_code = (*turn)();
    if (exit_code) std::fflush(nullptr);
    return exit_code.value_or(-1);
}

int take_turns(Turn turn, bool is_paced) {
    emscripten::val::module_property("takeTurns")(reinterpret_cast<std::uintptr_t>(&turn), is_paced);
    // A JavaScript exception, which runs no destructors. The page then moves the stack pointer back to here.
    emscripten_unwind_to_js_event_loop();
}

// The page itself is notified of a crash, and a replay is whole up to the tick that crashed.
CrashWatch::CrashWatch(CrashListener& listener) : listener_(listener) {}
CrashWatch::~CrashWatch() { static_cast<void>(listener_); }

InterruptWatch::InterruptWatch() = default;
InterruptWatch::~InterruptWatch() {}  // NOLINT(modernize-use-equals-default): it is not trivial on the desktop.
bool InterruptWatch::interrupted() const { return false; }
void end_with_parent() {}

}  // namespace parlor
