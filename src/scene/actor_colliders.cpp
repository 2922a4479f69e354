// An actor's colliders, and their handles.
#include <algorithm>
#include <utility>

#include "core/fail.hpp"
#include "parlor/scene/actor.hpp"
#include "scene/placement.hpp"
#include "scene/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

void check_shape(const Node& node, const char* call, CollisionShape shape) {
    const Vec2 size = shape.bounds().size();
    check_finite(node, call, "collider's position", shape.core().position());
    check_finite(node, call, "collider's size", size);
    if (size.x < 0 || size.y < 0) {
        fail("{}: the collider's size of {} is ({}, {}); it cannot be negative", call, node.describe(), size.x, size.y);
    }
}

Hitbox add_to(Node& node, AttachedCollider collider) {
    collider.serial = ++node.scene->stage.serial;
    node.scene->colliders.sync(node, {&collider, 1});
    node.colliders.push_back(collider);
    return node.hitbox(collider.serial);
}

AttachedCollider& collider_of(Node& node, std::uint64_t serial, const char* call) {
    const auto found = std::ranges::find(node.colliders, serial, &AttachedCollider::serial);
    if (found == node.colliders.end()) fail("{}: that collider of {} has been removed", call, node.describe());
    return *found;
}

}  // namespace

Hitbox Actor::add_collider(CollisionShape shape, const ColliderOptions& options) const {
    Node& self = node_to_change("add_collider");
    check_shape(self, "add_collider", shape);
    return add_to(self, {.shape = shape, .options = options});
}

Hitbox Actor::add_collider(const Drawable& fit, const ColliderOptions& options) const {
    Node& self = node_to_change("add_collider");
    const auto found = std::ranges::find_if(
        self.drawables, [&](const AttachedDrawable& each) { return each.object.get() == &fit && !each.is_removed; });
    if (found == self.drawables.end()) fail("add_collider: that drawable does not belong to {}", self.describe());
    const DrawableKind kind = found->kind;
    if (kind == DrawableKind::emitter || kind == DrawableKind::light || kind == DrawableKind::parallax) {
        fail("add_collider: an emitter, a light or a parallax layer of {} has no shape to fit", self.describe());
    }
    return add_to(self, {.fit = &fit, .fit_kind = kind, .options = options});
}

std::vector<Hitbox> Actor::colliders() const {
    Node& self = node("colliders");
    std::vector<Hitbox> all;
    all.reserve(self.colliders.size());
    for (const AttachedCollider& each : self.colliders) all.push_back(self.hitbox(each.serial));
    return all;
}

Motion Actor::move_and_slide(const MoveOptions& options) const {
    Node& self = node_to_change("move_and_slide");
    if (!self.is_active()) {
        Motion none;
        none.position = position();
        none.velocity = velocity();
        return none;
    }
    if (self.colliders.empty() || self.colliders.front().fit_kind == DrawableKind::tile_map) {
        fail("move_and_slide: {} needs a rectangle or a circle as its first collider", self.describe());
    }
    if (self.parent() != nullptr) fail("move_and_slide: {} moves with its parent; detach it first", self.describe());
    Motion motion = self.scene->colliders.slide(self, self.scene->ctx.dt(), options);
    const LateMotion late = std::exchange(self.late_motion, {});
    motion.carried += late.carried;
    motion.flags |= late.flags;
    motion.landed |= late.landed && motion.on_ground;
    self.slide = options;
    self.slide->drop_through = false;
    return motion;
}

bool Hitbox::alive() const {
    return actor_.alive() && std::ranges::count(actor_.node_->colliders, serial_, &AttachedCollider::serial) > 0;
}

CollisionShape Hitbox::shape() const {
    Node& node = actor_.node("Hitbox::shape");
    const Transform placement = placement_of(node);
    return turned_shape(collider_of(node, serial_, "Hitbox::shape"), placement).moved(placement.position);
}

void Hitbox::set_shape(CollisionShape shape) const {
    Node& node = actor_.node_to_change("Hitbox::set_shape");
    check_shape(node, "Hitbox::set_shape", shape);
    AttachedCollider& each = collider_of(node, serial_, "Hitbox::set_shape");
    if (each.fit_kind == DrawableKind::tile_map) node.scene->colliders.take_out(each);
    each.shape = shape;
    each.fit = nullptr;
    each.fit_kind = DrawableKind::plain;
    node.scene->colliders.sync(node);
}

ColliderOptions Hitbox::options() const {
    return collider_of(actor_.node("Hitbox::options"), serial_, "Hitbox::options").options;
}

void Hitbox::set_options(const ColliderOptions& options) const {
    Node& node = actor_.node_to_change("Hitbox::set_options");
    AttachedCollider& each = collider_of(node, serial_, "Hitbox::set_options");
    each.options = options;
    each.options.owner = node.entity.id();
    if (each.collider) node.scene->colliders.world.set_options(each.collider, each.options);
}

void Hitbox::set_enabled(bool enabled) const {
    Node& node = actor_.node_to_change("Hitbox::set_enabled");
    collider_of(node, serial_, "Hitbox::set_enabled").is_enabled = enabled;
    node.scene->colliders.sync(node);
}

void Hitbox::remove() const {
    Node& node = actor_.node_to_change("Hitbox::remove");
    node.scene->colliders.take_out(collider_of(node, serial_, "Hitbox::remove"));
    std::erase_if(node.colliders, [&](const AttachedCollider& each) { return each.serial == serial_; });
}

}  // namespace parlor
