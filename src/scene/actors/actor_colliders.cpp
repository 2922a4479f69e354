// An actor's colliders, and their handles.
#include <algorithm>
#include <iterator>
#include <utility>

#include "core/fail.hpp"
#include "parlor/scene/actor.hpp"
#include "scene/actors/placement.hpp"
#include "scene/collision/collider_shapes.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

void check_shape(const ActorSlot& actor, const char* call, const CollisionShape& shape) {
    const Vec2 size = shape.bounds().size();
    check_finite(actor, call, "collider's position", shape.core().position());
    check_finite(actor, call, "collider's size", size);
    if (size.x < 0 || size.y < 0) {
        fail("{}: the collider's size of {} is ({}, {}); it cannot be negative", call, actor.describe(), size.x,
             size.y);
    }
    if (shape.radius() < 0)
        fail("{}: the collider's radius of {} is {}; it cannot be negative", call, actor.describe(), shape.radius());
    if (shape.kind() == ShapeKind::segment && size == Vec2{})
        fail("{}: the segment of {} has no length; give it two different ends", call, actor.describe());
}

/// Makes a collider one of the shapes of the actor's rigid body, if it has one. Throws if it cannot be.
void fit_to_body(const ActorSlot& actor, AttachedCollider& collider, const char* call) {
    if (actor.state().has_rigid_body) actor.scene->bodies->adopt(actor, collider, call);
}

Hitbox add_to(ActorSlot& actor, AttachedCollider collider) {
    fit_to_body(actor, collider, "add_collider");
    collider.serial = ++actor.scene->stage.serial;
    actor.scene->colliders.sync(actor, {&collider, 1});
    actor.part<CollidersPart>().colliders.add(collider);
    actor.scene->actors.add_role(actor, collides);
    return actor.hitbox(collider.serial);
}

AttachedCollider* find_collider(ActorSlot& actor, std::uint64_t serial) {
    CollidersPart* part = actor.find<CollidersPart>();
    return part != nullptr ? part->colliders.find(serial) : nullptr;
}

AttachedCollider& collider_of(ActorSlot& actor, std::uint64_t serial, const char* call) {
    AttachedCollider* found = find_collider(actor, serial);
    if (found == nullptr) fail("{}: that collider of {} has been removed", call, actor.describe());
    return *found;
}

/// Brings a changed collider up to date, and the actor's others with it, unless they are so many that changing each in
/// turn would take quadratic time.
void sync_after_change(ActorSlot& actor, AttachedCollider& changed) {
    constexpr std::size_t many = 64;
    const bool has_many = actor.colliders_with_removed().size() > many;
    has_many ? actor.scene->colliders.sync(actor, {&changed, 1}) : actor.scene->colliders.sync(actor);
}

}  // namespace

Hitbox Actor::add_collider(const CollisionShape& shape, const ColliderOptions& options) const {
    ActorSlot& self = ActorSlot::to_change(*this, "add_collider");
    check_shape(self, "add_collider", shape);
    return add_to(self, {.shape = shape, .options = options});
}

Hitbox Actor::add_collider(const Drawable& fit, const ColliderOptions& options) const {
    ActorSlot& self = ActorSlot::to_change(*this, "add_collider");
    // From the end, since it is usually the drawable that has just been added.
    const PointerList<Drawable> own = self.state().drawables;
    if (std::find(std::reverse_iterator(own.end()), std::reverse_iterator(own.begin()), &fit).base() == own.begin() ||
        is_removed(fit)) {
        fail("add_collider: that drawable does not belong to {}", self.describe());
    }
    const DrawableKind kind = kind_of(fit);
    if (kind == DrawableKind::emitter || kind == DrawableKind::light || kind == DrawableKind::parallax) {
        fail("add_collider: an emitter, a light or a parallax layer of {} has no shape to fit", self.describe());
    }
    return add_to(self, {.fit = &fit, .options = options, .fit_kind = kind});
}

std::vector<Hitbox> Actor::colliders() const {
    ActorSlot& self = ActorSlot::to_read(*this, "colliders");
    std::vector<Hitbox> all;
    all.reserve(self.colliders_with_removed().size());
    for (const AttachedCollider& each : self.colliders_with_removed()) {
        if (!each.is_removed) all.push_back(self.hitbox(each.serial));
    }
    return all;
}

