#pragma once

#include <string_view>

namespace parlor {

/// Something that has last words to write when the process crashes.
class CrashListener {
public:
    /// `cause` is the signal's name. This runs in a signal handler, on any thread: it must not allocate, lock or throw.
    virtual void on_crash(std::string_view cause) = 0;

protected:
    ~CrashListener() = default;
};

/// While one lives, its listener is notified of a crash first. The crash then goes on to any older handler, such as a
/// sanitizer's. A stack overflow is caught on the thread that made the watch.
class CrashWatch {
public:
    explicit CrashWatch(CrashListener& listener);
    CrashWatch(const CrashWatch&) = delete;
    CrashWatch& operator=(const CrashWatch&) = delete;
    ~CrashWatch();

private:
    CrashListener& listener_;
};

}  // namespace parlor
