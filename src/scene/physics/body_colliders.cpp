#include "scene/physics/body_colliders.hpp"

#include <optional>
#include <utility>

#include "scene/actors/placement.hpp"
#include "scene/collision/collider_shapes.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor::detail {
namespace {

/// Returns a descendant's placement relative to a body, or nothing if it is disabled or belongs to another body.
/// The local poses alone give it, so it stays exactly the same while the body moves.
std::optional<Transform> placement_within(const ActorSlot& body, const ActorSlot& member) {
    Transform result;
    for (const ActorSlot* at = &member; at != &body; at = at->parent()) {
        if (at == nullptr || at->state().has_rigid_body || !at->state().enabled || at->state().is_destroyed)
            return std::nullopt;
        const Pose& pose = at->pose();
        result = compose({pose.position, pose.rotation, pose.scale}, result);
    }
    return result;
}

BodyCollider rotated_collider(const ActorSlot& actor, AttachedCollider& each, const Transform& placement) {
    // A fitted polygon keeps its latest split, which drawing must not change.
    std::optional<AttachedCollider> copy;
    if (each.fit_kind == DrawableKind::polygon && actor.scene->stage.guard().is_drawing()) copy = each;
    RotatedShape rotated = rotated_shape(copy ? *copy : each, placement);
    rotated.transform.position += placement.position;
    return {each.collider, std::move(rotated.shape), rotated.transform, nullptr, each.options};
}

}  // namespace

const ActorSlot* dynamic_body_of(const ActorSlot& actor) {
    const ActorSlot* at = &actor;
    while (at != nullptr && !at->state().has_rigid_body) at = at->parent();
    return at != nullptr && at->state().is_dynamic_body ? at : nullptr;
}

void each_body_collider(ActorSlot& actor, SolverRole role, const Transform& placement,
                        FunctionRef<void(BodyCollider&&)> visit) {
    const Transform frame{.scale = placement.scale, .shear = placement.shear};
    const bool is_attached = role == SolverRole::none && dynamic_body_of(actor) != nullptr;
    const std::span<AttachedCollider> own = actor.colliders();
    for (AttachedCollider& each : own) {
        const bool slides_with_it = role == SolverRole::character && &each == own.data();
        if (!each.is_enabled || !(slides_with_it || stops_bodies(each)) || (is_attached && joins_ancestor(each)))
            continue;
        if (each.fit_kind == DrawableKind::tile_map) {
            if (role != SolverRole::none) continue;
            visit({.collider = each.collider,
                   .transform = {each.fit->offset - each.fit->anchor_point()},
                   .tiles = &static_cast<const TileMapDrawable*>(each.fit)->map,
                   .options = each.options});
        } else if (role != SolverRole::character) {
            visit(rotated_collider(actor, each, frame));
        } else if (stays_upright(each)) {
            // A character pushes with the very shape that it slides with.
            visit({each.collider, upright_shape(each, placement), {}, nullptr, each.options});
        } else {
            visit(rotated_collider(actor, each, at_origin(placement)));
        }
    }
    if (role != SolverRole::body || !actor.state().is_dynamic_body) return;
    actor.each_in_family([&](ActorSlot& member) {
        const std::optional<Transform> within = &member != &actor ? placement_within(actor, member) : std::nullopt;
        if (!within) return;
        for (AttachedCollider& each : member.colliders()) {
            if (joins_ancestor(each)) visit(rotated_collider(member, each, compose(frame, *within)));
        }
    });
}

}  // namespace parlor::detail
