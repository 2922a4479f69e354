#pragma once

#include "parlor/physics/body_options.hpp"
#include "parlor/scene/actor.hpp"

namespace parlor {

/// A copyable handle to an actor's rigid body. Its position, rotation, velocity and spin are the actor's own.
///
/// Forces are in masses times world units a second squared, and points are in the world. Forces and impulses do nothing
/// to a kinematic body. Once the body is removed, all but the first two calls throw. So does a call that changes it in
/// `draw`, or that is given a number that is not finite.
class RigidBody {
public:
    /// An empty handle, which names no body.
    RigidBody() = default;

    /// Whether the actor is alive, and still has a rigid body.
    bool alive() const;
    /// The actor that the body belongs to, or belonged to.
    const Actor& actor() const { return actor_; }

    /// The options that the body was last given.
    RigidBodyOptions options() const;
    /// Replaces the body's options, its type included. It keeps its velocity and its joints.
    void set_options(const RigidBodyOptions& options) const;

    /// The body's mass. A body that has no colliders, and was given no mass, has a mass of 1.
    float mass() const;
    /// The body's moment of inertia about its centre of mass.
    float inertia() const;
    /// Where the body's centre of mass is in the world. The actor's velocity is this point's.
    Vec2 center_of_mass() const;
    /// The velocity that the body has at a point of the world, with what its spin adds there.
    Vec2 velocity_at(Vec2 point) const;

    /// Pushes the centre of mass during this tick. Call it in each tick for a steady push, such as wind or thrust.
    void apply_force(Vec2 force) const;
    /// Pushes a point of the body during this tick, which also rotates the body.
    void apply_force(Vec2 force, Vec2 point) const;
    /// Twists the body during this tick, from +x toward +y.
    void apply_torque(float torque) const;
    /// Kicks the centre of mass: the body's velocity changes at once by `impulse / mass()`.
    void apply_impulse(Vec2 impulse) const;
    /// Kicks a point of the body, which also changes its spin.
    void apply_impulse(Vec2 impulse, Vec2 point) const;
    /// Changes the body's spin at once by `impulse / inertia()`.
    void apply_angular_impulse(float impulse) const;

    /// Whether the body is dynamic and has come to rest, so that the solver skips it.
    bool is_asleep() const;
    /// Wakes the body. Contacts, forces, joints and the actor's own calls do so by themselves.
    void wake() const;
    /// Stops the body and puts it to sleep, until something disturbs it.
    void sleep() const;

    /// Takes the body from its actor, and stops the actor. Its colliders stay as solids, and its joints stay too.
    void remove() const;

private:
    friend Actor;

    explicit RigidBody(Actor actor) : actor_(std::move(actor)) {}

    Actor actor_;
};

}  // namespace parlor
