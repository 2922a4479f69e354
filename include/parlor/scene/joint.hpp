#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "parlor/physics/joint_options.hpp"
#include "parlor/scene/actor.hpp"

namespace parlor {

namespace detail {
struct JointState;
}

/// A copyable handle to a joint between two actors, which `Scene::physics()` makes. The joint lasts until it is
/// destroyed or breaks, or one of its actors is destroyed, whether or not you keep a handle.
///
/// After that, every call throws except `alive`, `is_broken`, `destroy`, `first` and `second`. A call that changes the
/// joint also throws in `draw`, if it is given a number that is not finite, or if it sets something that this kind of
/// joint does not have.
class Joint {
public:
    /// An empty handle, which names no joint.
    Joint() = default;

    /// Whether the handle names a joint that still holds.
    bool alive() const;
    /// A joint converts to true while it is alive.
    explicit operator bool() const { return alive(); }
    /// Whether the joint has ended because its breaking force or torque was exceeded.
    bool is_broken() const;
    /// Destroys the joint, which releases its two actors. Does nothing unless the joint is alive.
    void destroy() const;
    /// The actor that the joint was given first. A mouse joint's one actor is both its first and its second.
    Actor first() const;
    /// The actor that the joint was given second.
    Actor second() const;
    /// Whether the two handles name the same joint.
    bool operator==(const Joint& other) const { return state_ == other.state_; }

    /// The point in the world at which the joint holds its first actor, or a mouse joint's target. In `draw`, it is
    /// interpolated as the actor is.
    Vec2 first_anchor() const;
    /// The point in the world at which the joint holds its second actor. In `draw`, it is interpolated as the actor is.
    Vec2 second_anchor() const;
    /// How many radians the second actor has rotated relative to the first since the joint was made.
    float angle() const;
    /// How far the second anchor lies from the first along a prismatic or a wheel joint's axis. For any other joint,
    /// it is the distance between them.
    float translation() const;
    /// The force with which the joint held its second actor in the last tick.
    Vec2 force() const;
    /// The torque with which the joint held its second actor in the last tick.
    float torque() const;

    /// Sets the motor of a revolute, a prismatic or a wheel joint. std::nullopt lets it move freely.
    void set_motor(const std::optional<JointMotor>& motor) const;
    /// Sets the limits of a revolute, a prismatic, a distance or a wheel joint. std::nullopt takes them away.
    void set_limits(const std::optional<JointLimits>& limits) const;
    /// Sets the spring of a distance, a weld, a wheel or a mouse joint.
    void set_spring(const JointSpring& spring) const;
    /// Sets the length of a distance or a rope joint.
    void set_length(float length) const;
    /// Sets the point of the world that a mouse joint pulls toward.
    void set_target(Vec2 target) const;
    /// Sets the force beyond which the joint breaks. With std::nullopt, no force breaks it.
    void set_breaking_force(std::optional<float> force) const;
    /// Sets the torque beyond which the joint breaks. With std::nullopt, no torque breaks it.
    void set_breaking_torque(std::optional<float> torque) const;
    /// Sets a callback that runs when the joint breaks, after that tick's contacts. It receives the point where the
    /// joint broke, and may do anything. It does not run if either actor has been destroyed by then.
    void on_break(std::function<void(Vec2 point)> callback) const;

private:
    friend detail::JointState;

    std::shared_ptr<detail::JointState> state_;
};

}  // namespace parlor
