#pragma once

#include <cmath>
#include <string_view>

#include "core/fail.hpp"
#include "parlor/core/vec2.hpp"

/// Each throws an Error that names `what` and its value.
namespace parlor::detail {

inline void check_finite(std::string_view what, float value) {
    if (!std::isfinite(value)) fail("{} is {}; use a finite number", what, value);
}

inline void check_finite(std::string_view what, Vec2 value) {
    if (!std::isfinite(value.x) || !std::isfinite(value.y)) {
        fail("{} is ({}, {}); use finite numbers", what, value.x, value.y);
    }
}

inline void check_not_negative(std::string_view what, float value) {
    if (!std::isfinite(value) || value < 0) fail("{} is {}; use a finite number, 0 or more", what, value);
}

inline void check_positive(std::string_view what, float value) {
    if (!std::isfinite(value) || value <= 0) fail("{} is {}; use a finite number above 0", what, value);
}

}  // namespace parlor::detail
