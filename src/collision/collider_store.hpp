#pragma once

#include <string_view>
#include <vector>

#include "collision/broad_phase/broad_phase.hpp"
#include "collision/shapes/placed_shape.hpp"
#include "core/ownership/slot_table.hpp"
#include "parlor/collision/collision_world.hpp"

namespace parlor::detail {

/// ColliderOptions with no padding, so that a slot fits one cache line.
struct SlotOptions {
    SlotOptions() = default;
    explicit SlotOptions(const ColliderOptions& given)
        : owner(given.owner),
          member_of(given.member_of),
          collides_with(given.collides_with),
          solid(given.solid),
          one_way(given.one_way),
          fast(given.fast),
          rotates(given.rotates) {}

    ColliderOptions unpacked() const { return {member_of, collides_with, solid, one_way, fast, owner, rotates}; }

    std::uint64_t owner = 0;
    std::uint32_t member_of = 0;
    std::uint32_t collides_with = 0;
    bool solid = false;
    bool one_way = false;
    bool fast = false;
    bool rotates = false;
};

/// What every tick needs of a collider.
struct alignas(64) ColliderSlot {
    Vec2 position{};
    Rect core{};  ///< The shape is all that lies within `radius` of this. If it has parts, this is a box round them.
    float radius = 0;
    bool is_alive = false;
    bool is_placed = false;  ///< Whether the store has a PlacedShape for it.
    bool has_parts = false;  ///< Whether it collides as that one's parts.
    SolverRole solver_role = SolverRole::none;
    SlotOptions options{};
    const TileSource* tiles = nullptr;

    /// Whether it stops anything.
    bool blocks() const { return options.solid || options.one_way || tiles != nullptr; }
};
static_assert(sizeof(ColliderSlot) == 64);

/// How a collider has moved. It is kept only for those that are fast or that block.
struct Travel {
    Vec2 start{};            ///< Where it was when the tick of its last move began.
    std::uint64_t tick = 0;  ///< The tick of that move; 0 if it has not moved since it was put in place.
    std::uint32_t teleports = 0;
    float rotation = 0;  ///< The sum of its shape's rotations, which riders follow. It stays within half a turn of 0.
};

/// A world's colliders, and the broad phase that follows them.
struct ColliderStore {
    explicit ColliderStore(YAxis axis);

    Collider add(const ColliderSlot& slot, const CollisionShape& shape = {});
    void remove(std::uint32_t index);
    void move(std::uint32_t index, Vec2 position);
    void reshape(std::uint32_t index, const CollisionShape& shape);
    void reshape(std::uint32_t index, const CollisionShape& shape, const Transform& transform);
    /// Takes in any change to a slot.
    void refresh(std::uint32_t index);

    bool alive(Collider collider) const { return slots.contains(collider); }
    /// Throws unless it is alive.
    std::uint32_t index_of(Collider collider, std::string_view call) const {
        if (!alive(collider)) refuse(collider, call);
        return collider.index();
    }
    Collider handle(std::uint32_t index) const { return slots.handle_at(index); }

    /// A collider's shape, relative to its position.
    CollisionShape shape_of(std::uint32_t index) const;
    /// A collider's shape, as if it were at `position`. It is good until the collider is reshaped.
    Hull hull_at(std::uint32_t index, Vec2 position) const {
        const ColliderSlot& slot = slots[index];
        const Vec2d at = Vec2d::of(position);
        return slot.has_parts ? placed[index].hull(at) : Hull::of(slot.core, slot.radius, at);
    }
    Hull hull_of(std::uint32_t index) const { return hull_at(index, slots[index].position); }

    /// The tiles of one of `tile_grids`. Throws if they have been destroyed.
    const TileSource& tiles_of(std::uint32_t grid) const;

    /// How far a fast collider has come in this tick; zero for any other.
    Vec2d swept_way(std::uint32_t index) const { return slots[index].options.fast ? way_since(index, tick) : Vec2d{}; }
    /// How far a solid has come lately. It may move before or after the bodies that it pushes, so the last tick counts.
    Vec2d recent_way(std::uint32_t index) const { return way_since(index, tick - 1); }

    YAxis y_axis;
    Vec2d up;
    std::uint64_t tick = 2;  ///< So that `tick - 1` is never a Travel's "never".
    SlotTable<Collider, ColliderSlot> slots;
    std::vector<Travel> travels;
    std::vector<PlacedShape> placed;        ///< By index, as far as the last collider that has needed one.
    std::vector<std::uint32_t> tile_grids;  ///< In order. They change without notice, so the broad phase lacks them.
    std::vector<LifetimeWatch> tile_lifetimes;  ///< One for each of `tile_grids`.
    mutable BroadPhase broad_phase;
    bool has_solver = false;  ///< Whether any collider has had a `solver_role`.

private:
    Vec2d way_since(std::uint32_t index, std::uint64_t first_tick) const {
        const Travel& travel = travels[index];
        return travel.tick >= first_tick ? Vec2d::of(slots[index].position) - Vec2d::of(travel.start) : Vec2d{};
    }
    // These two change a slot's shape, and do not tell the broad phase.
    void keep_shape(std::uint32_t index, const CollisionShape& shape);
    void keep_shape(std::uint32_t index, const CollisionShape& shape, const Transform& transform);
    /// Where a collider's box is swept from in this tick.
    Vec2 sweep_start(std::uint32_t index) const;
    /// Where that collider stands, or would stand, in `tile_grids`.
    std::ptrdiff_t place_of_grid(std::uint32_t index) const;
    /// A move that is noted in `travels`.
    void travel_to(std::uint32_t index, Vec2 position);
    [[noreturn]] void refuse(Collider collider, std::string_view call) const;
};

[[gnu::always_inline]] inline void ColliderStore::move(std::uint32_t index, Vec2 position) {
    ColliderSlot& slot = slots[index];
    if (position == slot.position) return;
    if (slot.options.fast || slot.blocks()) return travel_to(index, position);
    slot.position = position;
    broad_phase.move(index, position);
}

// These throw, naming the call and what the value is.
[[noreturn]] void refuse_vector(Vec2 value, std::string_view call, std::string_view what);
inline void check_vector(Vec2 value, std::string_view call, std::string_view what) {
    constexpr float limit = CollisionWorld::max_coordinate;
    if (!(std::abs(value.x) <= limit && std::abs(value.y) <= limit)) refuse_vector(value, call, what);
}
void check_length(float value, std::string_view call, std::string_view what);
void check_shape(const CollisionShape& shape, std::string_view call);
/// A collider's shape must pass `check_shape`, and may not be a segment with no length.
void check_collider_shape(const CollisionShape& shape, std::string_view call);
void check_transform(const CollisionShape& shape, const Transform& transform, std::string_view call);

}  // namespace parlor::detail
