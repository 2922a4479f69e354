#include "parlor/collision/collision_world.hpp"

#include "collision/mover/mover.hpp"
#include "collision/parts.hpp"
#include "collision/solver_link.hpp"
#include "core/fail.hpp"

namespace parlor {

using namespace detail;

namespace {

std::uint32_t index_to_reshape(const ColliderStore& store, Collider collider) {
    const std::uint32_t index = store.index_of(collider, "CollisionWorld::set_shape");
    if (store.slots[index].tiles != nullptr) fail("CollisionWorld::set_shape: collider {} is a grid of tiles", index);
    return index;
}

}  // namespace

CollisionWorld::CollisionWorld(YAxis y_axis) : parts_(std::make_unique<Parts>(y_axis)) {}
CollisionWorld::CollisionWorld(CollisionWorld&&) noexcept = default;
CollisionWorld& CollisionWorld::operator=(CollisionWorld&&) noexcept = default;
CollisionWorld::~CollisionWorld() = default;

YAxis CollisionWorld::y_axis() const { return parts_->store.y_axis; }
int CollisionWorld::size() const { return static_cast<int>(parts_->store.slots.count()); }
bool CollisionWorld::alive(Collider collider) const { return parts_->store.alive(collider); }

Collider CollisionWorld::add(const CollisionShape& shape, Vec2 position, const ColliderOptions& options) {
    check_collider_shape(shape, "CollisionWorld::add");
    check_vector(position, "CollisionWorld::add", "position");
    return parts_->store.add({.position = position, .options = SlotOptions(options)}, shape);
}

Collider CollisionWorld::add(const TileSource& tiles, Vec2 position, const ColliderOptions& options) {
    check_vector(position, "CollisionWorld::add", "position");
    if (tiles.y_axis() != y_axis()) {
        const auto name = [](YAxis axis) { return axis == YAxis::up ? "up" : "down"; };
        fail("CollisionWorld::add: the tiles have +y {}, but the world has +y {}; give both the game's y axis",
             name(tiles.y_axis()), name(y_axis()));
    }
    return parts_->store.add({.position = position, .options = SlotOptions(options), .tiles = &tiles});
}

void CollisionWorld::remove(Collider collider) {
    parts_->store.remove(parts_->store.index_of(collider, "CollisionWorld::remove"));
}

void CollisionWorld::set_position(Collider collider, Vec2 position) {
    check_vector(position, "CollisionWorld::set_position", "position");
    parts_->store.move(parts_->store.index_of(collider, "CollisionWorld::set_position"), position);
}

void CollisionWorld::teleport(Collider collider, Vec2 position) {
    check_vector(position, "CollisionWorld::teleport", "position");
    ColliderStore& store = parts_->store;
    const std::uint32_t index = store.index_of(collider, "CollisionWorld::teleport");
    store.slots[index].position = position;
    store.travels[index] = {.teleports = store.travels[index].teleports + 1, .rotation = store.travels[index].rotation};
    store.refresh(index);
}

void CollisionWorld::set_shape(Collider collider, const CollisionShape& shape) {
    ColliderStore& store = parts_->store;
    const std::uint32_t index = index_to_reshape(store, collider);
    const ColliderSlot& slot = store.slots[index];
    if (!slot.is_placed && is_plain(shape) && shape.core() == slot.core && shape.radius() == slot.radius) return;
    check_collider_shape(shape, "CollisionWorld::set_shape");
    store.reshape(index, shape);
}

void CollisionWorld::set_shape(Collider collider, const CollisionShape& shape, const Transform& transform) {
    ColliderStore& store = parts_->store;
    const std::uint32_t index = index_to_reshape(store, collider);
    if (store.slots[index].is_placed && store.placed[index].is(shape, transform)) return;
    check_collider_shape(shape, "CollisionWorld::set_shape");
    check_transform(shape, transform, "CollisionWorld::set_shape");
    store.reshape(index, shape, transform);
}

void CollisionWorld::set_options(Collider collider, const ColliderOptions& options) {
    ColliderStore& store = parts_->store;
    const std::uint32_t index = store.index_of(collider, "CollisionWorld::set_options");
    store.slots[index].options = SlotOptions(options);
    store.refresh(index);
}

void detail::SolverLink::set_role(CollisionWorld& world, Collider collider, SolverRole role) {
    ColliderStore& store = world.parts_->store;
    store.slots[store.index_of(collider, "SolverLink::set_role")].solver_role = role;
    store.has_solver |= role != SolverRole::none;
}

Vec2 CollisionWorld::position(Collider collider) const {
    return parts_->store.slots[parts_->store.index_of(collider, "CollisionWorld::position")].position;
}

ColliderInfo CollisionWorld::info(Collider collider) const {
    const ColliderStore& store = parts_->store;
    const std::uint32_t index = store.index_of(collider, "CollisionWorld::info");
    const ColliderSlot& slot = store.slots[index];
    const CollisionShape shape = slot.tiles != nullptr ? store.tiles_of(index).bounds() : store.shape_of(index);
    return {collider, slot.position, shape.moved(slot.position), slot.options.unpacked(), slot.tiles};
}

void CollisionWorld::each(FunctionRef<void(const ColliderInfo&)> visit) const {
    const ColliderStore& store = parts_->store;
    const std::size_t count = store.slots.size();
    for (std::uint32_t index = 0; index < count; ++index) {
        if (store.slots[index].is_alive) visit(info(store.handle(index)));
    }
}

std::span<const Contact> CollisionWorld::step() {
    parts_->finder.find(parts_->store);
    ++parts_->store.tick;
    return parts_->finder.contacts();
}

void detail::SolverLink::list_contacts(CollisionWorld& world, std::span<const Contact> solved) {
    world.parts_->all_contacts.update(world.parts_->finder.contacts(), solved);
}

Motion CollisionWorld::move_and_slide(Collider character, Footing& footing, Vec2 velocity, float dt,
                                      const MoveOptions& options) {
    constexpr std::string_view call = "CollisionWorld::move_and_slide";
    ColliderStore& store = parts_->store;
    const std::uint32_t index = store.index_of(character, call);
    check_vector(velocity, call, "velocity");
    check_length(dt, call, "time step");
    check_vector(store.slots[index].position + velocity * dt, call, "destination");
    check_length(options.step_height, call, "step height");
    check_length(options.corner_slip, call, "corner slip");
    check_length(options.mass, call, "mass");
    if (!(options.max_slope >= 0 && options.max_slope <= math::radians(85))) {
        fail("{}: the steepest slope is {}, but must be from 0 to 1.48 radians (85 degrees)", call, options.max_slope);
    }
    if (store.hull_of(index).thickness() <= 0) {
        fail("{}: collider {} has no area; a character is a rectangle, a circle, a capsule or a polygon of some size",
             call, index);
    }

    const Motion motion = Mover(store, index, footing, options).move(velocity, dt);
    store.move(index, motion.position);
    return motion;
}

}  // namespace parlor
