#pragma once

#include "parlor/core/transform.hpp"

namespace parlor {

/// The component that holds an actor's transform: in the world, on the canvas, or relative to its parent.
struct Pose {
    Vec2 position{};
    float rotation = 0;  ///< The angle in radians, from +x toward +y.
    Scale scale{};
    float z = 0;  ///< Height above the world's plane. A 2D camera and colliders ignore it.

    bool operator==(const Pose&) const = default;
};

/// The component that holds how fast an actor's Pose changes.
struct Velocity {
    Vec2 linear{};   ///< The change of position, in units a second.
    float spin = 0;  ///< The change of rotation, in radians a second.
    float z = 0;     ///< The change of height, in units a second.

    bool operator==(const Velocity&) const = default;
};

}  // namespace parlor
