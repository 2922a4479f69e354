#pragma once

#include "parlor/physics/body_options.hpp"
#include "parlor/scene/actor.hpp"

namespace parlor {

/// A copyable handle to an actor's rigid body. Its position, rotation, velocity and spin are the actor's own.
///
/// A force is a mass times an acceleration in world units a second squared, and points are in world coordinates. Forces
/// and impulses do nothing to a kinematic body. Once the body is removed, every call throws except `alive` and `actor`.
/// A call that changes the body also throws in `draw`, or if it is given a number that is not finite.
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

    /// Applies a force at the centre of mass during this tick. Call it in each tick for a steady push, such as wind or
    /// thrust.
    void apply_force(Vec2 force) const;
    /// Applies a force at a point in the world during this tick, which also rotates the body.
    void apply_force(Vec2 force, Vec2 point) const;
    /// Applies a torque during this tick. A positive torque rotates the body from +x toward +y.
    void apply_torque(float torque) const;
    /// Applies an impulse at the centre of mass, which changes the body's velocity at once by `impulse / mass()`.
    void apply_impulse(Vec2 impulse) const;
    /// Applies an impulse at a point in the world, which changes the body's velocity and its spin at once.
    void apply_impulse(Vec2 impulse, Vec2 point) const;
    /// Changes the body's spin at once by `impulse / inertia()`.
    void apply_angular_impulse(float impulse) const;

    /// Whether the body is dynamic and has come to rest, so that the solver skips it.
    bool is_asleep() const;
    /// Wakes the body. Contacts, forces, joints and the actor's own calls do so by themselves.
    void wake() const;
    /// Stops the body and puts it to sleep, until something disturbs it.
    void sleep() const;

    /// Removes the body from its actor, and stops the actor. Its colliders stay as solids, and its joints stay too.
    void remove() const;

private:
    friend Actor;

    explicit RigidBody(Actor actor) : actor_(std::move(actor)) {}

    Actor actor_;
};

}  // namespace parlor
