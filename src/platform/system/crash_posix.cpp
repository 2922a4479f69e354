#include <array>
#include <csignal>
#include <vector>

#include "platform/system/crash_handler.hpp"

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
constexpr std::size_t spare_stack_bytes = std::size_t{128} << 10;

std::array<struct sigaction, fatal_signals.size()> older_handlers{};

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
        none.ss_size = spare_stack_bytes;  // macOS checks the size even then.
        if (!memory_.empty()) sigaltstack(&none, nullptr);
    }

private:
    std::vector<char> memory_;
};

void on_fatal_signal(int number, siginfo_t* info, void* /*context*/) {
    for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
        if (fatal_signals[i].number != number) continue;
        sigaction(number, &older_handlers[i], nullptr);
        tell_crash_listeners(fatal_signals[i].name);
    }
    // A fault happens again on return, so that the older handler sees its true address. A sent signal does not.
    if (info->si_code <= 0 || info->si_code == SI_USER || number == SIGTRAP) std::raise(number);
}

}  // namespace

void reserve_crash_stack() { thread_local const SpareStack spare_stack; }

void install_crash_handler() {
    struct sigaction action{};
    action.sa_sigaction = on_fatal_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (std::size_t i = 0; i < fatal_signals.size(); ++i)
        sigaction(fatal_signals[i].number, &action, &older_handlers[i]);
}

void remove_crash_handler() {
    for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
        struct sigaction current{};
        sigaction(fatal_signals[i].number, nullptr, &current);
        if (current.sa_sigaction == on_fatal_signal) sigaction(fatal_signals[i].number, &older_handlers[i], nullptr);
    }
}

}  // namespace parlor
