#pragma once

#include <cstdint>

#include "parlor/collision/shape.hpp"
#include "parlor/core/handle.hpp"

namespace parlor {

class TileSource;

/// A copyable handle to a collider in a CollisionWorld. Using an empty, removed or foreign one throws.
class Collider : public detail::Handle<Collider> {
public:
    /// Whether it was ever given a collider. `CollisionWorld::alive` says whether that still exists.
    constexpr explicit operator bool() const { return generation_ != 0; }
    /// A small number that no other living collider of its world has: for tables kept beside the world.
    constexpr std::uint32_t index() const { return index_; }
};

inline constexpr std::uint32_t all_groups = 0xffffffff;

struct ColliderOptions {
    std::uint32_t member_of = 1;               ///< The groups that it is in, one to a bit.
    std::uint32_t collides_with = all_groups;  ///< The groups that it detects, and whose solids stop it.
    bool solid = false;                        ///< It stops `move_and_slide`. Otherwise it is a trigger.
    bool one_way = false;                      ///< It is solid, but only to what comes down on it.
    bool fast = false;        ///< It meets all that lies on the straight line from where it was a tick ago.
    std::uint64_t owner = 0;  ///< Colliders of one owner never touch or stop each other. 0 is nobody.
    /// An actor's rectangle rotates with it, and does not stay upright. One that fits a polygon or a line takes that
    /// shape.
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

/// All that a world knows of a collider.
struct ColliderInfo {
    Collider collider{};
    Vec2 position{};
    CollisionShape shape{};  ///< In the world, so moved by `position`. For tiles, their bounds.
    ColliderOptions options{};
    const TileSource* tiles = nullptr;  ///< Null unless it is a grid of tiles.
};

}  // namespace parlor
