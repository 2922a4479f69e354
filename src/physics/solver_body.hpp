#pragma once

#include <memory>
#include <span>
#include <vector>

#include "physics/mass.hpp"
#include "physics/physics_world.hpp"

namespace parlor::detail {

class SolverJoint;
struct Piece;

/// Where a body's own frame is in the world.
struct BodyPose {
    Vec2 position{};
    float rotation = 0;

    bool operator==(const BodyPose&) const = default;
};

/// What the solver has made of one collider.
struct ColliderFixtures {
    ColliderFixtures(const SolverBody& owner, BodyCollider given);
    ~ColliderFixtures();

    const SolverBody& body;
    BodyCollider source;
    std::vector<Piece> pieces;
    std::unique_ptr<TileFixtures> tiles;  ///< In place of `pieces`, for a tile map.
};

/// Some colliders that move as one: a dynamic body, a character's stand-in, or a solid that its owner moves.
/// Box2D's body has its origin at the centre of mass, so that shapes far from their actor lose no precision.
class SolverBody {
public:
    /// Makes a solid with no colliders.
    SolverBody(PhysicsWorld& world, BodyPose pose);
    SolverBody(const SolverBody&) = delete;
    SolverBody& operator=(const SolverBody&) = delete;
    /// Its joints must have been destroyed first.
    ~SolverBody();

    static SolverBody& of(const box2d::b2Body& body);

    /// Says what the body is now. `options` is empty for a solid or a character that has no material of its own; a
    /// character's gives only its mass. Nothing is made anew that has not changed.
    void define(SolverRole role, const std::optional<RigidBodyOptions>& options,
                std::span<const BodyCollider> colliders);
    SolverRole role() const { return role_; }
    const std::optional<RigidBodyOptions>& options() const { return options_; }
    /// Whether the body was last defined with these colliders.
    bool has_colliders(std::span<const BodyCollider> colliders) const;
    void each_collider(FunctionRef<void(const BodyCollider&)> visit) const;
    /// The body's mass. It counts only for a dynamic body or a character.
    const MassProperties& mass() const { return mass_; }
    /// How far the body's shapes reach from its centre of mass.
    float radius() const { return radius_; }

    /// A disabled body does not move, and its joints do nothing.
    void set_enabled(bool enabled);
    bool is_enabled() const;
    bool is_awake() const;
    void set_awake(bool awake);

    BodyPose pose() const;
    /// Puts the body there, with nothing pushed on the way.
    void teleport(BodyPose pose);
    /// Has a solid arrive there as the next step ends, pushing and carrying bodies on its way. Call it for each step.
    void drive_to(BodyPose pose);

    /// The velocity of the body's centre of mass.
    Vec2 velocity() const;
    /// The velocity of the body's material at a point of the world.
    Vec2 velocity_at(Vec2 point) const;
    float spin() const;
    void set_velocity(Vec2 velocity, float spin);
    /// Returns the most that the body's speed can be after the next step, in metres a second, if it hits nothing.
    /// Call it once a step, since it starts the sum of the forces anew.
    float take_speed_bound();

    /// Applies a force through the centre of mass and a torque, during the next step.
    void apply_force(Vec2 force, float torque);
    /// Applies an impulse through the centre of mass and an angular one, at once.
    void apply_impulse(Vec2 impulse, float angular_impulse);

    /// Whether the world's `contacts` include this body's.
    bool is_watched = false;
    /// A body that this solid is attached to, and so does not collide with. It is only ever compared.
    const SolverBody* carrier() const { return carrier_; }
    void set_carrier(const SolverBody* carrier);

private:
    friend SolverJoint;
    friend TileFixtures;

    void apply_options();
    /// Changes the mass, and keeps the body's frame where it is.
    void apply_mass(const MassProperties& mass);
    void replace_colliders(std::span<const BodyCollider> colliders, bool keeps_unchanged);
    std::unique_ptr<ColliderFixtures> create_fixtures(const BodyCollider& collider);
    void destroy_fixtures(ColliderFixtures& fixtures);
    void place(BodyPose pose);
    /// Wakes the bodies that overlap the body's shapes, or only that piece.
    void wake_neighbors() const;
    void wake_neighbors(const Piece& piece) const;

    PhysicsWorld& world_;
    box2d::b2Body* body_ = nullptr;
    SolverRole role_ = SolverRole::none;
    std::optional<RigidBodyOptions> options_;
    std::vector<std::unique_ptr<ColliderFixtures>> colliders_;
    MassProperties mass_;
    float radius_ = 0;
    Vec2 force_{};     ///< The sum of the forces since `take_speed_bound`.
    BodyPose target_;  ///< Where a solid was last put, or driven to.
    float winding_ =
        0;  ///< Box2D's angle less the pose's: whole turns, which keep it smooth when a solid's wraps round.
    bool is_driven_ = false;
    const SolverBody* carrier_ = nullptr;
    std::vector<SolverJoint*> joints_;
};

}  // namespace parlor::detail
