#pragma once

#include <span>
#include <vector>

#include "parlor/collision/collision_world.hpp"
#include "scene/node.hpp"

namespace parlor::detail {

/// Keeps a CollisionWorld in step with the nodes of a scene.
class Colliders {
public:
    enum class Way { move, teleport };

    struct Source {
        Node* node = nullptr;
        std::uint64_t serial = 0;
    };

    explicit Colliders(YAxis y_axis) : world(y_axis) {}

    /// Adds, moves, reshapes and takes out a node's colliders, as it now needs.
    void sync(Node& node, Way way = Way::move) { sync(node, node.colliders, way); }
    void sync(Node& node, std::span<AttachedCollider> some, Way way = Way::move);
    /// Until the next `sync`.
    void take_out(AttachedCollider& each);
    /// The collider must be alive.
    Source source_of(Collider collider) const { return sources_[collider.index()]; }

    /// Moves a root by its first collider, and stores where it ends and what is left of its velocity.
    Motion slide(Node& node, float dt, const MoveOptions& options);

    CollisionWorld world;

private:
    /// A body must not be stopped or pushed by what it carries.
    void hide_descendants(Node& node, bool hidden);
    void sync(Node& node, AttachedCollider& each, const Transform& placement, Way way);

    std::vector<Source> sources_;  ///< By the colliders' indexes.
};

/// A collider's shape, turned and scaled by a placement, but still relative to its position.
CollisionShape turned_shape(const AttachedCollider& each, const Transform& placement);

}  // namespace parlor::detail
