#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "physics/solver_joint.hpp"
#include "scene/physics/physics_hooks.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor::detail {

class ScenePhysics;
struct PhysicsPart;

/// What a Joint stands for.
struct JointState {
    static Joint handle(std::shared_ptr<JointState> state) {
        Joint joint;
        joint.state_ = std::move(state);
        return joint;
    }

    Actor first;
    Actor second;
    JointSettings settings;
    std::optional<float> breaking_force{};
    std::optional<float> breaking_torque{};
    std::function<void(Vec2)> on_break{};

    ScenePhysics* home = nullptr;           ///< Null once the joint has ended.
    std::array<PhysicsPart*, 2> parts{};    ///< Those of its actors, until it has ended.
    std::unique_ptr<SolverJoint> solved{};  ///< Null until the next step of the scene that it is in.
    Vec2 force{};
    float torque = 0;
    bool is_broken = false;
    Vec2 breaking_point{};
    float seconds_apart = 0;  ///< For how long the joint has been far from holding.
    bool has_warned = false;  ///< The game has been warned of that.
};

/// Returns where a joint holds its first or its second actor, `alpha` of the way through the tick.
Vec2 anchor_of(const JointState& joint, bool of_first, float alpha = 1);

/// What a character did to bodies in this tick's `move_and_slide`.
struct CharacterPush {
    Vec2 weight{};      ///< The velocity that it lost to a body that it stands on.
    Vec2 shove{};       ///< The velocity that it lost to the bodies in its way.
    float stopped = 0;  ///< How much farther it would have gone along `shove`.
    Vec2 ground_velocity{};
};

/// An actor's place in the solver: a rigid body, a solid, a character or the end of a joint.
struct PhysicsPart final : ActorPart {
    ~PhysicsPart() override;

    std::optional<RigidBodyOptions> options;  ///< Empty unless the actor has a rigid body.
    std::optional<SolverBody> body;
    /// The actor's pose and velocity when they last agreed with the solver's. Whatever differs, the game has changed.
    BodyPose pose;
    Vec2 velocity;
    float spin = 0;
    std::uint32_t teleports = 0;
    bool was_awake = false;
    bool is_attached = false;   ///< The actor's solid colliders are shapes of an ancestor's body.
    bool has_diverged = false;  ///< The game has been warned that the solver lost control of the body.
    CharacterPush push;
    std::vector<std::shared_ptr<JointState>> joints;
};

/// Keeps a PhysicsWorld and the actors of a scene in step with each other.
class ScenePhysics final : public PhysicsHooks {
public:
    /// Returns the scene's, which is made if it has none.
    static ScenePhysics& of(SceneState& scene);

    explicit ScenePhysics(SceneState& scene);
    ~ScenePhysics() override;

    void step() override;
    std::span<const SolvedContact> contacts() const override { return world_->contacts(); }
    void report_broken_joints() override;
    void on_slide(ActorSlot& actor, Vec2 start, Vec2 velocity, const Motion& motion) override;
    void adopt(const ActorSlot& actor, AttachedCollider& collider, const char* call) const override;
    void on_leaving(ActorSlot& actor) override;
    void draw(Renderer& r, float pixel) const override;
    void hash(ValueHasher& hasher) const override;

    /// Tells the solver of all that the game has changed in a living actor, but for a solid's or a character's move.
    SolverBody& refresh(ActorSlot& actor, PhysicsPart& part);
    /// Gives a dynamic body's actor the velocity that the solver has.
    static void copy_velocity(ActorSlot& actor, PhysicsPart& part);
    /// Returns the mass of an actor's rigid body as it is now, and changes nothing in the solver.
    MassProperties mass_of(ActorSlot& actor, const PhysicsPart& part) const;

    void add(const std::shared_ptr<JointState>& joint);
    /// Ends a joint. Its callback is freed later, since that may run the game's code.
    static void end(JointState& joint);

private:
    struct Mover {
        ActorSlot* actor;
        PhysicsPart* part;
    };

    /// Tells the collision world what the actor's colliders, and those in `colliders_`, are to the solver.
    void assign_roles(const ActorSlot& actor, SolverRole role, bool is_attached);
    void check_colliders(const ActorSlot& actor, SolverRole role) const;
    void take_changes(ActorSlot& actor, PhysicsPart& part, BodyPose pose, bool is_new);
    void create_world();
    void prepare(ActorSlot& actor);
    void place_character(ActorSlot& actor, PhysicsPart& part, BodyPose pose, bool has_jumped) const;
    void follow_push(ActorSlot& actor, PhysicsPart& part) const;
    void copy_motion(ActorSlot& actor, PhysicsPart& part);
    void connect(JointState& joint);
    void measure_joints();

    SceneState& scene_;
    std::optional<PhysicsWorld> world_;  ///< It is never empty, but is made anew if the scale changes.
    bool is_world_spoilt_ = false;       ///< The solver holds a value that is not finite, so the world is made anew.
    std::vector<std::shared_ptr<JointState>> joints_;  ///< Those that have ended stay until the step is reported.
    std::vector<Mover> movers_;                        ///< The dynamic bodies and the characters of this step.
    std::vector<BodyCollider> colliders_;
};

}  // namespace parlor::detail
