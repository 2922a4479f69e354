#pragma once

namespace parlor {

/// While one lives, Ctrl+C and SIGTERM set a flag instead of ending the process.
/// Another, half a second or more later, does end it, in case the game hangs.
class InterruptWatch {
public:
    InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

    bool interrupted() const;
};

/// On Linux, has the system kill this process when its parent ends, even if it hangs.
void end_with_parent();

}  // namespace parlor
