#pragma once

#include "parlor/core/vec2.hpp"

namespace parlor {

/// A scale factor: one number for both axes, or one for each. A negative factor mirrors.
struct Scale {
    float x = 1;
    float y = 1;

    constexpr Scale() = default;
    constexpr Scale(float both) : x(both), y(both) {}
    constexpr Scale(float along_x, float along_y) : x(along_x), y(along_y) {}
    constexpr Scale(Vec2 each) : x(each.x), y(each.y) {}

    friend constexpr bool operator==(Scale, Scale) = default;
};

/// A 2D transform from a local space to its parent's. It shears, scales, rotates and then moves.
struct Transform {
    Vec2 position{};
    float rotation = 0;  ///< The angle in radians, from +x toward +y.
    Scale scale{};
    float shear = 0;  ///< Each point moves along x by this times its y.

    /// Returns whether the transform is a pure translation, with no rotation, scale or shear.
    constexpr bool only_moves() const { return rotation == 0 && scale == Scale{} && shear == 0; }
    /// Transforms a point from the local space to the parent's.
    Vec2 apply(Vec2 point) const {
        return position + Vec2{(point.x + shear * point.y) * scale.x, point.y * scale.y}.rotated(rotation);
    }
};

}  // namespace parlor
