#include "collision/collider_store.hpp"

#include "core/fail.hpp"
#include "core/transform_math.hpp"

namespace parlor::detail {
namespace {

Bounds bounds_of(const ColliderSlot& slot) {
    const Rect core = slot.core;
    // A hair more, so that rounding twice never loses an overlap.
    const float radius = slot.radius + (std::abs(core.x) + std::abs(core.y) + slot.radius) * 0x1p-22f;
    const Vec2 reach{radius, radius};
    return {core.position() - reach, core.end() + reach};
}

}  // namespace

ColliderStore::ColliderStore(YAxis axis) : y_axis(axis), up{0, axis == YAxis::up ? 1.0 : -1.0} {}

Collider ColliderStore::add(const ColliderSlot& slot, const CollisionShape& shape) {
    const std::uint32_t index = slots.add(slot).index();
    slots[index].is_alive = true;
    travels.resize(slots.size());
    travels[index] = {};
    keep_shape(index, shape);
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
    if (slots[index].is_placed) placed[index].clear();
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
    broad_phase.set(index, bounds_of(slot), sweep_start(index), slot.position,
                    {slot.options.member_of, slot.options.collides_with});
}

Vec2 ColliderStore::sweep_start(std::uint32_t index) const {
    const bool is_swept = slots[index].options.fast && travels[index].tick == tick;
    return is_swept ? travels[index].start : slots[index].position;
}

void ColliderStore::keep_shape(std::uint32_t index, const CollisionShape& shape) {
    if (!is_plain(shape)) return keep_shape(index, shape, {});
    ColliderSlot& slot = slots[index];
    if (slot.is_placed) placed[index].clear();
    slot.is_placed = slot.has_parts = false;
    slot.core = shape.core();
    slot.radius = shape.radius();
}

void ColliderStore::keep_shape(std::uint32_t index, const CollisionShape& shape, const Transform& transform) {
    if (index >= placed.size()) placed.resize(index + 1);
    ColliderSlot& slot = slots[index];
    slot.is_placed = true;
    slot.has_parts = placed[index].assign(shape, transform);
    if (!slot.has_parts) {
        const CollisionShape plain = shape.transformed(transform);
        slot.core = plain.core();
        slot.radius = plain.radius();
        return;
    }
    const Hull hull = placed[index].hull({});
    // A hair more, so that a corner and a size that are rounded to floats still hold it all.
    const Hull box = hull.boxed((hull.low.length() + hull.high.length() + hull.radius) * 0x1p-20);
    const Vec2 corner = box.low.to_vec2();
    const Vec2 size = (box.high - box.low).to_vec2();
    slot.core = {corner.x, corner.y, size.x, size.y};
    slot.radius = 0;
}

void ColliderStore::reshape(std::uint32_t index, const CollisionShape& shape) {
    keep_shape(index, shape);
    refresh(index);
}

void ColliderStore::reshape(std::uint32_t index, const CollisionShape& shape, const Transform& transform) {
    const ColliderSlot& slot = slots[index];
    if (slot.blocks() && slot.is_placed && placed[index].source() == shape) {
        const float rotation = travels[index].rotation + (transform.rotation - placed[index].transform().rotation);
        travels[index].rotation = std::abs(rotation) > math::pi ? math::wrap(rotation, -math::pi, math::pi) : rotation;
    }
    keep_shape(index, shape, transform);
    broad_phase.reshape(index, bounds_of(slot), sweep_start(index), slot.position);
}

CollisionShape ColliderStore::shape_of(std::uint32_t index) const {
    const ColliderSlot& slot = slots[index];
    if (!slot.has_parts) return slot.radius > 0 ? CollisionShape(Circle{slot.core.position(), slot.radius}) : slot.core;
    const PlacedShape& shape = placed[index];
    return shape.is(shape.source(), {}) ? shape.source() : shape.source().transformed(shape.transform());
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

void check_shape(const CollisionShape& shape, std::string_view call) {
    if (is_plain(shape)) {
        check_vector(shape.core().position(), call, shape.is_circle() ? "circle's centre" : "rectangle's corner");
        check_length(shape.radius(), call, "circle's radius");
        check_length(shape.core().w, call, "rectangle's width");
        check_length(shape.core().h, call, "rectangle's height");
    } else if (ShapeData::of(shape) != nullptr) {
        check_vector(ShapeData::offset_of(shape), call, "shape's offset");
        check_vector(shape.core().position(), call, "corner of the shape's bounds");
        check_vector(shape.core().end(), call, "corner of the shape's bounds");
    } else {
        const bool is_capsule = shape.kind() == ShapeKind::capsule;
        const ConvexShape line = shape.part(0);
        check_vector(line.points[0], call, is_capsule ? "capsule's start" : "segment's start");
        check_vector(line.points[1], call, is_capsule ? "capsule's end" : "segment's end");
        check_length(shape.radius(), call, "capsule's radius");
    }
}

void check_collider_shape(const CollisionShape& shape, std::string_view call) {
    check_shape(shape, call);
    if (shape.kind() == ShapeKind::segment && shape.core().size() == Vec2{}) {
        fail("{}: the segment has no length, since both of its ends are at ({}, {})", call, shape.core().x,
             shape.core().y);
    }
}

void check_transform(const CollisionShape& shape, const Transform& transform, std::string_view call) {
    check_vector(transform.position, call, "transform's position");
    check_vector({transform.scale.x, transform.scale.y}, call, "scale");
    check_vector({transform.rotation, transform.shear}, call, "rotation and shear");
    const Rect box = shape.bounds();
    const float reach = std::max({std::abs(box.x), std::abs(box.y), std::abs(box.end().x), std::abs(box.end().y)});
    check_length(reach * largest_stretch(transform), call, "scaled shape's size");
}

}  // namespace parlor::detail
