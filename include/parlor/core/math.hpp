#pragma once

#include <type_traits>

/// Maths that gives the same bits on every platform, which the C library's does not. Angles are radians.
/// The functions are within one unit in the last place; NaN gives NaN.
namespace parlor::math {

inline constexpr float pi = 3.14159265358979323846f;
inline constexpr float tau = 2 * pi;  ///< A full circle, in radians.

/// Returns the sine of an angle in radians. Past a million radians it loses accuracy, but is still portable.
float sin(float angle);
/// Returns the cosine of an angle in radians. Past a million radians it loses accuracy, but is still portable.
float cos(float angle);
/// Returns the tangent of an angle in radians. Past a million radians it loses accuracy, but is still portable.
float tan(float angle);
/// Returns the angle of the vector (x, y) in radians, from -pi to pi. It is 0 for the zero vector.
float atan2(float y, float x);
float exp(float x);
/// Returns the natural logarithm of `x`.
float log(float x);
float pow(float base, float exponent);
float sqrt(float x);
float floor(float x);
float ceil(float x);
/// Returns the nearest whole number. Halves round up, as they do for pixels.
float round(float x);

/// Returns `floor(x)` as an int. A value beyond the range of int gives the nearest limit, and NaN gives 0.
int floor_to_int(float x);
/// Returns `round(x)` as an int. A value beyond the range of int gives the nearest limit, and NaN gives 0.
int round_to_int(float x);

/// Wraps `x` into the range from `low` up to, but not including, `high`. An empty range gives `low`.
float wrap(float x, float low, float high);

constexpr float abs(float x) { return x < 0 ? -x : x; }
constexpr float clamp(float x, float low, float high) { return x < low ? low : (x > high ? high : x); }

// The overloads for ints are templates, so that a call with one int among floats still chooses the float overload.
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
/// Wraps an int into the range from `low` up to, but not including, `high`. An empty range gives `low`.
template <typename Int>
    requires std::is_same_v<Int, int>
constexpr int wrap(Int x, Int low, Int high) {
    const long long lap = static_cast<long long>(high) - low;
    return lap > 0 ? static_cast<int>(low + ((static_cast<long long>(x) - low) % lap + lap) % lap) : low;
}

/// Interpolates linearly, from `from` at t = 0 to `to` at t = 1. `t` is not clamped.
constexpr float lerp(float from, float to, float t) { return from * (1 - t) + to * t; }
/// Converts degrees to radians.
constexpr float radians(float degrees) { return degrees * (pi / 180); }

/// Returns `from` moved toward `to` by at most `step`.
constexpr float approach(float from, float to, float step) { return clamp(to, from - step, from + step); }

/// Returns an S-curve's value at `t`, from 0 at t <= 0 to 1 at t >= 1.
constexpr float smoothstep(float t) {
    t = clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

}  // namespace parlor::math
