#pragma once

#include "parlor/scene/joint.hpp"
#include "parlor/scene/rigid_body.hpp"

namespace parlor {

namespace detail {
struct SceneState;
}

/// A scene's gravity and joints. `Scene::physics()` returns it, and it lasts as long as the scene.
///
/// A joint connects two different actors of the scene, of which at least one has a rigid body. An actor with no body
/// holds its end of the joint firmly, wherever it goes. A destroyed actor, or a value that is not finite, throws.
class Physics {
public:
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    /// The gravity, in world units a second squared. It starts at 980, down the screen in both y conventions.
    Vec2 gravity() const { return gravity_; }
    /// Sets the gravity of the scene's rigid bodies, in world units a second squared. A top-down game sets it to zero.
    void set_gravity(Vec2 gravity);
    /// How many world units the solver takes for a metre. It starts at 32, which suits bodies of 8 to 200 units.
    float units_per_meter() const { return units_per_meter_; }
    /// Tunes the solver for much smaller or larger bodies: give about the size of a typical one. It changes no unit of
    /// any call, and not the gravity.
    void set_units_per_meter(float units);

    /// Adds a hinge, for doors, seesaws, pendulums and the links of a chain.
    Joint add_revolute_joint(const Actor& first, const Actor& second, const RevoluteJointOptions& options = {});
    /// Adds a slider, for pistons and lifts.
    Joint add_prismatic_joint(const Actor& first, const Actor& second, const PrismaticJointOptions& options = {});
    /// Adds a rod or a spring between a point of each actor.
    Joint add_distance_joint(const Actor& first, const Actor& second, const DistanceJointOptions& options = {});
    /// Adds a rope, which only keeps two points from getting farther apart than its length.
    Joint add_rope_joint(const Actor& first, const Actor& second, const RopeJointOptions& options = {});
    /// Adds a weld, which holds two actors rigidly together.
    Joint add_weld_joint(const Actor& first, const Actor& second, const WeldJointOptions& options = {});
    /// Mounts a wheel on a vehicle, with a suspension.
    Joint add_wheel_joint(const Actor& vehicle, const Actor& wheel, const WheelJointOptions& options = {});
    /// Adds a joint that holds a body by one point, and drags it toward the point given to `Joint::set_target`.
    Joint add_mouse_joint(const Actor& body, const MouseJointOptions& options = {});

private:
    friend detail::SceneState;

    Physics(detail::SceneState& scene, YAxis y_axis)
        : scene_(scene), gravity_{0, y_axis == YAxis::up ? -980.0f : 980.0f} {}

    detail::SceneState& scene_;
    Vec2 gravity_;
    float units_per_meter_ = 32;
};

}  // namespace parlor
