// The options of joints. Anchors and axes are in the world as the joint is made, and then move with their actors.
#pragma once

#include <optional>

#include "parlor/core/vec2.hpp"

namespace parlor {

/// The range that a joint may move in: radians for a revolute joint, and world units for the others.
struct JointLimits {
    float lower = 0;
    float upper = 0;

    bool operator==(const JointLimits&) const = default;
};

/// Drives a joint's second actor relative to its first. With a speed of 0, it is a brake.
struct JointMotor {
    float speed = 0;  ///< World units a second for a prismatic joint, and radians a second for the others.
    /// The most force that the motor has, or torque if it rotates. By default it can lift a hundred times its bodies.
    std::optional<float> max_force{};

    bool operator==(const JointMotor&) const = default;
};

/// A spring, described so that it feels the same whatever its bodies weigh.
struct JointSpring {
    float frequency = 4;         ///< How many times a second the spring oscillates. Keep it below half the tick rate.
    float damping_ratio = 0.5f;  ///< At 0 the spring swings on, and at 1 it settles without overshooting.

    bool operator==(const JointSpring&) const = default;
};

/// A hinge: two actors rotate about one point.
struct RevoluteJointOptions {
    std::optional<Vec2> anchor{};         ///< The hinge's point in the world. By default, the second actor's position.
    std::optional<JointLimits> limits{};  ///< How many radians the joint may rotate from its starting angle.
    std::optional<JointMotor> motor{};    ///< Drives the joint, or with a speed of 0, brakes it.
    std::optional<float> breaking_force{};   ///< The joint breaks if it has to hold with more force.
    std::optional<float> breaking_torque{};  ///< The joint breaks if its limits and its motor apply more torque.
    bool collide_connected = false;          ///< Whether the two actors still collide with each other.
};

/// A slider or a piston: the second actor moves along a line of the first, and does not rotate relative to it.
struct PrismaticJointOptions {
    std::optional<Vec2> anchor{};         ///< A point of the line, in the world. By default, the smaller body's centre.
    Vec2 axis{1, 0};                      ///< The line's direction in the world.
    std::optional<JointLimits> limits{};  ///< How far the joint may slide from its starting position.
    std::optional<JointMotor> motor{};    ///< Drives the joint, or with a speed of 0, brakes it.
    std::optional<float> breaking_force{};   ///< The joint breaks if it has to hold with more force.
    std::optional<float> breaking_torque{};  ///< The joint breaks if it has to hold with more torque.
    bool collide_connected = false;          ///< Whether the two actors still collide with each other.
};

/// A rod, or a spring, between a point of each actor.
struct DistanceJointOptions {
    std::optional<Vec2> first_anchor{};   ///< A point in the world. By default, the first actor's position.
    std::optional<Vec2> second_anchor{};  ///< A point in the world. By default, the second actor's position.
    std::optional<float> length{};        ///< The length at rest. By default, the distance between the anchors.
    /// The shortest and the longest that the joint may be, in place of a rod's one length.
    std::optional<JointLimits> limits{};
    std::optional<JointSpring> spring{};    ///< Makes the joint a spring that pulls toward `length`.
    std::optional<float> breaking_force{};  ///< The joint breaks if it has to hold with more force.
    bool collide_connected = true;          ///< Whether the two actors still collide with each other.
};

/// A weightless rope between a point of each actor. It pulls when it is taut, and never pushes.
struct RopeJointOptions {
    std::optional<Vec2> first_anchor{};     ///< A point in the world. By default, the first actor's position.
    std::optional<Vec2> second_anchor{};    ///< A point in the world. By default, the second actor's position.
    std::optional<float> length{};          ///< The rope's length. By default, the distance between the anchors.
    std::optional<float> breaking_force{};  ///< The joint breaks if it has to hold with more force.
    bool collide_connected = true;          ///< Whether the two actors still collide with each other.
};

/// A weld: two actors keep their places relative to each other.
struct WeldJointOptions {
    std::optional<Vec2> anchor{};           ///< Where the weld bends and breaks. By default, the smaller body's centre.
    std::optional<JointSpring> spring{};    ///< Lets the weld bend at the anchor, and spring back.
    std::optional<float> breaking_force{};  ///< The joint breaks if it has to hold with more force.
    std::optional<float> breaking_torque{};  ///< The joint breaks if it has to hold with more torque.
    bool collide_connected = false;          ///< Whether the two actors still collide with each other.
};

/// An axle on a suspension: the second actor spins freely, and moves on a spring along a line of the first.
struct WheelJointOptions {
    std::optional<Vec2> anchor{};           ///< The axle's point in the world. By default, the second actor's position.
    Vec2 axis{0, 1};                        ///< The direction in which the suspension moves.
    std::optional<JointLimits> limits{};    ///< How far the suspension may move from its starting position.
    std::optional<JointMotor> motor{};      ///< Spins the wheel.
    JointSpring spring{};                   ///< The suspension's spring.
    std::optional<float> breaking_force{};  ///< The joint breaks if it has to hold with more force.
    bool collide_connected = false;         ///< Whether the two actors still collide with each other.
};

/// Pulls a point of one body toward a target, as when a player drags it with the pointer.
struct MouseJointOptions {
    std::optional<Vec2> anchor{};  ///< The point that is held, and the first target. By default, the actor's position.
    JointSpring spring{.frequency = 5, .damping_ratio = 0.7f};  ///< The spring that pulls toward the target.
    /// The most force that the joint pulls with. By default it can lift a hundred times its body.
    std::optional<float> max_force{};
    std::optional<float> breaking_force{};  ///< The joint breaks if it has to pull with more force.
};

}  // namespace parlor
