#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "parlor/collision/collider.hpp"
#include "parlor/collision/contact.hpp"
#include "parlor/collision/motion.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/owned.hpp"

namespace parlor {

namespace detail {
struct SolverLink;
}

/// Holds colliders, finds their contacts, answers queries and moves characters. Use it from one thread at a time.
///
/// Shapes that only touch do not overlap. A negative size, a segment with no length, or a value that is not finite or
/// is beyond `max_coordinate`, throws and changes nothing.
class CollisionWorld {
public:
    static constexpr float max_coordinate = 1e18f;  ///< The largest coordinate or size that any call accepts.

    /// Makes an empty world. `y_axis` says which way is up, for floors and one-way platforms.
    explicit CollisionWorld(YAxis y_axis = YAxis::down);
    /// Moves a world, whose handles then work with the new one. The old one can only be assigned to or destroyed.
    CollisionWorld(CollisionWorld&&) noexcept;
    CollisionWorld& operator=(CollisionWorld&&) noexcept;
    ~CollisionWorld();

    YAxis y_axis() const;
    /// Returns how many colliders the world has.
    int size() const;

    /// Adds a collider, and returns its handle. The shape is relative to `position`, so put any offset in the shape.
    Collider add(const CollisionShape& shape, Vec2 position = {}, const ColliderOptions& options = {});
    /// Adds a whole grid of tiles as one collider, which detects nothing and is as solid as its tiles are. The grid is
    /// not copied, so changes to it take effect at once. If it is destroyed before its collider is removed, any call
    /// that needs its tiles throws.
    Collider add(const TileSource& tiles, Vec2 position = {}, const ColliderOptions& options = {});
    /// A temporary grid cannot be added, because the world stores a pointer to it.
    Collider add(const TileSource&&, Vec2 = {}, const ColliderOptions& = {}) = delete;
    /// Removes a collider. Its contacts exit in the next `step`.
    void remove(Collider collider);
    /// Returns whether the collider exists in this world. It never throws.
    bool alive(Collider collider) const;

    /// Moves a collider, and nothing blocks it. A fast collider is swept along the way, and a solid one carries and
    /// pushes characters.
    void set_position(Collider collider, Vec2 position);
    /// Moves a collider without sweeping it, and without carrying anything.
    void teleport(Collider collider, Vec2 position);
    /// Gives the collider another shape, relative to its position. Throws if the collider is a grid of tiles.
    void set_shape(Collider collider, const CollisionShape& shape);
    /// Gives the collider `shape.transformed(transform)`, with no allocation. Use this to rotate a collider. A solid
    /// carries its riders round as the rotation changes, but a rotation is never swept.
    void set_shape(Collider collider, const CollisionShape& shape, const Transform& transform);
    void set_options(Collider collider, const ColliderOptions& options);

    Vec2 position(Collider collider) const;
    /// Returns the collider's position, its options, and its shape in world coordinates.
    ColliderInfo info(Collider collider) const;
    /// Visits every collider, in order of index.
    void each(FunctionRef<void(const ColliderInfo&)> visit) const;

    /// Ends a tick, and returns its contacts: the exits, then swept contacts in order of time, and then the rest. Ties
    /// are ordered by the index of `a`, which is the lower one, and then by that of `b`. The contacts stay valid until
    /// the next `step`, whatever else is done to the world.
    std::span<const Contact> step();
    /// Returns the contacts of the last `step`. A scene's world adds the contacts of its rigid bodies, in the same
    /// order.
    std::span<const Contact> contacts() const;

    // Queries, which see the colliders where they are now. A visitor may change the world: colliders that it removes
    // are skipped, and colliders that it adds are not visited.

    /// Visits each collider and each tile that contains the point, in order of index. A rectangle contains the same
    /// points as for `Rect::contains`. The visitor may change the world.
    void each_at(Vec2 point, FunctionRef<void(const Hit&)> visit, const QueryOptions& options = {}) const;
    /// Visits each collider and each tile that overlaps the shape, in order of index. The visitor may change the world.
    void each_in(const CollisionShape& area, FunctionRef<void(const Hit&)> visit,
                 const QueryOptions& options = {}) const;
    /// Returns the deepest hit among the colliders that contain the point, or std::nullopt.
    std::optional<Hit> find_at(Vec2 point, const QueryOptions& options = {}) const;
    /// Returns the deepest hit among the colliders that overlap the shape, or std::nullopt.
    std::optional<Hit> find_in(const CollisionShape& area, const QueryOptions& options = {}) const;

    /// Returns the first hit on the line between two points, or std::nullopt. One-way platforms stop the ray only from
    /// above.
    std::optional<Hit> raycast(Vec2 from, Vec2 to, const QueryOptions& options = {}) const;
    /// Visits every hit on the line between two points, the nearest first. The visitor may change the world.
    void each_on_ray(Vec2 from, Vec2 to, FunctionRef<void(const Hit&)> visit, const QueryOptions& options = {}) const;
    /// Makes a shape cast: returns the first thing that `shape` would meet if it moved by `offset`, or std::nullopt.
    std::optional<Hit> cast(const CollisionShape& shape, Vec2 offset, const QueryOptions& options = {}) const;

    /// Moves a collider by `velocity * dt` as a kinematic character controller, and slides it along the solids and
    /// tiles that it collides with. First its platform carries it, and solids that have moved into it push it out. With
    /// a `dt` of 0, only that happens. Throws unless the collider's shape has some area.
    Motion move_and_slide(Collider character, Footing& footing, Vec2 velocity, float dt,
                          const MoveOptions& options = {});

private:
    friend struct detail::SolverLink;

    struct Parts;
    detail::Owned<Parts> parts_;
};

}  // namespace parlor
