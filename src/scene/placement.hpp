// Where nodes are. A placement is in the space that a node is drawn in: the world, or for screen space, the canvas with
// the world's y convention. So a picture is put together in the same way in both.
#pragma once

#include "scene/node.hpp"

namespace parlor::detail {

/// Exact for whole quarter turns.
Vec2 apply(const Transform& transform, Vec2 point);
/// The upright box round a rectangle that has been transformed.
Rect apply(const Transform& transform, Rect rect);
/// Applies `inner` first. The result has a shear if `outer` scales a rotated `inner` unevenly.
Transform compose(const Transform& outer, const Transform& inner);
/// The same rotation, scale and shear, with no move.
inline Transform at_origin(Transform transform) {
    transform.position = {};
    return transform;
}
/// The most by which the transform magnifies any length.
float largest_stretch(const Transform& transform);

/// `alpha` of the way from the previous tick's.
Transform placement_of(Node& node, float alpha = 1);
float height_of(Node& node, float alpha = 1);
/// The pose that would give a node that placement, less any shear, which a pose cannot hold.
Pose pose_for(Node& node, const Transform& placement);
/// Converts a screen-space root's transform between the canvas and its placement, in either direction.
Transform flipped_for_canvas(const SceneState& scene, Transform transform);

/// The box round its position and its family's drawables.
Rect bounds_of(Node& node);

/// With `has_jumped`, they leave no trail on the way.
void place_emitters(Node& node, bool has_jumped = false);
/// Brings its family's colliders and emitters along.
void mark_moved(Node& node);
/// The same, with nothing drawn or swept on the way.
void mark_teleported(Node& node);

/// These throw, naming the call and the node.
void check_finite(const Node& node, const char* call, const char* what, Vec2 value);
void check_finite(const Node& node, const char* call, const char* what, float value);
void check_finite(const Node& node, const char* call, const Pose& pose);
void check_finite(const Node& node, const char* call, const Drawable& drawable);

}  // namespace parlor::detail
