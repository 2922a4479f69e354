#include "parlor/scene/joint.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "physics/checks.hpp"
#include "scene/actors/placement.hpp"
#include "scene/physics/scene_physics.hpp"

namespace parlor {

using namespace detail;

namespace {

constexpr std::array joint_names{"revolute", "prismatic", "distance", "rope", "weld", "wheel", "mouse"};

bool holds(const JointState* joint) {
    return joint != nullptr && joint->home != nullptr &&
           ActorSlot::of(joint->first)->scene == ActorSlot::of(joint->second)->scene;
}

JointState& joint_to_read(const std::shared_ptr<JointState>& joint, const char* call) {
    if (!joint) fail("{} was called on an empty Joint; get one from Scene::physics()", call);
    if (!holds(joint.get())) fail("{}: the joint has been destroyed, or has broken; ask alive() first", call);
    return *joint;
}

const SceneState& scene_of(const JointState& joint) { return *ActorSlot::of(joint.first)->scene; }

JointState& joint_to_change(const std::shared_ptr<JointState>& joint, const char* call) {
    scene_of(joint_to_read(joint, call)).stage.guard().check(call);
    return *joint;
}

/// Sets a field that only some kinds of joint have, or changes nothing if it throws.
template <typename Field, typename Value>
void adjust_joint(const std::shared_ptr<JointState>& state, const char* call, const char* what,
                  std::initializer_list<JointKind> kinds, Field JointSettings::* field, const Value& value) {
    JointState& joint = joint_to_change(state, call);
    JointSettings settings = joint.settings;
    if (std::ranges::count(kinds, settings.kind) == 0)
        fail("{}: a {} joint has no {}", call, joint_names[static_cast<std::size_t>(settings.kind)], what);
    settings.*field = value;
    check_settings(settings, call);
    joint.settings = settings;
    if (joint.solved) joint.solved->adjust(settings);
}

Vec2 shown_anchor(const JointState& joint, bool of_first) {
    const SceneState& scene = scene_of(joint);
    return anchor_of(joint, of_first, scene.stage.guard().is_drawing() ? scene.alpha() : 1);
}

}  // namespace

bool Joint::alive() const { return holds(state_.get()); }
bool Joint::is_broken() const { return state_ && state_->is_broken; }
Actor Joint::first() const { return state_ ? state_->first : Actor{}; }
Actor Joint::second() const { return state_ ? state_->second : Actor{}; }

void Joint::destroy() const {
    if (alive()) ScenePhysics::end(joint_to_change(state_, "Joint::destroy"));
}

Vec2 Joint::first_anchor() const { return shown_anchor(joint_to_read(state_, "Joint::first_anchor"), true); }
Vec2 Joint::second_anchor() const { return shown_anchor(joint_to_read(state_, "Joint::second_anchor"), false); }
Vec2 Joint::force() const { return joint_to_read(state_, "Joint::force").force; }
float Joint::torque() const { return joint_to_read(state_, "Joint::torque").torque; }

float Joint::angle() const {
    const JointState& joint = joint_to_read(state_, "Joint::angle");
    return placement_of(*ActorSlot::of(joint.second)).rotation - placement_of(*ActorSlot::of(joint.first)).rotation -
           joint.settings.reference_angle;
}

float Joint::translation() const {
    const JointState& joint = joint_to_read(state_, "Joint::translation");
    const Vec2 between = anchor_of(joint, false) - anchor_of(joint, true);
    if (joint.settings.kind != JointKind::prismatic && joint.settings.kind != JointKind::wheel) return between.length();
    return dot(between, joint.settings.axis.rotated(placement_of(*ActorSlot::of(joint.first)).rotation));
}

void Joint::set_motor(const std::optional<JointMotor>& motor) const {
    adjust_joint(state_, "Joint::set_motor", "motor", {JointKind::revolute, JointKind::prismatic, JointKind::wheel},
                 &JointSettings::motor, motor);
}

void Joint::set_limits(const std::optional<JointLimits>& limits) const {
    adjust_joint(state_, "Joint::set_limits", "limits",
                 {JointKind::revolute, JointKind::prismatic, JointKind::distance, JointKind::wheel},
                 &JointSettings::limits, limits);
}

void Joint::set_spring(const JointSpring& spring) const {
    adjust_joint(state_, "Joint::set_spring", "spring",
                 {JointKind::distance, JointKind::weld, JointKind::wheel, JointKind::mouse}, &JointSettings::spring,
                 spring);
}

void Joint::set_length(float length) const {
    adjust_joint(state_, "Joint::set_length", "length", {JointKind::distance, JointKind::rope}, &JointSettings::length,
                 length);
}

void Joint::set_target(Vec2 target) const {
    check_within(target, max_physics_value, "Joint::set_target", "target");
    adjust_joint(state_, "Joint::set_target", "target", {JointKind::mouse}, &JointSettings::first_anchor, target);
}

void Joint::set_breaking_force(std::optional<float> force) const {
    check_strength(force, "Joint::set_breaking_force", "breaking force");
    joint_to_change(state_, "Joint::set_breaking_force").breaking_force = force;
}

void Joint::set_breaking_torque(std::optional<float> torque) const {
    check_strength(torque, "Joint::set_breaking_torque", "breaking torque");
    joint_to_change(state_, "Joint::set_breaking_torque").breaking_torque = torque;
}

void Joint::on_break(std::function<void(Vec2)> callback) const {
    joint_to_change(state_, "Joint::on_break").on_break = std::move(callback);
}

}  // namespace parlor
