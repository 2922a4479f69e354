// Where actors are. A placement is in the space that an actor is drawn in: the world, or for screen space, the canvas
// with the world's y convention. So a picture is put together in the same way in both.
#pragma once

#include <cmath>

#include "core/transform_math.hpp"
#include "scene/actors/actor_slot.hpp"

namespace parlor::detail {

/// Applies `inner` first. The result has a shear if `outer` scales a rotated `inner` unevenly.
Transform compose(const Transform& outer, const Transform& inner);

/// An actor's placement, `alpha` of the way from the previous tick's to the latest.
Transform placement_of(ActorSlot& actor, float alpha = 1);
float height_of(ActorSlot& actor, float alpha = 1);
/// The pose that would give an actor that placement, less any shear, which a pose cannot hold.
Pose pose_for(ActorSlot& actor, const Transform& placement);
/// Converts a screen-space root's transform between the canvas and its placement, in either direction.
Transform flipped_for_canvas(const SceneState& scene, Transform transform);

/// The bounding box of an actor's position and its family's drawables.
Rect bounds_of(ActorSlot& actor);

/// Moves an actor's emitters to it. With `has_jumped`, they leave no trail on the way.
void place_emitters(ActorSlot& actor, bool has_jumped = false);
/// Brings the family's colliders and emitters along.
void mark_moved(ActorSlot& actor);
/// Brings the family's colliders and emitters along, with nothing drawn or swept on the way.
void mark_teleported(ActorSlot& actor);

[[noreturn]] void refuse_value(const ActorSlot& actor, const char* call, const char* what, Vec2 value);
[[noreturn]] void refuse_value(const ActorSlot& actor, const char* call, const char* what, float value);

// Each check throws unless its values are finite, and names the call and the actor.

inline void check_finite(const ActorSlot& actor, const char* call, const char* what, Vec2 value) {
    if (!std::isfinite(value.x) || !std::isfinite(value.y)) refuse_value(actor, call, what, value);
}
inline void check_finite(const ActorSlot& actor, const char* call, const char* what, float value) {
    if (!std::isfinite(value)) refuse_value(actor, call, what, value);
}
void check_finite(const ActorSlot& actor, const char* call, const Pose& pose);
void check_finite(const ActorSlot& actor, const char* call, const Drawable& drawable);

}  // namespace parlor::detail
