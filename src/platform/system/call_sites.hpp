#pragma once

#include <string>

#include "platform/system/crash.hpp"

namespace parlor {

/// Finds the file and the line in a game's own code behind an error or a crash. A crash's are printed.
class CallSites : public CrashListener {
public:
    /// Returns "FILE:LINE" of the game's call that has caused the error with that message, or an empty string. The
    /// error must be the last that the engine has thrown on this thread, and the caller must be where it was caught.
    virtual std::string site_of(std::string_view message) = 0;

protected:
    ~CallSites() = default;
};

/// Null unless the game is a Debug build, on a system that has libbacktrace.
inline constinit CallSites* call_sites = nullptr;

}  // namespace parlor
