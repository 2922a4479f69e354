#pragma once

#include <cstdint>

namespace parlor {

struct Ticks {
    std::int64_t count = 0;
};

struct Seconds {
    float count = 0;
};

/// A length of time, written `Ticks{20}` or `Seconds{0.5}`.
class Duration {
public:
    static constexpr std::int64_t max_ticks = std::int64_t{1} << 53;

    constexpr Duration() = default;
    constexpr Duration(Ticks ticks) : ticks_(ticks.count) {}
    constexpr Duration(Seconds seconds) : seconds_(seconds.count) {}

    /// Seconds round to the nearest tick of `dt`, halves up, but never from above 0 down to 0. Both count as the
    /// fractions that they stand for. Throws if it is negative, not finite, or more than `max_ticks`.
    std::int64_t in_ticks(float dt) const;

private:
    std::int64_t ticks_ = 0;
    float seconds_ = 0;
};

}  // namespace parlor
