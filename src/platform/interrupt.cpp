#include "platform/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <mutex>

namespace parlor {
namespace {

/// Signals belong to the process, so all watches share this.
struct {
    std::atomic<bool> seen = false;
    std::mutex mutex;
    int watches = 0;
    void (*old_interrupt)(int) = nullptr;
    void (*old_terminate)(int) = nullptr;
} signals;

void on_signal(int number) {
    signals.seen = true;
    // Not for SIGTERM, which tools such as `timeout` send twice: to the process, and to its group.
    if (number == SIGINT) std::signal(SIGINT, SIG_DFL);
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

}  // namespace parlor
