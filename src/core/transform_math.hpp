// Transforms as colliders and scenes need them, where a quarter turn must be exact.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "parlor/core/rect.hpp"
#include "parlor/core/transform.hpp"

namespace parlor::detail {

/// Exact for whole quarter turns.
Vec2 apply(const Transform& transform, Vec2 point);
/// Does the work of the next function where there is a rotation or a shear.
Rect bounds_when_rotated(const Transform& transform, Rect rect);
/// The bounding box of a rectangle that has been transformed.
inline Rect apply(const Transform& transform, Rect rect) {
    if (transform.rotation != 0 || transform.shear != 0) return bounds_when_rotated(transform, rect);
    const auto [x, y] = transform.scale;
    // Adding 0 turns a negative zero into the positive one that a rotation would give.
    const Vec2 size{rect.w * x + 0.0f, rect.h * y + 0.0f};
    return {transform.position.x + rect.x * x + std::min(size.x, 0.0f),
            transform.position.y + rect.y * y + std::min(size.y, 0.0f), std::abs(size.x), std::abs(size.y)};
}
/// The same rotation, scale and shear, with no move.
inline Transform at_origin(Transform transform) {
    transform.position = {};
    return transform;
}
/// The most by which the transform magnifies any length.
float largest_stretch(const Transform& transform);

/// Returns the bounding box of some points. It is empty if there are none.
Rect box_round(std::span<const Vec2> points);

}  // namespace parlor::detail
