// Which colliders of which actors the solver gets, and in what shapes.
#pragma once

#include "physics/mass.hpp"
#include "scene/actors/actor_slot.hpp"

namespace parlor::detail {

/// Whether a collider stops bodies.
inline bool stops_bodies(const AttachedCollider& each) {
    return each.options.solid || each.options.one_way || each.fit_kind == DrawableKind::tile_map;
}

/// Whether a collider of a dynamic body's descendant is one of that body's shapes.
inline bool joins_ancestor(const AttachedCollider& each) {
    return each.is_enabled && stops_bodies(each) && each.fit_kind != DrawableKind::tile_map;
}

/// Returns the dynamic body that has an actor's solid colliders for shapes: the actor itself, an ancestor, or null.
const ActorSlot* dynamic_body_of(const ActorSlot& actor);

/// Visits the colliders of an actor's body in that role, in the body's frame. A dynamic body has those of its
/// descendants too. It changes nothing in `draw`, and allocates only to split a fitted polygon that has changed.
void each_body_collider(ActorSlot& actor, SolverRole role, const Transform& placement,
                        FunctionRef<void(BodyCollider&&)> visit);

}  // namespace parlor::detail
