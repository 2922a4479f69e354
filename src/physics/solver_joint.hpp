#pragma once

#include <optional>

#include "parlor/physics/joint_options.hpp"
#include "physics/solver_body.hpp"

namespace parlor::detail {

enum class JointKind { revolute, prismatic, distance, rope, weld, wheel, mouse };

/// All that a joint is, in world units. Each kind reads only the fields that it has.
struct JointSettings {
    JointKind kind = JointKind::revolute;
    Vec2 first_anchor{};        ///< In the first body's frame. For a mouse joint, it is the target, in the world.
    Vec2 second_anchor{};       ///< In the second body's frame.
    Vec2 axis{1, 0};            ///< A unit vector in the first body's frame.
    float reference_angle = 0;  ///< The second body's rotation less the first's, at which the joint's angle is 0.
    float length = 0;
    std::optional<JointLimits> limits{};
    std::optional<JointMotor> motor{};
    std::optional<JointSpring> spring{};
    std::optional<float> max_force{};  ///< A mouse joint's.
    bool collide_connected = false;

    bool operator==(const JointSettings&) const = default;
};

/// Joins two bodies. It follows changes to their shapes and masses, and does nothing while both are solids.
class SolverJoint {
public:
    /// A mouse joint takes the same body twice.
    SolverJoint(SolverBody& first, SolverBody& second, const JointSettings& settings);
    SolverJoint(const SolverJoint&) = delete;
    SolverJoint& operator=(const SolverJoint&) = delete;
    ~SolverJoint();

    /// Takes up a change of limits, motor, spring, length or target, and wakes the bodies.
    void adjust(const JointSettings& settings);
    /// The force that the joint applied to its second body in the last step. Ask for it straight after the step.
    Vec2 force() const;
    /// The torque that the joint applied to its second body in the last step. Ask for it straight after the step.
    float torque() const;
    /// How far the second anchor is from where the joint should hold it. A spring's stretch does not count.
    float error() const;

private:
    friend SolverBody;

    /// Makes Box2D's joint anew, since its anchors count from the centres of mass.
    void rebuild();
    box2d::b2Joint* create() const;
    void apply_settings();
    /// Box2D leaves a joint's figures undefined until it has been solved.
    bool was_solved() const;
    /// The force of a motor that was given none, in Box2D's units; or its torque, if it rotates.
    float default_strength(bool rotates) const;

    SolverBody& first_;
    SolverBody& second_;
    JointSettings settings_;
    const float winding_;  ///< What Box2D's angle between the bodies has more than their poses', as the joint is made.
    box2d::b2Joint* joint_ = nullptr;
};

}  // namespace parlor::detail
