#include "parlor/scene/rigid_body.hpp"

#include "core/fail.hpp"
#include "physics/checks.hpp"
#include "scene/actors/placement.hpp"
#include "scene/physics/scene_physics.hpp"

namespace parlor {

using namespace detail;

namespace {

PhysicsPart& body_part(const ActorSlot& actor, const char* call) {
    if (!actor.state().has_rigid_body)
        fail("{}: {} has no rigid body; call add_rigid_body first", call, actor.describe());
    return *actor.find<PhysicsPart>();
}

MassProperties mass_properties(const Actor& actor, const char* call) {
    ActorSlot& slot = ActorSlot::to_read(actor, call);
    const PhysicsPart& part = body_part(slot, call);
    return ScenePhysics::of(*slot.scene).mass_of(slot, part);
}

/// Gives the actor a body with these options, or changes nothing if it throws.
void define_body(ActorSlot& actor, const RigidBodyOptions& options, const char* call) {
    try {
        check_options(options, call);
    } catch (const Error& error) {
        fail("{}, for {}", error.what(), actor.describe());
    }
    ScenePhysics& physics = ScenePhysics::of(*actor.scene);
    const bool was_dynamic = actor.state().is_dynamic_body;
    actor.state().is_dynamic_body = options.type == BodyType::dynamic;
    std::vector<AttachedCollider> adopted(actor.colliders().begin(), actor.colliders().end());
    try {
        for (AttachedCollider& each : adopted) physics.adopt(actor, each, call);
    } catch (const Error&) {
        actor.state().is_dynamic_body = was_dynamic;
        throw;
    }
    std::ranges::copy(adopted, actor.colliders().begin());
    for (const AttachedCollider& each : adopted) {
        if (each.collider) actor.scene->colliders.world.set_options(each.collider, each.options);
    }
    actor.scene->colliders.sync(actor);
    actor.state().has_rigid_body = true;
    actor.part<PhysicsPart>().options = options;
    actor.scene->actors.add_role(actor, has_physics);
}

/// Changes a dynamic body in the solver, once that knows all that the game has done to the actor.
template <typename Change>
void change_body(const Actor& actor, const char* call, Change change) {
    ActorSlot& slot = ActorSlot::to_change(actor, call);
    PhysicsPart& part = body_part(slot, call);
    if (slot.is_destroyed() || !slot.state().is_dynamic_body) return;
    change(ScenePhysics::of(*slot.scene).refresh(slot, part));
    ScenePhysics::copy_velocity(slot, part);
}

/// Checks a force or an impulse at a point, and returns its moment about a body's centre of mass.
float moment_of(const RigidBody& body, Vec2 push, Vec2 point, const char* call, const char* what) {
    check_within(push, max_physics_force, call, what);
    check_within(point, max_physics_value, call, "point");
    const float moment = cross(point - body.center_of_mass(), push);
    check_between(moment, -max_physics_force, max_physics_force, call, "moment");
    return moment;
}

void push_body(const Actor& actor, Vec2 impulse, float angular_impulse, const char* call) {
    change_body(actor, call, [&](SolverBody& body) { body.apply_impulse(impulse, angular_impulse); });
}

}  // namespace

RigidBody Actor::add_rigid_body(const RigidBodyOptions& options) const {
    ActorSlot& self = ActorSlot::to_change(*this, "add_rigid_body");
    if (self.state().has_rigid_body)
        fail("add_rigid_body: {} has one already; change it with rigid_body().set_options", self.describe());
    define_body(self, options, "add_rigid_body");
    return RigidBody(*this);
}

RigidBody Actor::rigid_body() const {
    body_part(ActorSlot::to_read(*this, "rigid_body"), "rigid_body");
    return RigidBody(*this);
}

bool RigidBody::alive() const { return actor_.alive() && actor_.has_rigid_body(); }

RigidBodyOptions RigidBody::options() const {
    return *body_part(ActorSlot::to_read(actor_, "RigidBody::options"), "RigidBody::options").options;
}

void RigidBody::set_options(const RigidBodyOptions& options) const {
    ActorSlot& actor = ActorSlot::to_change(actor_, "RigidBody::set_options");
    body_part(actor, "RigidBody::set_options");
    define_body(actor, options, "RigidBody::set_options");
}

void RigidBody::remove() const {
    ActorSlot& actor = ActorSlot::to_change(actor_, "RigidBody::remove");
    body_part(actor, "RigidBody::remove").options.reset();
    actor.state().has_rigid_body = actor.state().is_dynamic_body = false;
    actor.velocity().linear = {};
    actor.velocity().spin = 0;
}

float RigidBody::mass() const { return mass_properties(actor_, "RigidBody::mass").mass; }
float RigidBody::inertia() const { return mass_properties(actor_, "RigidBody::inertia").inertia; }

Vec2 RigidBody::center_of_mass() const {
    const Vec2 center = mass_properties(actor_, "RigidBody::center_of_mass").center;
    const Transform placement = placement_of(*ActorSlot::of(actor_));
    return placement.position + center.rotated(placement.rotation);
}

Vec2 RigidBody::velocity_at(Vec2 point) const {
    // A kinematic body rotates about its actor's position.
    const Vec2 pivot = options().type == BodyType::dynamic ? center_of_mass() : actor_.global_position();
    return actor_.velocity() + (point - pivot).perpendicular() * actor_.spin();
}

void RigidBody::apply_force(Vec2 force) const {
    check_within(force, max_physics_force, "apply_force", "force");
    change_body(actor_, "apply_force", [&](SolverBody& body) { body.apply_force(force, 0); });
}

void RigidBody::apply_force(Vec2 force, Vec2 point) const {
    const float torque = moment_of(*this, force, point, "apply_force", "force");
    change_body(actor_, "apply_force", [&](SolverBody& body) { body.apply_force(force, torque); });
}

void RigidBody::apply_torque(float torque) const {
    check_between(torque, -max_physics_force, max_physics_force, "apply_torque", "torque");
    change_body(actor_, "apply_torque", [&](SolverBody& body) { body.apply_force({}, torque); });
}

void RigidBody::apply_impulse(Vec2 impulse) const {
    check_within(impulse, max_physics_force, "apply_impulse", "impulse");
    push_body(actor_, impulse, 0, "apply_impulse");
}

void RigidBody::apply_impulse(Vec2 impulse, Vec2 point) const {
    push_body(actor_, impulse, moment_of(*this, impulse, point, "apply_impulse", "impulse"), "apply_impulse");
}

void RigidBody::apply_angular_impulse(float impulse) const {
    check_between(impulse, -max_physics_force, max_physics_force, "apply_angular_impulse", "impulse");
    push_body(actor_, {}, impulse, "apply_angular_impulse");
}

bool RigidBody::is_asleep() const {
    const ActorSlot& actor = ActorSlot::to_read(actor_, "RigidBody::is_asleep");
    const PhysicsPart& part = body_part(actor, "RigidBody::is_asleep");
    return actor.state().is_dynamic_body && part.body && part.body->role() == SolverRole::body &&
           !part.body->is_awake() && actor.velocity().linear == Vec2{} && actor.velocity().spin == 0;
}

void RigidBody::wake() const {
    change_body(actor_, "RigidBody::wake", [](SolverBody& body) { body.set_awake(true); });
}

void RigidBody::sleep() const {
    change_body(actor_, "RigidBody::sleep", [](SolverBody& body) { body.set_awake(false); });
}

}  // namespace parlor
