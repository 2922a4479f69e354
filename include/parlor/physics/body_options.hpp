#pragma once

#include <optional>

namespace parlor {

/// What moves a rigid body.
enum class BodyType {
    dynamic,    ///< Gravity, forces, contacts and joints move the body.
    kinematic,  ///< Only its actor's own velocity and calls move the body. It pushes dynamic ones, and nothing stops
                ///< it.
};

/// What a rigid body is made of, and how it moves.
struct RigidBodyOptions {
    BodyType type = BodyType::dynamic;
    float density = 1;            ///< The mass of one square unit, so a 16 by 16 crate has a mass of 256.
    std::optional<float> mass{};  ///< The whole body's mass, in place of its area times `density`.
    /// The coefficient of friction: the body slides down a slope whose tangent is greater. Between two bodies, the
    /// geometric mean of theirs counts.
    float friction = 0.5f;
    /// The share of its speed with which the body bounces back, from 0 to 1. Between two bodies, the greater counts.
    /// At 1 the bounce is perfect, and friction takes nothing from it either.
    float restitution = 0;
    float linear_damping = 0;     ///< Drag: the body's speed falls by a factor of about e to this power in a second.
    float angular_damping = 0;    ///< Drag on the body's spin, measured in the same way.
    float gravity_scale = 1;      ///< How many times the scene's gravity the body feels. Below 0, it rises.
    bool fixed_rotation = false;  ///< No contact, joint or torque rotates the body.
    /// However fast the body goes, it passes through no other dynamic body. No body ever passes through a solid.
    bool bullet = false;
    bool can_sleep = true;  ///< Once the body has come to rest, the solver skips it until something disturbs it.

    bool operator==(const RigidBodyOptions&) const = default;
};

}  // namespace parlor
