#pragma once

#include <optional>

namespace parlor {

/// What moves a rigid body.
enum class BodyType {
    dynamic,  ///< Gravity, forces, contacts and joints move the body.
    /// Only the actor's own velocity and calls move the body. It pushes dynamic bodies, and nothing stops it.
    kinematic,
};

/// What a rigid body is made of, and how it moves.
struct RigidBodyOptions {
    BodyType type = BodyType::dynamic;  ///< Whether the solver or the game moves the body.
    float density = 1;                  ///< The mass of one square unit, so a 16 by 16 crate has a mass of 256.
    std::optional<float> mass{};        ///< The whole body's mass, in place of its area times `density`.
    /// The coefficient of friction: the body slides down a slope whose tangent is greater. Between two bodies, the
    /// geometric mean of theirs counts.
    float friction = 0.5f;
    /// The share of its speed with which the body bounces back, from 0 to 1. Between two bodies, the greater counts.
    /// At 1 the bounce is perfect, and friction takes nothing from it either.
    float restitution = 0;
    float linear_damping = 0;   ///< Drag: in each second, the body's speed falls by a factor of about e to this power.
    float angular_damping = 0;  ///< Drag: in each second, the body's spin falls by a factor of about e to this power.
    float gravity_scale = 1;    ///< How many times the scene's gravity the body feels. Below 0, it rises.
    bool fixed_rotation = false;  ///< No contact, joint or torque rotates the body.
    /// Stops the body from tunnelling through other dynamic bodies, at any speed. No body ever tunnels through a solid.
    bool bullet = false;
    bool can_sleep = true;  ///< Once the body has come to rest, the solver skips it until something disturbs it.

    bool operator==(const RigidBodyOptions&) const = default;
};

}  // namespace parlor
