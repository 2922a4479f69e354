// The joints of a scene: making them, breaking them and ending them.
#include <algorithm>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/sides.hpp"
#include "physics/checks.hpp"
#include "scene/actors/placement.hpp"
#include "scene/physics/scene_physics.hpp"

namespace parlor {

using namespace detail;

namespace {

/// One end of a joint that is being made.
struct JointEnd {
    Transform placement;

    Vec2 local(Vec2 point) const { return (point - placement.position).rotated(-placement.rotation); }
};

JointEnd joint_end(const SceneState& scene, const Actor& actor, const char* call) {
    ActorSlot* slot = ActorSlot::of(actor);
    if (slot == nullptr) fail("{}: an actor is empty; to fix a joint to the world, spawn an actor with no body", call);
    if (!actor.alive()) fail("{}: {} has been destroyed; ask alive() first", call, slot->describe());
    if (slot->scene != &scene) fail("{}: {} is in another scene", call, slot->describe());
    return {placement_of(*slot)};
}

/// Returns the centre of whichever body is the easier to rotate. A joint holds that one poorly by a point far from it.
Vec2 steadiest_anchor(const Actor& first, const Actor& second) {
    const auto is_dynamic = [](const Actor& actor) { return ActorSlot::of(actor)->state().is_dynamic_body; };
    if (!is_dynamic(first) && !is_dynamic(second)) return second.global_position();
    const bool is_first =
        !is_dynamic(second) || (is_dynamic(first) && first.rigid_body().inertia() < second.rigid_body().inertia());
    return (is_first ? first : second).rigid_body().center_of_mass();
}

/// Reads the fields that a joint's options have, whichever kind they are, and checks them.
template <typename Options>
JointState joint_state(const SceneState& scene, JointKind kind, const Actor& first, const Actor& second,
                       const Options& options, const char* call) {
    scene.stage.guard().check(call);
    const JointEnd a = joint_end(scene, first, call);
    const JointEnd b = joint_end(scene, second, call);
    if (first == second && kind != JointKind::mouse)
        fail("{}: {} cannot be joined to itself", call, ActorSlot::of(first)->describe());
    if (!first.has_rigid_body() && !second.has_rigid_body())
        fail("{}: {} has no rigid body; call add_rigid_body first", call, ActorSlot::of(second)->describe());

    JointState joint{first, second, {.kind = kind, .reference_angle = b.placement.rotation - a.placement.rotation}};
    JointSettings& settings = joint.settings;
    Vec2 first_anchor;
    Vec2 second_anchor;
    if constexpr (requires { options.anchor; }) {
        const bool pivots = kind != JointKind::weld && kind != JointKind::prismatic;
        first_anchor = second_anchor =
            options.anchor.value_or(pivots ? b.placement.position : steadiest_anchor(first, second));
    } else {
        first_anchor = options.first_anchor.value_or(a.placement.position);
        second_anchor = options.second_anchor.value_or(b.placement.position);
    }
    for (const Vec2 anchor : {first_anchor, second_anchor}) check_within(anchor, max_physics_value, call, "anchor");
    settings.first_anchor = kind == JointKind::mouse ? first_anchor : a.local(first_anchor);
    settings.second_anchor = b.local(second_anchor);

    if constexpr (requires { options.axis; }) {
        check_within(options.axis, max_physics_value, call, "axis");
        if (options.axis.normalized() == Vec2{}) fail("{}: the axis is (0, 0), which has no direction", call);
        settings.axis = options.axis.normalized().rotated(-a.placement.rotation);
    }
    if constexpr (requires { options.length; })
        settings.length = options.length.value_or(distance(first_anchor, second_anchor));
    if constexpr (requires { options.limits; }) settings.limits = options.limits;
    if constexpr (requires { options.motor; }) settings.motor = options.motor;
    if constexpr (requires { options.spring; }) settings.spring = options.spring;
    if constexpr (requires { options.max_force; }) settings.max_force = options.max_force;
    if constexpr (requires { options.collide_connected; }) settings.collide_connected = options.collide_connected;
    if constexpr (requires { options.breaking_torque; }) joint.breaking_torque = options.breaking_torque;
    joint.breaking_force = options.breaking_force;
    check_settings(settings, call);
    check_strength(joint.breaking_force, call, "breaking force");
    check_strength(joint.breaking_torque, call, "breaking torque");
    return joint;
}

template <typename Options>
Joint add_joint(SceneState& scene, JointKind kind, const Actor& first, const Actor& second, const Options& options,
                const char* call) {
    auto joint = std::make_shared<JointState>(joint_state(scene, kind, first, second, options, call));
    ScenePhysics::of(scene).add(joint);
    return JointState::handle(std::move(joint));
}

/// Warns, once, of a joint that has been more than half a metre from holding for a second.
void warn_if_unmet(JointState& joint, const PhysicsWorld& world) {
    if (joint.has_warned) return;
    const float error = joint.solved->error();
    joint.seconds_apart = error > world.units_per_meter / 2 ? joint.seconds_apart + world.dt : 0;
    if (joint.seconds_apart < 1) return;
    joint.has_warned = true;
    const DeviceScope device;
    warn(
        "the joint between {} and {} is {:.0f} units from holding, and has not held for a second; look for joints or "
        "solids that pull against it, or a load that is far heavier than what holds it",
        ActorSlot::of(joint.first)->describe(), ActorSlot::of(joint.second)->describe(), error);
}

}  // namespace

Joint Physics::add_revolute_joint(const Actor& first, const Actor& second, const RevoluteJointOptions& options) {
    return add_joint(scene_, JointKind::revolute, first, second, options, "add_revolute_joint");
}

Joint Physics::add_prismatic_joint(const Actor& first, const Actor& second, const PrismaticJointOptions& options) {
    return add_joint(scene_, JointKind::prismatic, first, second, options, "add_prismatic_joint");
}

Joint Physics::add_distance_joint(const Actor& first, const Actor& second, const DistanceJointOptions& options) {
    return add_joint(scene_, JointKind::distance, first, second, options, "add_distance_joint");
}

Joint Physics::add_rope_joint(const Actor& first, const Actor& second, const RopeJointOptions& options) {
    return add_joint(scene_, JointKind::rope, first, second, options, "add_rope_joint");
}

Joint Physics::add_weld_joint(const Actor& first, const Actor& second, const WeldJointOptions& options) {
    return add_joint(scene_, JointKind::weld, first, second, options, "add_weld_joint");
}

Joint Physics::add_wheel_joint(const Actor& vehicle, const Actor& wheel, const WheelJointOptions& options) {
    return add_joint(scene_, JointKind::wheel, vehicle, wheel, options, "add_wheel_joint");
}

Joint Physics::add_mouse_joint(const Actor& body, const MouseJointOptions& options) {
    return add_joint(scene_, JointKind::mouse, body, body, options, "add_mouse_joint");
}

Vec2 detail::anchor_of(const JointState& joint, bool of_first, float alpha) {
    if (of_first && joint.settings.kind == JointKind::mouse) return joint.settings.first_anchor;
    const Transform placement = placement_of(*ActorSlot::of(of_first ? joint.first : joint.second), alpha);
    const Vec2 local = of_first ? joint.settings.first_anchor : joint.settings.second_anchor;
    return placement.position + local.rotated(placement.rotation);
}

void ScenePhysics::add(const std::shared_ptr<JointState>& joint) {
    const auto attach = [&](const Actor& actor) {
        ActorSlot& slot = *ActorSlot::of(actor);
        PhysicsPart& part = slot.part<PhysicsPart>();
        if (part.joints.empty() || part.joints.back() != joint) part.joints.push_back(joint);
        scene_.actors.add_role(slot, has_physics);
        return &part;
    };
    joint->parts = {attach(joint->first), attach(joint->second)};
    joint->home = this;
    joints_.push_back(joint);
}

void ScenePhysics::connect(JointState& joint) {
    if (ActorSlot::of(joint.first)->scene != &scene_ || ActorSlot::of(joint.second)->scene != &scene_)
        return end(joint);
    joint.solved = std::make_unique<SolverJoint>(*joint.parts[0]->body, *joint.parts[1]->body, joint.settings);
}

void ScenePhysics::end(JointState& joint) {
    if (std::exchange(joint.home, nullptr) == nullptr) return;
    joint.solved.reset();
    for (PhysicsPart* part : joint.parts)
        std::erase_if(part->joints, [&](const std::shared_ptr<JointState>& each) { return each.get() == &joint; });
}

void ScenePhysics::measure_joints() {
    for (const std::shared_ptr<JointState>& joint : joints_) {
        if (!joint->solved) continue;
        joint->force = joint->solved->force();
        joint->torque = joint->solved->torque();
        warn_if_unmet(*joint, *world_);
        joint->is_broken = (joint->breaking_force && joint->force.length() > *joint->breaking_force) ||
                           (joint->breaking_torque && math::abs(joint->torque) > *joint->breaking_torque);
        if (!joint->is_broken) continue;
        joint->breaking_point = lerp(anchor_of(*joint, true), anchor_of(*joint, false), 0.5f);
        end(*joint);
    }
}

void ScenePhysics::report_broken_joints() {
    const auto has_ended = [](const std::shared_ptr<JointState>& joint) { return joint->home == nullptr; };
    std::vector<std::shared_ptr<JointState>> ended;
    std::ranges::copy_if(joints_, std::back_inserter(ended), has_ended);
    if (ended.empty()) return;
    std::erase_if(joints_, has_ended);
    // A callback may hold its own joint, so all are taken out first, in case one of them throws.
    std::vector<std::function<void(Vec2)>> callbacks;
    callbacks.reserve(ended.size());
    for (const std::shared_ptr<JointState>& joint : ended) callbacks.push_back(std::exchange(joint->on_break, nullptr));
    for (std::size_t i = 0; i < ended.size(); ++i) {
        const JointState& joint = *ended[i];
        if (joint.is_broken && callbacks[i] && joint.first && joint.second) callbacks[i](joint.breaking_point);
    }
}

}  // namespace parlor
