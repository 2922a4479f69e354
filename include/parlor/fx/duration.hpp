#pragma once

#include <cstdint>

namespace parlor {

/// A length of time in ticks of the fixed timestep. It converts to a Duration.
struct Ticks {
    std::int64_t count = 0;
};

/// A length of time in seconds. It converts to a Duration.
struct Seconds {
    float count = 0;
};

/// A length of time, written `Ticks{20}` or `Seconds{0.5}`.
class Duration {
public:
    /// The longest duration, in ticks.
    static constexpr std::int64_t max_ticks = std::int64_t{1} << 53;

    constexpr Duration() = default;
    constexpr Duration(Ticks ticks) : ticks_(ticks.count) {}
    constexpr Duration(Seconds seconds) : seconds_(seconds.count) {}

    /// Returns the duration in ticks of `dt` seconds. Seconds round to the nearest tick, with halves rounded up, and
    /// any time above 0 is at least one tick. Both times are treated as exact fractions. Throws if the duration is
    /// negative, not finite, or more than `max_ticks`.
    std::int64_t in_ticks(float dt) const;

private:
    std::int64_t ticks_ = 0;
    float seconds_ = 0;
};

}  // namespace parlor
