#pragma once

#include <cstdint>

#include "parlor/collision/shape.hpp"
#include "parlor/core/handle.hpp"

namespace parlor {

class TileSource;

/// A copyable handle to a collider in a CollisionWorld. Using an empty, removed or foreign one throws.
class Collider : public detail::Handle<Collider> {
public:
    /// Whether the handle is not empty. `CollisionWorld::alive` says whether its collider still exists.
    constexpr explicit operator bool() const { return generation_ != 0; }
    /// Returns a small number that no other living collider of the same world has, for indexing your own tables.
    constexpr std::uint32_t index() const { return index_; }
};

/// The mask that includes every collision group.
inline constexpr std::uint32_t all_groups = 0xffffffff;

/// A collider's collision groups, also called layers and masks, and how it behaves.
struct ColliderOptions {
    std::uint32_t member_of = 1;               ///< The groups that the collider belongs to, with one bit for each.
    std::uint32_t collides_with = all_groups;  ///< The groups that the collider detects, and whose solids block it.
    bool solid = false;    ///< Whether the collider blocks `move_and_slide`. Otherwise it is a trigger.
    bool one_way = false;  ///< Makes a one-way platform, which is solid only to what comes down on it.
    /// Turns on continuous collision detection: the collider is swept along a straight line from where it was a tick
    /// ago.
    bool fast = false;
    std::uint64_t owner = 0;  ///< Colliders with the same owner never touch or block each other. 0 means no owner.
    /// For an actor's collider: makes a rectangle rotate with the actor, and not stay axis-aligned. A collider that is
    /// fitted to a polygon or a line takes that shape.
    bool rotates = false;

    friend constexpr bool operator==(const ColliderOptions&, const ColliderOptions&) = default;
};

namespace detail {
/// What a collider is to a scene's rigid body solver.
enum class SolverRole : std::uint8_t {
    none,       ///< The solver never moves it. If it is solid, it is part of the bodies' surroundings.
    body,       ///< It is a shape of a dynamic body.
    character,  ///< It moves by `move_and_slide`, and stops and pushes bodies whether or not it is solid.
};
}  // namespace detail

/// Everything that a world knows about a collider.
struct ColliderInfo {
    Collider collider{};
    Vec2 position{};
    CollisionShape shape{};  ///< The shape in world coordinates. For a grid of tiles, it is the grid's bounds.
    ColliderOptions options{};
    const TileSource* tiles = nullptr;  ///< The collider's grid of tiles, or null if it is an ordinary shape.
};

}  // namespace parlor
