#pragma once

#include <memory>
#include <span>
#include <vector>

#include "parlor/collision/contact.hpp"

namespace parlor::box2d {
// NOLINTBEGIN(readability-identifier-naming)
class b2Body;
class b2Joint;
class b2World;
// NOLINTEND(readability-identifier-naming)
}  // namespace parlor::box2d

namespace parlor::detail {

class ContactRules;
class SolverBody;
class TileFixtures;

/// Two colliders that the solver keeps apart.
struct SolvedContact {
    Contact contact;
    float impulse = 0;  ///< How hard they pushed each other along the normal in the last step.
};

/// A world of rigid bodies, in the game's own units. Its SolverBody and SolverJoint objects must not outlive it.
/// It runs none of its user's code, so they can be made, changed and destroyed at any time outside `step`.
class PhysicsWorld {
public:
    PhysicsWorld(YAxis y_axis, float step_seconds, float units_in_a_meter);
    PhysicsWorld(const PhysicsWorld&) = delete;
    PhysicsWorld& operator=(const PhysicsWorld&) = delete;
    ~PhysicsWorld();

    /// Sets the gravity, in world units a second squared. A change wakes every body.
    void set_gravity(Vec2 gravity);
    /// Advances the world by `dt`.
    void step();
    /// Lets a step go by with no movement. The forces that were applied for it are dropped.
    void skip_step();
    /// The contacts of the last step that some body `is_watched` for, one for each pair of colliders, by their indexes.
    std::span<const SolvedContact> contacts() const;

    /// The fastest that a body can go, in world units a second.
    float max_speed() const;
    /// The fastest that a body can spin, in radians a second.
    float max_spin() const;
    /// How wide a line counts as, for its mass.
    float line_width() const { return units_per_meter / 32; }

    const Vec2 up;
    const float dt;
    const float units_per_meter;
    const float meters_per_unit = 1 / units_per_meter;

private:
    friend class SolverBody;
    friend class SolverJoint;
    friend class TileFixtures;

    /// Has each tile map make fixtures for the tiles that a body could reach in the next step.
    void load_tiles();

    std::unique_ptr<ContactRules> rules_;
    std::unique_ptr<box2d::b2World> world_;
    box2d::b2Body* ground_ = nullptr;  ///< Has no shape. It is the other end of each mouse joint.
    std::vector<TileFixtures*> tile_maps_;
};

}  // namespace parlor::detail
