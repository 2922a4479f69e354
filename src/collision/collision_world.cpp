#include "parlor/collision/collision_world.hpp"

#include "collision/mover.hpp"
#include "collision/parts.hpp"
#include "core/fail.hpp"

namespace parlor {

using namespace detail;

CollisionWorld::CollisionWorld(YAxis y_axis) : parts_(std::make_unique<Parts>(y_axis)) {}
CollisionWorld::CollisionWorld(CollisionWorld&&) noexcept = default;
CollisionWorld& CollisionWorld::operator=(CollisionWorld&&) noexcept = default;
CollisionWorld::~CollisionWorld() = default;

YAxis CollisionWorld::y_axis() const { return parts_->store.y_axis; }
int CollisionWorld::size() const { return static_cast<int>(parts_->store.slots.count()); }
bool CollisionWorld::alive(Collider collider) const { return parts_->store.alive(collider); }

Collider CollisionWorld::add(CollisionShape shape, Vec2 position, const ColliderOptions& options) {
    check_shape(shape, "CollisionWorld::add");
    check_vector(position, "CollisionWorld::add", "position");
    return parts_->store.add({.position = position, .shape = shape, .options = options});
}

Collider CollisionWorld::add(const TileSource& tiles, Vec2 position, const ColliderOptions& options) {
    check_vector(position, "CollisionWorld::add", "position");
    if (tiles.y_axis() != y_axis()) {
        const auto name = [](YAxis axis) { return axis == YAxis::up ? "up" : "down"; };
        fail("CollisionWorld::add: the tiles have +y {}, but the world has +y {}; give both the game's y axis",
             name(tiles.y_axis()), name(y_axis()));
    }
    return parts_->store.add({.position = position, .options = options, .tiles = &tiles});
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
    store.travels[index] = {.teleports = store.travels[index].teleports + 1};
    store.refresh(index);
}

void CollisionWorld::set_shape(Collider collider, CollisionShape shape) {
    check_shape(shape, "CollisionWorld::set_shape");
    ColliderStore& store = parts_->store;
    const std::uint32_t index = store.index_of(collider, "CollisionWorld::set_shape");
    if (store.slots[index].tiles != nullptr) fail("CollisionWorld::set_shape: collider {} is a grid of tiles", index);
    store.slots[index].shape = shape;
    store.refresh(index);
}

void CollisionWorld::set_options(Collider collider, const ColliderOptions& options) {
    ColliderStore& store = parts_->store;
    const std::uint32_t index = store.index_of(collider, "CollisionWorld::set_options");
    store.slots[index].options = options;
    store.refresh(index);
}

Vec2 CollisionWorld::position(Collider collider) const {
    return parts_->store.slots[parts_->store.index_of(collider, "CollisionWorld::position")].position;
}

ColliderInfo CollisionWorld::info(Collider collider) const {
    const ColliderSlot& slot = parts_->store.slots[parts_->store.index_of(collider, "CollisionWorld::info")];
    const CollisionShape shape = slot.tiles != nullptr ? parts_->store.tiles_of(collider.index()).bounds() : slot.shape;
    return {collider, slot.position, shape.moved(slot.position), slot.options, slot.tiles};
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
    return contacts();
}

std::span<const Contact> CollisionWorld::contacts() const { return parts_->finder.contacts(); }

Motion CollisionWorld::move_and_slide(Collider body, Footing& footing, Vec2 velocity, float dt,
                                      const MoveOptions& options) {
    constexpr std::string_view call = "CollisionWorld::move_and_slide";
    ColliderStore& store = parts_->store;
    const std::uint32_t index = store.index_of(body, call);
    check_vector(velocity, call, "velocity");
    check_length(dt, call, "time step");
    check_vector(store.slots[index].position + velocity * dt, call, "destination");
    check_length(options.step_height, call, "step height");
    check_length(options.corner_slip, call, "corner slip");
    if (!(options.max_slope >= 0 && options.max_slope <= math::radians(85))) {
        fail("{}: the steepest slope is {}, but must be from 0 to 1.48 radians (85 degrees)", call, options.max_slope);
    }
    if (store.slots[index].hull().thickness() <= 0) {
        fail("{}: collider {} has no area; a body is a rectangle or a circle of some size", call, index);
    }

    const Motion motion = Mover(store, index, footing, options).move(velocity, dt);
    store.move(index, motion.position);
    return motion;
}

}  // namespace parlor
