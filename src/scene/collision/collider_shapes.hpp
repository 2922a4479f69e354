// The shapes of an actor's colliders. Each is rotated and scaled by a placement, but stays relative to its position.
#pragma once

#include "collision/shapes/convex_parts.hpp"
#include "scene/actors/actor_parts.hpp"

namespace parlor::detail {

/// Whether the collider is a circle, or a rectangle that becomes its bounding box when it is rotated.
inline bool stays_upright(const AttachedCollider& each) {
    if (each.fit != nullptr ? each.fit_kind == DrawableKind::circle : each.shape.is_circle()) return true;
    return !each.options.rotates && (each.fit != nullptr || is_plain(each.shape));
}

/// The shape of a collider that `stays_upright`. For a tile map, it is the map's bounds.
CollisionShape upright_shape(const AttachedCollider& each, const Transform& placement);

/// A shape and the transform that places it. The shape stays the same while its actor rotates or is scaled.
struct RotatedShape {
    CollisionShape shape;
    Transform transform;
};

/// The shape that any collider would have if its options said `rotates`, which is how rigid bodies see it.
/// Throws if it fits a polygon that crosses itself or has no area.
RotatedShape rotated_shape(AttachedCollider& each, const Transform& placement);

/// The shape that the collider has in the collision world.
CollisionShape shape_about_origin(AttachedCollider& each, const Transform& placement);

}  // namespace parlor::detail
