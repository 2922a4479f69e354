#pragma once

#include <csetjmp>

namespace parlor::codecs {

/// The way out of libpng and libjpeg, whose error callbacks must neither return nor throw.
class ErrorJump {
public:
    /// Returns false if `calls` ended in `leave`. The jump runs no destructors, so `calls` and the library's callbacks
    /// must hold nothing that has one.
    template <typename Calls>
    [[nodiscard]] bool attempt(Calls calls) {
        if (setjmp(place_) != 0) return false;
        calls();
        return true;
    }

    [[noreturn]] void leave() { std::longjmp(place_, 1); }

private:
    std::jmp_buf place_{};
};

}  // namespace parlor::codecs
