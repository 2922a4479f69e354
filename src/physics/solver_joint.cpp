#include "physics/solver_joint.hpp"

#include <algorithm>
#include <utility>

#include "physics/box2d/library.hpp"

namespace parlor::detail {

using namespace box2d;

namespace {

/// A motor that was given no strength can give its bodies this many metres a second squared. That is a hundred times
/// the default gravity.
constexpr float default_acceleration = 3000;
/// The length in metres of a spring that has no limits.
constexpr float longest_spring = 1e9f;

template <typename Joint>
void set_limits(Joint& joint, const std::optional<JointLimits>& limits, float scale) {
    joint.EnableLimit(limits.has_value());
    if (limits) joint.SetLimits(limits->lower * scale, limits->upper * scale);
}

template <typename Joint>
void set_motor(Joint& joint, const std::optional<JointMotor>& motor, float scale) {
    joint.EnableMotor(motor.has_value());
    if (motor) joint.SetMotorSpeed(motor->speed * scale);
}

/// `stiffness_of` is `b2LinearStiffness` or `b2AngularStiffness`.
template <typename Joint, typename Stiffness>
void set_spring(Joint& joint, const std::optional<JointSpring>& spring, Stiffness stiffness_of) {
    float stiffness = 0;
    float damping = 0;
    if (spring)
        stiffness_of(stiffness, damping, spring->frequency, spring->damping_ratio, joint.GetBodyA(), joint.GetBodyB());
    joint.SetStiffness(stiffness);
    joint.SetDamping(damping);
}

/// Box2D's shortest length is a little above 0, which would stop a slack rope whose ends pass close by each other.
struct SlackJoint : b2DistanceJoint {
    static void drop_shortest_length(b2DistanceJoint& joint) { joint.*(&SlackJoint::m_minLength) = -longest_spring; }
};

void set_lengths(b2DistanceJoint& joint, float rest, float shortest, float longest) {
    // Box2D keeps each of the two bounds on its own side of the other.
    joint.SetMinLength(0);
    joint.SetMaxLength(std::max(longest, b2_linearSlop));
    joint.SetMinLength(shortest);
    joint.SetLength(rest);
    if (shortest == 0 && longest > 0) SlackJoint::drop_shortest_length(joint);
}

}  // namespace

SolverJoint::SolverJoint(SolverBody& first, SolverBody& second, const JointSettings& settings)
    : first_(first), second_(second), settings_(settings), winding_(second.winding_ - first.winding_) {
    first_.joints_.push_back(this);
    if (&second_ != &first_) second_.joints_.push_back(this);
    rebuild();
}

SolverJoint::~SolverJoint() {
    if (joint_ != nullptr) first_.world_.world_->DestroyJoint(joint_);
    std::erase(first_.joints_, this);
    std::erase(second_.joints_, this);
}

void SolverJoint::rebuild() {
    if (joint_ != nullptr) first_.world_.world_->DestroyJoint(joint_);
    const bool moves_anything = first_.role() != SolverRole::none || second_.role() != SolverRole::none;
    joint_ = moves_anything ? create() : nullptr;
    apply_settings();
}

void SolverJoint::adjust(const JointSettings& settings) {
    if (std::exchange(settings_, settings) != settings) apply_settings();
}

b2Joint* SolverJoint::create() const {
    const PhysicsWorld& world = first_.world_;
    const b2Vec2 second_anchor = to_box2d((settings_.second_anchor - second_.mass_.center) * world.meters_per_unit);
    const auto join = [&](auto definition) {
        definition.bodyA = first_.body_;
        definition.bodyB = second_.body_;
        definition.localAnchorA = to_box2d((settings_.first_anchor - first_.mass_.center) * world.meters_per_unit);
        definition.localAnchorB = second_anchor;
        definition.collideConnected = settings_.collide_connected;
        if constexpr (requires { definition.referenceAngle; })
            definition.referenceAngle = settings_.reference_angle + winding_;
        if constexpr (requires { definition.localAxisA; }) definition.localAxisA = to_box2d(settings_.axis);
        return world.world_->CreateJoint(&definition);
    };
    switch (settings_.kind) {
    case JointKind::revolute: return join(b2RevoluteJointDef());
    case JointKind::prismatic: return join(b2PrismaticJointDef());
    case JointKind::distance:
    case JointKind::rope: return join(b2DistanceJointDef());
    case JointKind::weld: return join(b2WeldJointDef());
    case JointKind::wheel: return join(b2WheelJointDef());
    case JointKind::mouse: break;
    }
    b2MouseJointDef definition;
    definition.bodyA = world.ground_;
    definition.bodyB = second_.body_;
    definition.target = second_.body_->GetWorldPoint(second_anchor);
    return world.world_->CreateJoint(&definition);
}

float SolverJoint::default_strength(bool rotates) const {
    float strength = 0;
    const auto add = [&](const SolverBody& body, Vec2 anchor) {
        const float lever = (body.radius() + distance(anchor, body.mass_.center)) * body.world_.meters_per_unit;
        strength += body.body_->GetMass() * default_acceleration * (rotates ? lever : 1);
    };
    if (&first_ != &second_) add(first_, settings_.first_anchor);
    add(second_, settings_.second_anchor);
    return strength;
}

void SolverJoint::apply_settings() {
    if (joint_ == nullptr) return;
    const float scale = first_.world_.meters_per_unit;
    const std::optional<float> given = settings_.motor ? settings_.motor->max_force : settings_.max_force;
    const float force = given ? *given * scale : default_strength(false);
    const float torque = given ? *given * scale * scale : default_strength(true);
    const float length = settings_.length * scale;
    switch (settings_.kind) {
    case JointKind::revolute: {
        auto& hinge = static_cast<b2RevoluteJoint&>(*joint_);
        set_limits(hinge, settings_.limits, 1);
        set_motor(hinge, settings_.motor, 1);
        hinge.SetMaxMotorTorque(torque);
        break;
    }
    case JointKind::prismatic: {
        auto& slider = static_cast<b2PrismaticJoint&>(*joint_);
        set_limits(slider, settings_.limits, scale);
        set_motor(slider, settings_.motor, scale);
        slider.SetMaxMotorForce(force);
        break;
    }
    case JointKind::distance: {
        auto& rod = static_cast<b2DistanceJoint&>(*joint_);
        set_spring(rod, settings_.spring, b2LinearStiffness);
        if (settings_.limits) {
            set_lengths(rod, length, settings_.limits->lower * scale, settings_.limits->upper * scale);
        } else {
            set_lengths(rod, length, settings_.spring ? 0 : length, settings_.spring ? longest_spring : length);
        }
        break;
    }
    case JointKind::rope: set_lengths(static_cast<b2DistanceJoint&>(*joint_), length, 0, length); break;
    case JointKind::weld: set_spring(static_cast<b2WeldJoint&>(*joint_), settings_.spring, b2AngularStiffness); break;
    case JointKind::wheel: {
        auto& wheel = static_cast<b2WheelJoint&>(*joint_);
        set_limits(wheel, settings_.limits, scale);
        set_motor(wheel, settings_.motor, 1);
        set_spring(wheel, settings_.spring, b2LinearStiffness);
        wheel.SetMaxMotorTorque(torque);
        break;
    }
    case JointKind::mouse: {
        auto& mouse = static_cast<b2MouseJoint&>(*joint_);
        set_spring(mouse, settings_.spring, b2LinearStiffness);
        mouse.SetMaxForce(force);
        mouse.SetTarget(to_box2d(settings_.first_anchor * scale));
        break;
    }
    }
    first_.set_awake(true);
    second_.set_awake(true);
}

bool SolverJoint::was_solved() const {
    return joint_ != nullptr && first_.body_->IsEnabled() && second_.body_->IsEnabled();
}

Vec2 SolverJoint::force() const {
    const PhysicsWorld& world = first_.world_;
    return was_solved() ? to_vec2(joint_->GetReactionForce(1 / world.dt)) * world.units_per_meter : Vec2{};
}

float SolverJoint::error() const {
    if (!was_solved() || settings_.kind == JointKind::mouse) return 0;
    const Vec2 apart = to_vec2(joint_->GetAnchorB() - joint_->GetAnchorA()) * first_.world_.units_per_meter;
    const auto beyond = [](float value, const std::optional<JointLimits>& limits) {
        return limits ? std::max({limits->lower - value, value - limits->upper, 0.0f}) : 0;
    };
    switch (settings_.kind) {
    case JointKind::prismatic:
    case JointKind::wheel: {
        const Vec2 axis = to_vec2(first_.body_->GetWorldVector(to_box2d(settings_.axis)));
        return Vec2{beyond(dot(apart, axis), settings_.limits), cross(axis, apart)}.length();
    }
    case JointKind::distance:
        if (settings_.limits || settings_.spring) return beyond(apart.length(), settings_.limits);
        return math::abs(apart.length() - settings_.length);
    case JointKind::rope: return beyond(apart.length(), JointLimits{0, settings_.length});
    default: return apart.length();
    }
}

float SolverJoint::torque() const {
    const PhysicsWorld& world = first_.world_;
    return was_solved() ? joint_->GetReactionTorque(1 / world.dt) * world.units_per_meter * world.units_per_meter : 0;
}

}  // namespace parlor::detail
