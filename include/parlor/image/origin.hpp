#pragma once

#include "parlor/core/vec2.hpp"

namespace parlor {

/// The point of a picture that lands on the position that it is drawn at, such as its feet.
/// It is in source pixels, right and down from the top-left corner. `{}` leaves it unset.
struct Origin {
    Vec2 point{};
    bool is_set = false;  ///< False for an origin that was written as `{}`.

    constexpr Origin() = default;
    constexpr Origin(float x, float y) : point{x, y}, is_set(true) {}
    constexpr Origin(Vec2 at) : point(at), is_set(true) {}
    constexpr Origin(Vec2i at) : point(at), is_set(true) {}

    friend constexpr bool operator==(Origin, Origin) = default;
};

}  // namespace parlor
