#include "platform/system/crash.hpp"

#include <array>
#include <atomic>
#include <mutex>

#include "platform/system/crash_handler.hpp"

namespace parlor {
namespace {

/// Any more go unheard.
constexpr std::size_t max_listeners = 16;

/// Crashes belong to the process, so all watches share this.
struct {
    std::array<std::atomic<CrashListener*>, max_listeners> listeners{};
    std::mutex mutex;
    int watches = 0;
} crash_handler;

void replace_listener(CrashListener* from, CrashListener* to) {
    for (std::atomic<CrashListener*>& slot : crash_handler.listeners) {
        CrashListener* expected = from;
        if (slot.compare_exchange_strong(expected, to)) return;
    }
}

}  // namespace

void tell_crash_listeners(std::string_view cause) {
    for (std::atomic<CrashListener*>& slot : crash_handler.listeners) {
        if (CrashListener* listener = slot.exchange(nullptr)) listener->on_crash(cause);
    }
}

CrashWatch::CrashWatch(CrashListener& listener) : listener_(listener) {
    reserve_crash_stack();
    const std::lock_guard lock(crash_handler.mutex);
    replace_listener(nullptr, &listener);
    if (crash_handler.watches++ == 0) install_crash_handler();
}

CrashWatch::~CrashWatch() {
    const std::lock_guard lock(crash_handler.mutex);
    replace_listener(&listener_, nullptr);
    if (--crash_handler.watches == 0) remove_crash_handler();
}

}  // namespace parlor
