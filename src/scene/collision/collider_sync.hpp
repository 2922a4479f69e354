#pragma once

#include <span>
#include <vector>

#include "parlor/collision/collision_world.hpp"
#include "scene/actors/actor_slot.hpp"

namespace parlor::detail {

/// Keeps a CollisionWorld in step with the actors of a scene.
class ColliderSync {
public:
    enum class Way { move, teleport };

    struct Source {
        ActorSlot* actor = nullptr;
        std::uint64_t serial = 0;
    };

    explicit ColliderSync(YAxis y_axis) : world(y_axis) {}

    /// Adds, moves, reshapes and takes out an actor's colliders, as it now needs.
    void sync(ActorSlot& actor, Way way = Way::move) { sync(actor, actor.colliders(), way); }
    void sync(ActorSlot& actor, std::span<AttachedCollider> some, Way way = Way::move);
    /// Takes a collider out of the collision world, until the next `sync`.
    void take_out(AttachedCollider& each);
    /// The collider must be alive.
    Source source_of(Collider collider) const { return sources_[collider.index()]; }

    /// Moves a root by its first collider, and stores where it ends and what is left of its velocity.
    Motion slide(ActorSlot& actor, float dt, const MoveOptions& options);

    CollisionWorld world;

private:
    /// A body must not be stopped or pushed by what it carries.
    void hide_descendants(ActorSlot& actor, bool hidden);
    void sync(ActorSlot& actor, AttachedCollider& each, const Transform& placement, Way way);
    void add(ActorSlot& actor, AttachedCollider& each, const Transform& placement, Vec2 position, const TileMap* tiles);
    void reshape(AttachedCollider& each, const Transform& placement);

    std::vector<Source> sources_;  ///< By the colliders' indexes.
};

}  // namespace parlor::detail
