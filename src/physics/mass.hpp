#pragma once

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

/// An area, its centroid, and its polar moment about that.
struct Lamina {
    double area = 0;
    Vec2 center{};
    double moment = 0;
};

/// Adds up the mass of some colliders, with no allocation.
class MassSum {
public:
    /// A line weighs as much as a strip that is `line_width` wide.
    explicit MassSum(float line_width) : line_width_(line_width) {}

    void add(const BodyCollider& collider);
    /// Returns the mass of a body that has the colliders and these options.
    MassProperties total(const RigidBodyOptions& options) const;

private:
    float line_width_;
    Lamina whole_;
};

}  // namespace parlor::detail
