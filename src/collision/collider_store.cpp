#include "collision/collider_store.hpp"

#include "core/fail.hpp"

namespace parlor::detail {
namespace {

Bounds bounds_of(CollisionShape shape) {
    const Rect core = shape.core();
    // A hair more, so that rounding twice never loses an overlap.
    const float radius = shape.radius() + (std::abs(core.x) + std::abs(core.y) + shape.radius()) * 0x1p-22f;
    const Vec2 reach{radius, radius};
    return {core.position() - reach, core.end() + reach};
}

}  // namespace

ColliderStore::ColliderStore(YAxis axis) : y_axis(axis), up{0, axis == YAxis::up ? 1.0 : -1.0} {}

Collider ColliderStore::add(const ColliderSlot& slot) {
    const std::uint32_t index = slots.add(slot).index();
    slots[index].is_alive = true;
    travels.resize(slots.size());
    travels[index] = {};
    if (slot.tiles != nullptr) {
        tile_lifetimes.insert(tile_lifetimes.begin() + place_of_grid(index), slot.tiles->watch_lifetime());
        tile_grids.insert(tile_grids.begin() + place_of_grid(index), index);
    }
    refresh(index);
    return handle(index);
}

void ColliderStore::remove(std::uint32_t index) {
    if (slots[index].tiles != nullptr) {
        tile_lifetimes.erase(tile_lifetimes.begin() + place_of_grid(index));
        std::erase(tile_grids, index);
    }
    slots.remove(index);
    refresh(index);
}

std::ptrdiff_t ColliderStore::place_of_grid(std::uint32_t index) const {
    return std::ranges::lower_bound(tile_grids, index) - tile_grids.begin();
}

const TileSource& ColliderStore::tiles_of(std::uint32_t grid) const {
    if (tile_lifetimes.begin()[place_of_grid(grid)].expired()) {
        fail("the tiles of collider {} have been destroyed, or moved as a vector grew; remove that collider first",
             grid);
    }
    return *slots[grid].tiles;
}

void ColliderStore::refresh(std::uint32_t index) {
    const ColliderSlot& slot = slots[index];
    if (!slot.is_alive || slot.tiles != nullptr) return broad_phase.set(index, {}, {}, {}, {});
    const bool is_swept = slot.options.fast && travels[index].tick == tick;
    broad_phase.set(index, bounds_of(slot.shape), is_swept ? travels[index].start : slot.position, slot.position,
                    {slot.options.member_of, slot.options.collides_with});
}

void ColliderStore::travel_to(std::uint32_t index, Vec2 position) {
    ColliderSlot& slot = slots[index];
    Travel& travel = travels[index];
    if (travel.tick != tick) {
        travel.start = slot.position;
        travel.tick = tick;
    }
    slot.position = position;
    broad_phase.sweep(index, slot.options.fast ? travel.start : position, position);
}

void ColliderStore::refuse(Collider collider, std::string_view call) const {
    if (!collider) fail("{}: the collider is empty; get one from CollisionWorld::add", call);
    if (slots.fault_of(collider) == HandleFault::foreign)
        fail("{}: collider {} belongs to another world", call, collider.index());
    fail("{}: collider {} has been removed; ask alive() first", call, collider.index());
}

void refuse_vector(Vec2 value, std::string_view call, std::string_view what) {
    fail("{}: the {} is ({}, {}), but must be finite and within {}", call, what, value.x, value.y,
         CollisionWorld::max_coordinate);
}

void check_length(float value, std::string_view call, std::string_view what) {
    if (!(value >= 0 && value <= CollisionWorld::max_coordinate)) {
        fail("{}: the {} is {}, but must be from 0 to {}", call, what, value, CollisionWorld::max_coordinate);
    }
}

void check_shape(CollisionShape shape, std::string_view call) {
    check_vector(shape.core().position(), call, shape.is_circle() ? "circle's centre" : "rectangle's corner");
    check_length(shape.radius(), call, "circle's radius");
    check_length(shape.core().w, call, "rectangle's width");
    check_length(shape.core().h, call, "rectangle's height");
}

}  // namespace parlor::detail
