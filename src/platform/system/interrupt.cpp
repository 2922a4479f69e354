#include "platform/system/interrupt.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <atomic>
#include <chrono>
#include <csignal>
#include <mutex>

namespace parlor {
namespace {

using Clock = std::chrono::steady_clock;

/// Signals closer than this are one request: `timeout`, for one, sends to the process and then to its group.
constexpr auto same_request = std::chrono::milliseconds(500);

/// Signals belong to the process, so all watches share this.
struct {
    std::atomic<bool> seen = false;
    std::atomic<Clock::time_point> first_seen;
    std::mutex mutex;
    int watches = 0;
    void (*old_interrupt)(int) = nullptr;
    void (*old_terminate)(int) = nullptr;
} signals;

void on_signal(int number) {
    if (!signals.seen) {
        signals.first_seen = Clock::now();
        signals.seen = true;
    } else if (Clock::now() - signals.first_seen.load() > same_request) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

}  // namespace

InterruptWatch::InterruptWatch() {
    const std::lock_guard lock(signals.mutex);
    if (signals.watches++ > 0) return;
    signals.seen = false;
    signals.old_interrupt = std::signal(SIGINT, on_signal);
    signals.old_terminate = std::signal(SIGTERM, on_signal);
}

InterruptWatch::~InterruptWatch() {
    const std::lock_guard lock(signals.mutex);
    if (--signals.watches > 0) return;
    std::signal(SIGINT, signals.old_interrupt);
    std::signal(SIGTERM, signals.old_terminate);
}

bool InterruptWatch::interrupted() const { return signals.seen; }

void end_with_parent() {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

}  // namespace parlor
