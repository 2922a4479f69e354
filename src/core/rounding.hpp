// Rounding for hot loops. Without SSE4.1, which the build does not assume, `std::floor` is a call.
#pragma once

#include <cmath>

namespace parlor::detail {

/// floor(v), but no further from 0 than a whole `limit`, which an int can hold. NaN gives the lowest.
inline int floor_within(double v, double limit) {
    v = v > -limit ? (v < limit ? v : limit) : -limit;
    const int whole = static_cast<int>(v);
    return whole - (whole > v ? 1 : 0);
}

/// Gives what `std::floor` does, but 0 for -0.
inline double rounded_down(double v) {
    constexpr double limit = 1 << 30;
    return std::abs(v) < limit ? floor_within(v, limit) : std::floor(v);
}

inline double rounded_up(double v) { return 0 - rounded_down(-v); }

/// Gives what `math::round` does.
inline float nearest_whole(float v) { return static_cast<float>(rounded_down(v + 0.5)); }

}  // namespace parlor::detail
