#pragma once

#include <type_traits>

/// Maths that gives the same bits on every platform, which the C library's does not. Angles are radians.
/// The functions are within one unit in the last place; NaN gives NaN.
namespace parlor::math {

inline constexpr float pi = 3.14159265358979323846f;
inline constexpr float tau = 2 * pi;  ///< A whole turn.

/// These three lose accuracy, but not portability, past a million radians.
float sin(float angle);
float cos(float angle);
float tan(float angle);
/// The angle of the vector (x, y), in -pi..pi; 0 for the zero vector.
float atan2(float y, float x);
float exp(float x);
/// The natural logarithm.
float log(float x);
float pow(float base, float exponent);
float sqrt(float x);
float floor(float x);
float ceil(float x);
/// The nearest whole number; halves go up, as they do for pixels.
float round(float x);

/// `floor(x)` as an int. Values beyond int's range give its limits, and NaN gives 0.
int floor_to_int(float x);
/// `round(x)` as an int, with the same limits.
int round_to_int(float x);

/// `x` moved into `low`..`high` (`high` excluded) by whole laps. An empty range gives `low`.
float wrap(float x, float low, float high);

constexpr float abs(float x) { return x < 0 ? -x : x; }
constexpr float clamp(float x, float low, float high) { return x < low ? low : (x > high ? high : x); }

// The same three for whole numbers. They are templates, so that one int among floats still means the above.
template <typename Int>
    requires std::is_same_v<Int, int>
constexpr int abs(Int x) {
    return x < 0 ? -x : x;
}
template <typename Int>
    requires std::is_same_v<Int, int>
constexpr int clamp(Int x, Int low, Int high) {
    return x < low ? low : (x > high ? high : x);
}
template <typename Int>
    requires std::is_same_v<Int, int>
constexpr int wrap(Int x, Int low, Int high) {
    const long long lap = static_cast<long long>(high) - low;
    return lap > 0 ? static_cast<int>(low + ((static_cast<long long>(x) - low) % lap + lap) % lap) : low;
}

constexpr float lerp(float from, float to, float t) { return from * (1 - t) + to * t; }
constexpr float radians(float degrees) { return degrees * (pi / 180); }

/// `from` moved toward `to` by at most `step`.
constexpr float approach(float from, float to, float step) { return clamp(to, from - step, from + step); }

/// An S-curve from 0 at t <= 0 to 1 at t >= 1.
constexpr float smoothstep(float t) {
    t = clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

}  // namespace parlor::math