Motion Actor::move_and_slide(const MoveOptions& options) const {
    ActorSlot& self = ActorSlot::to_change(*this, "move_and_slide");
    if (!self.is_active()) {
        Motion none;
        none.position = position();
        none.velocity = velocity();
        return none;
    }
    if (self.colliders().empty() || self.colliders().front().fit_kind == DrawableKind::tile_map) {
        fail("move_and_slide: {} needs a rectangle or a circle, or a capsule or a polygon, as its first collider",
             self.describe());
    }
    if (self.parent() != nullptr) fail("move_and_slide: {} moves with its parent; detach it first", self.describe());
    if (self.state().is_dynamic_body)
        fail("move_and_slide: {} is a dynamic rigid body; set its velocity, or remove the body", self.describe());
    const Vec2 start = self.pose().position;
    const Vec2 wanted = self.velocity().linear;
    Motion motion = self.scene->colliders.slide(self, self.scene->ctx.dt(), options);
    if (self.scene->bodies) self.scene->bodies->on_slide(self, start, wanted, motion);
    CharacterPart& character = self.part<CharacterPart>();
    const CharacterPart::LateMotion late = std::exchange(character.late_motion, {});
    motion.carried += late.carried;
    motion.flags |= late.flags;
    motion.landed |= late.landed && motion.on_ground;
    character.options = options;
    character.options.drop_through = false;
    self.state().has_slid = true;
    self.scene->actors.add_role(self, slides);
    return motion;
}

bool Actor::has_rigid_body() const { return ActorSlot::to_read(*this, "has_rigid_body").state().has_rigid_body; }

bool Hitbox::alive() const { return actor_.alive() && find_collider(*ActorSlot::of(actor_), serial_) != nullptr; }

CollisionShape Hitbox::shape() const {
    ActorSlot& actor = ActorSlot::to_read(actor_, "Hitbox::shape");
    const Transform placement = placement_of(actor);
    return shape_about_origin(collider_of(actor, serial_, "Hitbox::shape"), placement).moved(placement.position);
}

void Hitbox::set_shape(const CollisionShape& shape) const {
    ActorSlot& actor = ActorSlot::to_change(actor_, "Hitbox::set_shape");
    check_shape(actor, "Hitbox::set_shape", shape);
    AttachedCollider& each = collider_of(actor, serial_, "Hitbox::set_shape");
    AttachedCollider reshaped{.shape = shape};
    fit_to_body(actor, reshaped, "Hitbox::set_shape");
    if (each.fit_kind == DrawableKind::tile_map) actor.scene->colliders.take_out(each);
    each.shape = shape;
    each.fit = nullptr;
    each.basis.reset();
    each.fit_kind = DrawableKind::plain;
    sync_after_change(actor, each);
}

ColliderOptions Hitbox::options() const {
    return collider_of(ActorSlot::to_read(actor_, "Hitbox::options"), serial_, "Hitbox::options").options;
}

void Hitbox::set_options(const ColliderOptions& options) const {
    ActorSlot& actor = ActorSlot::to_change(actor_, "Hitbox::set_options");
    AttachedCollider& each = collider_of(actor, serial_, "Hitbox::set_options");
    const bool changes_shape = options.rotates != each.options.rotates;
    each.options = options;
    each.options.owner = actor.entity.id();
    if (actor.state().has_rigid_body) each.options.solid = each.options.rotates = true;
    if (each.collider) actor.scene->colliders.world.set_options(each.collider, each.options);
    if (changes_shape) actor.scene->colliders.sync(actor, {&each, 1});
}

void Hitbox::set_enabled(bool enabled) const {
    ActorSlot& actor = ActorSlot::to_change(actor_, "Hitbox::set_enabled");
    AttachedCollider& each = collider_of(actor, serial_, "Hitbox::set_enabled");
    each.is_enabled = enabled;
    sync_after_change(actor, each);
}

void Hitbox::remove() const {
    ActorSlot& actor = ActorSlot::to_change(actor_, "Hitbox::remove");
    AttachedCollider& each = collider_of(actor, serial_, "Hitbox::remove");
    actor.scene->colliders.take_out(each);
    actor.part<CollidersPart>().colliders.remove(each);
}

}  // namespace parlor
