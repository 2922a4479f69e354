#pragma once

#include "parlor/core/transform.hpp"

namespace parlor {

/// The component that says where an entity is: in the world, on the canvas, or relative to its parent.
struct Pose {
    Vec2 position{};
    float rotation = 0;  ///< Radians, from +x toward +y.
    Scale scale{};
    float z = 0;  ///< Height above the world's plane. A 2D camera and colliders ignore it.

    bool operator==(const Pose&) const = default;
};

/// The component that a scene adds to each Pose, per second.
struct Velocity {
    Vec2 linear{};
    float spin = 0;
    float z = 0;

    bool operator==(const Velocity&) const = default;
};

}  // namespace parlor
