#pragma once

#include "parlor/core/vec2.hpp"

namespace parlor {

/// A point of a box, as fractions of its size from its top-left corner on the screen. `{}` means the default anchor.
struct Anchor {
    Vec2 fraction{};      ///< From (0, 0) at the top left to (1, 1) at the bottom right.
    bool is_set = false;  ///< False for `{}`, which means the default anchor.

    constexpr Anchor() = default;
    constexpr Anchor(float x, float y) : fraction{x, y}, is_set(true) {}
};

namespace anchor {
inline constexpr Anchor top_left{0, 0}, top{0.5f, 0}, top_right{1, 0};
inline constexpr Anchor left{0, 0.5f}, center{0.5f, 0.5f}, right{1, 0.5f};
inline constexpr Anchor bottom_left{0, 1}, bottom{0.5f, 1}, bottom_right{1, 1};
}  // namespace anchor

}  // namespace parlor
