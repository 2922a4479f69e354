#include "platform/crash.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <vector>

namespace parlor {
namespace {

struct FatalSignal {
    int number;
    std::string_view name;
};

constexpr auto fatal_signals = std::to_array<FatalSignal>({{SIGSEGV, "SIGSEGV"},
                                                           {SIGBUS, "SIGBUS"},
                                                           {SIGFPE, "SIGFPE"},
                                                           {SIGILL, "SIGILL"},
                                                           {SIGTRAP, "SIGTRAP"},
                                                           {SIGABRT, "SIGABRT"}});
/// Any more go unheard.
constexpr std::size_t max_listeners = 16;
constexpr std::size_t spare_stack_bytes = std::size_t{128} << 10;

/// Signals belong to the process, so all watches share this.
struct {
    std::array<std::atomic<CrashListener*>, max_listeners> listeners{};
    std::array<struct sigaction, fatal_signals.size()> older{};
    std::mutex mutex;
    int watches = 0;
} crash_handler;

/// Where the handler runs when the thread's own stack has overflowed.
class SpareStack {
public:
    SpareStack() {
        stack_t stack{};
        if (sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0) return;
        memory_.resize(spare_stack_bytes);
        stack = {};
        stack.ss_sp = memory_.data();
        stack.ss_size = memory_.size();
        sigaltstack(&stack, nullptr);
    }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;
    ~SpareStack() {
        stack_t none{};
        none.ss_flags = SS_DISABLE;
        if (!memory_.empty()) sigaltstack(&none, nullptr);
    }

private:
    std::vector<char> memory_;
};

void on_fatal_signal(int number, siginfo_t* info, void* /*context*/) {
    for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
        if (fatal_signals[i].number != number) continue;
        sigaction(number, &crash_handler.older[i], nullptr);
        for (std::atomic<CrashListener*>& slot : crash_handler.listeners) {
            if (CrashListener* listener = slot.exchange(nullptr)) listener->on_crash(fatal_signals[i].name);
        }
    }
    // A fault happens again on return, so that the older handler sees its true address. A sent signal does not.
    if (info->si_code <= 0 || number == SIGTRAP) std::raise(number);
}

void replace_listener(CrashListener* from, CrashListener* to) {
    for (std::atomic<CrashListener*>& slot : crash_handler.listeners) {
        CrashListener* expected = from;
        if (slot.compare_exchange_strong(expected, to)) return;
    }
}

}  // namespace

CrashWatch::CrashWatch(CrashListener& listener) : listener_(listener) {
    thread_local const SpareStack spare_stack;
    const std::lock_guard lock(crash_handler.mutex);
    replace_listener(nullptr, &listener);
    if (crash_handler.watches++ > 0) return;
    struct sigaction action{};
    action.sa_sigaction = on_fatal_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (std::size_t i = 0; i < fatal_signals.size(); ++i)
        sigaction(fatal_signals[i].number, &action, &crash_handler.older[i]);
}

CrashWatch::~CrashWatch() {
    const std::lock_guard lock(crash_handler.mutex);
    replace_listener(&listener_, nullptr);
    if (--crash_handler.watches > 0) return;
    for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
        // A handler that the game has installed since is left alone.
        struct sigaction current{};
        sigaction(fatal_signals[i].number, nullptr, &current);
        if (current.sa_sigaction == on_fatal_signal)
            sigaction(fatal_signals[i].number, &crash_handler.older[i], nullptr);
    }
}

}  // namespace parlor
