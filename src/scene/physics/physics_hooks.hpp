#pragma once

#include <span>

#include "physics/physics_world.hpp"
#include "scene/actors/actor_slot.hpp"

namespace parlor {
class ValueHasher;
}

namespace parlor::detail {

/// All that a scene asks of its rigid bodies. A scene has none of this until its first body, and the rest of the module
/// reaches it only through here, so a game without rigid bodies links none of their code.
class PhysicsHooks {
public:
    virtual ~PhysicsHooks() = default;

    /// Moves the dynamic bodies by one tick.
    virtual void step() = 0;
    /// The contacts of that step, which the collision world leaves out.
    virtual std::span<const SolvedContact> contacts() const = 0;
    /// Runs the callbacks of the joints that broke in that step.
    virtual void report_broken_joints() = 0;
    /// Notes what a character ran into, as it tried to move at `velocity` from `start`.
    virtual void on_slide(ActorSlot& actor, Vec2 start, Vec2 velocity, const Motion& motion) = 0;
    /// Makes a collider one of a rigid body's shapes. Throws if it cannot be one.
    virtual void adopt(const ActorSlot& actor, AttachedCollider& collider, const char* call) const = 0;
    /// Lets go of an actor that has been destroyed, or has moved to another scene.
    virtual void on_leaving(ActorSlot& actor) = 0;
    /// Draws the bodies' centres and the joints, for the collider view. `pixel` is the lines' thickness.
    virtual void draw(Renderer& r, float pixel) const = 0;
    /// Hashes what the solver holds beyond the actors' poses and velocities.
    virtual void hash(ValueHasher& hasher) const = 0;
};

}  // namespace parlor::detail
