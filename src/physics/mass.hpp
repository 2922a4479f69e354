#pragma once

#include <span>

#include "parlor/collision/collider.hpp"
#include "parlor/physics/body_options.hpp"

namespace parlor::detail {

/// One collider of a body, in the body's own frame and in world units.
struct BodyCollider {
    Collider collider{};
    CollisionShape shape{};
    Transform transform{};              ///< Places `shape`, or moves `tiles`.
    const TileSource* tiles = nullptr;  ///< In place of `shape`.
    ColliderOptions options{};

    bool operator==(const BodyCollider& other) const {
        const Transform& theirs = other.transform;
        return collider == other.collider && shape == other.shape && transform.position == theirs.position &&
               transform.rotation == theirs.rotation && transform.scale == theirs.scale &&
               transform.shear == theirs.shear && tiles == other.tiles && options == other.options;
    }
};

/// How a body's mass is spread, in the body's own frame and in world units.
struct MassProperties {
    float mass = 1;
    Vec2 center{};
    float inertia = 0;  ///< About `center`. It is 0 for a body with no shape, which nothing can rotate.

    bool operator==(const MassProperties&) const = default;
};

/// Works out the mass of some colliders. A line weighs as much as a strip that is `line_width` wide.
MassProperties mass_of(std::span<const BodyCollider> colliders, const RigidBodyOptions& options, float line_width);

}  // namespace parlor::detail
