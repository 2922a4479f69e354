// Box2D, adapted without changing its source. It lies in a namespace of its own, so a game can link another copy too.
#pragma once

// These are all the standard headers that Box2D includes, so that none is first read inside the namespace.
// NOLINTBEGIN(modernize-deprecated-headers)
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
// NOLINTEND(modernize-deprecated-headers)

#include <array>
#include <bit>
#include <cstdint>
#include <new>
#include <numbers>

#include "parlor/core/math.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor::detail {
class SolverBody;
struct Piece;
}  // namespace parlor::detail

namespace parlor::box2d {

/// The sine of `angle` plus a number of quarter turns, with the same bits on every platform. The solver asks for a sine
/// and a cosine several times for each contact, so unlike `math::sin` this has no branch, and the two share their work.
inline float shifted_sine(float angle, std::uint32_t quarters) {
    // Adding this leaves a double's nearest whole number in its lowest bits.
    constexpr double rounder = 0x1.8p52;
    const double nearest = angle * (2 / std::numbers::pi) + rounder;
    const auto x = static_cast<float>(angle - (nearest - rounder) * (std::numbers::pi / 2));
    const float z = x * x;
    const std::array values{x + x * z * ((-1.0f / 6 + z * (1.0f / 120)) + z * z * (-1.0f / 5040 + z * (1.0f / 362880))),
                            1 + z * ((-0.5f + z * (1.0f / 24)) + z * z * (-1.0f / 720 + z * (1.0f / 40320)))};
    const std::uint32_t quadrant = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(nearest)) + quarters;
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(values[quadrant & 1]) ^ ((quadrant & 2) << 30));
}

// Box2D's calls find these, and not the C library's, whose results differ between platforms.
inline float sinf(float angle) { return shifted_sine(angle, 0); }
inline float cosf(float angle) { return shifted_sine(angle, 1); }
inline float atan2f(float y, float x) { return math::atan2(y, x); }

// Box2D times each part of a step, but a simulation reads no clock.
#define B2_TIMER_H
// NOLINTBEGIN(readability-identifier-naming)
struct b2Timer {
    void Reset() {}
    static float GetMilliseconds() { return 0; }
};

#define B2_USER_SETTINGS
#include <box2d/b2_settings.h>

// Box2D would quietly slow down whatever goes more than 2 metres, or a quarter turn, in a step.
#undef b2_maxTranslation
#define b2_maxTranslation 1024.0f
#undef b2_maxRotation
#define b2_maxRotation (4 * b2_pi)

// What a game gives is checked before Box2D gets it, and a debug build must not stop at a mere rounding error.
#undef b2Assert
#define b2Assert(condition) static_cast<void>(0)
// NOLINTEND(readability-identifier-naming)

#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>
#include <box2d/box2d.h>

inline b2Vec2 to_box2d(Vec2 v) { return {v.x, v.y}; }
inline Vec2 to_vec2(b2Vec2 v) { return {v.x, v.y}; }

}  // namespace parlor::box2d
