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

/// Holds colliders, finds their contacts, answers queries and moves bodies. Use it from one thread at a time.
///
/// Touching is not overlapping. A size below 0, a segment with no length, or a value that is not finite or is beyond
/// `max_coordinate`, throws and changes nothing.
class CollisionWorld {
public:
    static constexpr float max_coordinate = 1e18f;

    /// `y_axis` says which way is up, for floors and one-way platforms.
    explicit CollisionWorld(YAxis y_axis = YAxis::down);
    /// Handles follow the colliders. A world that was moved from can only be assigned to or destroyed.
    CollisionWorld(CollisionWorld&&) noexcept;
    CollisionWorld& operator=(CollisionWorld&&) noexcept;
    ~CollisionWorld();

    YAxis y_axis() const;
    int size() const;

    /// `shape` is relative to `position`, so it holds any offset.
    Collider add(const CollisionShape& shape, Vec2 position = {}, const ColliderOptions& options = {});
    /// Adds a whole grid as one collider, which detects nothing and is as solid as its tiles say.
    /// The grid is not copied, so changes to it count at once. If it is destroyed before its collider is removed,
    /// whatever needs its tiles throws.
    Collider add(const TileSource& tiles, Vec2 position = {}, const ColliderOptions& options = {});
    Collider add(const TileSource&&, Vec2 = {}, const ColliderOptions& = {}) = delete;
    /// Its contacts exit in the next `step`.
    void remove(Collider collider);
    /// Never throws.
    bool alive(Collider collider) const;

    /// Nothing stops it. A fast collider is swept along the way, and a solid one carries and pushes bodies.
    void set_position(Collider collider, Vec2 position);
    /// The same, but nothing is swept or carried.
    void teleport(Collider collider, Vec2 position);
    /// Throws for a grid of tiles.
    void set_shape(Collider collider, const CollisionShape& shape);
    /// Gives the collider `shape.transformed(transform)`, with no allocation. This is how a collider rotates: a solid
    /// carries its riders round as the rotation changes, but no rotation is swept.
    void set_shape(Collider collider, const CollisionShape& shape, const Transform& transform);
    void set_options(Collider collider, const ColliderOptions& options);

    Vec2 position(Collider collider) const;
    ColliderInfo info(Collider collider) const;
    /// Visits every collider, by index.
    void each(FunctionRef<void(const ColliderInfo&)> visit) const;

    /// Ends a tick, and gives its contacts: the exits, then those met on a fast collider's way, by time, and then the
    /// rest. Ties go by the index of `a`, the lower one, and then of `b`.
    /// They are good until the next `step`, whatever else is done to the world.
    std::span<const Contact> step();
    /// Returns what the last `step` gave. A scene's world adds the contacts of its rigid bodies, in the same order.
    std::span<const Contact> contacts() const;

    // Queries see colliders where they are now. Those that visit go by index, and give each tile as a hit of its own.
    // A visitor may change the world: what it removes is skipped, and what it adds is not visited.

    /// A rectangle holds the points that `Rect::contains` says it does.
    void each_at(Vec2 point, FunctionRef<void(const Hit&)> visit, const QueryOptions& options = {}) const;
    void each_in(const CollisionShape& area, FunctionRef<void(const Hit&)> visit,
                 const QueryOptions& options = {}) const;
    /// The deepest of those hits.
    std::optional<Hit> find_at(Vec2 point, const QueryOptions& options = {}) const;
    std::optional<Hit> find_in(const CollisionShape& area, const QueryOptions& options = {}) const;

    /// The first thing on the line between two points. One-way platforms stop it only from above.
    std::optional<Hit> raycast(Vec2 from, Vec2 to, const QueryOptions& options = {}) const;
    /// Everything on that line, nearest first.
    void each_on_ray(Vec2 from, Vec2 to, FunctionRef<void(const Hit&)> visit, const QueryOptions& options = {}) const;
    /// The first thing that `shape` would meet if it moved by `offset`.
    std::optional<Hit> cast(const CollisionShape& shape, Vec2 offset, const QueryOptions& options = {}) const;

    /// Moves a collider by `velocity * dt`, sliding along the solids and tiles that it collides with. Before that its
    /// platform carries it, and solids that have moved into it push it out; with a `dt` of 0 that is all.
    /// Throws unless it is a shape with some area.
    Motion move_and_slide(Collider body, Footing& footing, Vec2 velocity, float dt, const MoveOptions& options = {});

    /// For the engine: `step` leaves out the pairs that a rigid body solver keeps apart, since that reports them.
    void set_solver_role(Collider collider, detail::SolverRole role);
    /// For the engine: adds those pairs, in order of their indexes, to `contacts`. Call it after every `step`, or none.
    void list_solver_contacts(std::span<const Contact> solved);

private:
    struct Parts;
    detail::Owned<Parts> parts_;
};

}  // namespace parlor
