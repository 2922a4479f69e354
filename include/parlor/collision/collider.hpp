#pragma once

#include <cstdint>

#include "parlor/core/handle.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

class TileSource;

struct Circle {
    Vec2 center{};
    float radius = 0;

    friend constexpr bool operator==(Circle, Circle) = default;
};

/// A rectangle or a circle. Either converts to it.
class CollisionShape {
public:
    constexpr CollisionShape() = default;
    constexpr CollisionShape(Rect rect) : core_(rect) {}
    constexpr CollisionShape(Circle circle) : core_{circle.center.x, circle.center.y, 0, 0}, radius_(circle.radius) {}

    /// A circle of radius 0 counts as a rectangle of size 0.
    constexpr bool is_circle() const { return radius_ != 0; }
    /// 0 for a rectangle.
    constexpr float radius() const { return radius_; }
    constexpr Vec2 center() const { return core_.center(); }
    /// The rectangle itself, or the square round the circle.
    constexpr Rect bounds() const { return core_.grown(radius_); }
    /// The shape is all that lies within `radius()` of this: the rectangle itself, or the circle's centre.
    constexpr Rect core() const { return core_; }
    constexpr CollisionShape moved(Vec2 offset) const {
        CollisionShape result = *this;
        result.core_ = core_.moved(offset);
        return result;
    }

    friend constexpr bool operator==(CollisionShape, CollisionShape) = default;

private:
    Rect core_{};
    float radius_ = 0;
};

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

    friend constexpr bool operator==(const ColliderOptions&, const ColliderOptions&) = default;
};

/// All that a world knows of a collider.
struct ColliderInfo {
    Collider collider{};
    Vec2 position{};
    CollisionShape shape{};  ///< In the world, so moved by `position`. For tiles, their bounds.
    ColliderOptions options{};
    const TileSource* tiles = nullptr;  ///< Null unless it is a grid of tiles.
};

}  // namespace parlor
