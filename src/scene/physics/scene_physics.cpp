// The bodies of a scene: what goes from the actors to the solver before each step, and what comes back after it.
#include "scene/physics/scene_physics.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "collision/contact_list.hpp"
#include "collision/solver_link.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/sides.hpp"
#include "engine/simulation/checksum.hpp"
#include "physics/checks.hpp"
#include "scene/actors/placement.hpp"
#include "scene/collision/collider_shapes.hpp"
#include "scene/physics/body_colliders.hpp"

namespace parlor::detail {
namespace {

/// A character that was given no mass is this dense, so that it can push crates that are larger than itself.
constexpr float character_density = 2;
/// No shape of a dynamic body reaches farther from its actor than this many metres.
constexpr float largest_body = 1e5f;

SolverRole role_of(const ActorSlot& actor) {
    const ActorState& state = actor.state();
    if (state.is_dynamic_body) return SolverRole::body;
    return (state.roles & slides) != 0 && actor.parent() == nullptr ? SolverRole::character : SolverRole::none;
}

/// Returns the dynamic body that an actor is attached to, if there is one.
const SolverBody* carrier_of(const ActorSlot& actor) {
    for (const ActorSlot* above = actor.parent(); above != nullptr; above = above->parent()) {
        const PhysicsPart* part = above->find<PhysicsPart>();
        if (part != nullptr && part->body && part->body->role() != SolverRole::none) return &*part->body;
    }
    return nullptr;
}

BodyPose body_pose(const Transform& placement) { return {placement.position, placement.rotation}; }

void check_pose(const ActorSlot& actor, BodyPose pose) {
    if (std::max({math::abs(pose.position.x), math::abs(pose.position.y), math::abs(pose.rotation)}) <=
        max_physics_value)
        return;
    const std::string call = "the physics of " + actor.describe();
    check_within(pose.position, max_physics_value, call, "position");
    check_between(pose.rotation, -max_physics_value, max_physics_value, call, "rotation");
}

}  // namespace

PhysicsPart::~PhysicsPart() {
    while (!joints.empty()) ScenePhysics::end(*joints.back());
}

ScenePhysics& ScenePhysics::of(SceneState& scene) {
    if (!scene.bodies) scene.bodies = std::make_unique<ScenePhysics>(scene);
    return static_cast<ScenePhysics&>(*scene.bodies);
}

ScenePhysics::ScenePhysics(SceneState& scene) : scene_(scene) { create_world(); }

void ScenePhysics::create_world() {
    world_.emplace(scene_.y_axis(), scene_.ctx.dt(), scene_.physics.units_per_meter());
}

ScenePhysics::~ScenePhysics() {
    for (const std::shared_ptr<JointState>& joint : joints_) {
        end(*joint);
        joint->on_break = nullptr;
    }
}

void ScenePhysics::adopt(const ActorSlot& actor, AttachedCollider& collider, const char* call) const {
    if (actor.state().is_dynamic_body) {
        if (collider.fit_kind == DrawableKind::tile_map)
            fail("{}: {} has a tile map, which cannot be a dynamic body; make it kinematic", call, actor.describe());
        const RotatedShape rotated = rotated_shape(collider, {});
        const Vec2 size = rotated.shape.bounds().size();
        const bool is_line = rotated.shape.kind() == ShapeKind::segment || rotated.shape.kind() == ShapeKind::chain;
        if (is_line ? size == Vec2{} : size.x == 0 || size.y == 0) {
            fail("{}: a collider of {} is {} by {}, but a rigid body's shapes must have an area", call,
                 actor.describe(), size.x, size.y);
        }
    }
    collider.options.solid = collider.options.rotates = true;
}

void ScenePhysics::check_colliders(const ActorSlot& actor, SolverRole role) const {
    const float limit = role == SolverRole::none ? max_physics_value : largest_body * world_->units_per_meter;
    for (const BodyCollider& each : colliders_) {
        const Rect box = apply(each.transform, each.shape.bounds());
        if (std::max({-box.x, -box.y, box.end().x, box.end().y}) <= limit) continue;
        fail("a collider of {} reaches from ({}, {}) to ({}, {}), but the physics needs it within {:g} of its actor",
             actor.describe(), box.x, box.y, box.end().x, box.end().y, limit);
    }
}

MassProperties ScenePhysics::mass_of(ActorSlot& actor, const PhysicsPart& part) const {
    MassSum sum(world_->line_width());
    each_body_collider(actor, SolverRole::body, placement_of(actor), [&](const BodyCollider& each) { sum.add(each); });
    return sum.total(*part.options);
}

void ScenePhysics::assign_roles(const ActorSlot& actor, SolverRole role, bool is_attached) {
    const auto set_role = [&](Collider collider, SolverRole to) {
        if (collider) SolverLink::set_role(scene_.colliders.world, collider, to);
    };
    for (const AttachedCollider& each : actor.colliders())
        set_role(each.collider, is_attached && joins_ancestor(each) ? SolverRole::body : SolverRole::none);
    for (const BodyCollider& each : colliders_) set_role(each.collider, role);
}

SolverBody& ScenePhysics::refresh(ActorSlot& actor, PhysicsPart& part) {
    const SolverRole role = role_of(actor);
    const Transform placement = placement_of(actor);
    const BodyPose pose{placement.position, role == SolverRole::character ? 0 : placement.rotation};
    if (!part.body) {
        check_pose(actor, pose);
        part.body.emplace(*world_, pose);
        part.pose = pose;
        part.teleports = actor.state().teleports;
    }
    SolverBody& body = *part.body;
    body.set_enabled(actor.is_active() && !actor.is_on_screen());

    colliders_.clear();
    each_body_collider(actor, role, placement, [this](BodyCollider&& each) { colliders_.push_back(std::move(each)); });
    std::optional<RigidBodyOptions> character;
    if (role == SolverRole::character) {
        character = {.density = character_density};
        if (const float mass = actor.part<CharacterPart>().options.mass; mass > 0) character->mass = mass;
    }
    const std::optional<RigidBodyOptions>& options = character ? character : part.options;
    const bool has_new_role = role != body.role();
    const bool has_changed = has_new_role || options != body.options() || !body.has_colliders(colliders_);
    if (role == SolverRole::body && !has_new_role) take_changes(actor, part, pose, false);
    if (has_changed) check_colliders(actor, role);
    const bool is_attached = role == SolverRole::none && dynamic_body_of(actor) != nullptr;
    const bool was_attached = std::exchange(part.is_attached, is_attached);
    if (has_changed || is_attached || was_attached) assign_roles(actor, role, is_attached);
    if (!has_changed) return body;

    body.define(role, options, colliders_);
    if (role == SolverRole::body) {
        if (has_new_role) take_changes(actor, part, pose, true);
        copy_velocity(actor, part);
    }
    return body;
}

void ScenePhysics::take_changes(ActorSlot& actor, PhysicsPart& part, BodyPose pose, bool is_new) {
    if (is_new || pose != part.pose) {
        check_pose(actor, pose);
        part.body->teleport(part.pose = pose);
    }
    const Velocity& velocity = actor.velocity();
    if (!is_new && velocity.linear == part.velocity && velocity.spin == part.spin) return;
    // A body that the solver has held to a limit may be a rounding error over it, and a game may add a little more.
    constexpr float leeway = 1.01f;
    if (!(velocity.linear.length() <= leeway * world_->max_speed() &&
          math::abs(velocity.spin) <= leeway * world_->max_spin())) {
        const std::string call = "the rigid body of " + actor.describe();
        check_between(velocity.linear.length(), 0, world_->max_speed(), call, "speed");
        check_between(velocity.spin, -world_->max_spin(), world_->max_spin(), call, "spin");
    }
    part.body->set_velocity(part.velocity = velocity.linear, part.spin = velocity.spin);
    part.body->set_awake(true);
}

void ScenePhysics::prepare(ActorSlot& actor) {
    PhysicsPart* found = actor.find<PhysicsPart>();
    if (found == nullptr && role_of(actor) == SolverRole::none && std::ranges::none_of(actor.colliders(), stops_bodies))
        return;
    PhysicsPart& part = found != nullptr ? *found : actor.part<PhysicsPart>();
    SolverBody& body = refresh(actor, part);
    const ActorState& state = actor.state();
    body.is_watched = ContactList::has_reader || !state.behaviors.empty();
    if (body.role() == SolverRole::body) {
        actor.each_in_family([&](const ActorSlot& member) { body.is_watched |= !member.state().behaviors.empty(); });
        part.was_awake = body.is_awake();
        part.teleports = state.teleports;
        body.set_carrier(nullptr);
        // Like any actor, a new one is drawn where it was spawned, and moves from the next tick.
        if (state.is_fresh) body.set_enabled(false);
        if (body.is_enabled()) movers_.push_back({&actor, &part});
        return;
    }

    const BodyPose pose = body_pose(placement_of(actor));
    check_pose(actor, pose);
    const bool has_jumped =
        std::exchange(part.teleports, state.teleports) != state.teleports || scene_.is_paused || !body.is_enabled();
    body.set_carrier(carrier_of(actor));
    if (body.role() == SolverRole::character) {
        place_character(actor, part, {pose.position}, has_jumped);
        movers_.push_back({&actor, &part});
    } else if (has_jumped) {
        body.teleport(pose);
    } else {
        body.drive_to(pose);
    }
}

void ScenePhysics::step() {
    if (std::exchange(is_world_spoilt_, false) || world_->units_per_meter != scene_.physics.units_per_meter()) {
        for (const std::shared_ptr<JointState>& joint : joints_) joint->solved.reset();
        scene_.actors.each(any_role, [](const ActorSlot& actor) {
            if (PhysicsPart* part = actor.find<PhysicsPart>()) part->body.reset();
        });
        create_world();
    }
    world_->set_gravity(scene_.physics.gravity());
    movers_.clear();
    scene_.actors.each(static_cast<Role>(collides | has_physics), [this](ActorSlot& actor) { prepare(actor); });
    for (const std::shared_ptr<JointState>& joint : joints_) {
        if (joint->home != nullptr && !joint->solved) connect(*joint);
    }
    if (scene_.is_paused) return world_->skip_step();

    world_->step();
    // A child's pose counts from its parent's, so the parents go first.
    const auto parents_first = [](const Mover& mover) {
        int depth = 0;
        for (const ActorSlot* above = mover.actor->parent(); above != nullptr; above = above->parent()) ++depth;
        return std::pair(depth, mover.actor->serial);
    };
    std::vector<Mover> children;
    for (const Mover& mover : movers_) {
        if (mover.part->body->role() == SolverRole::character) {
            follow_push(*mover.actor, *mover.part);
        } else if (mover.actor->parent() != nullptr) {
            children.push_back(mover);
        } else if (mover.part->was_awake || mover.part->body->is_awake()) {
            copy_motion(*mover.actor, *mover.part);
        }
    }
    std::ranges::sort(children, {}, parents_first);
    for (const Mover& child : children) copy_motion(*child.actor, *child.part);
    measure_joints();
}

void ScenePhysics::copy_velocity(ActorSlot& actor, PhysicsPart& part) {
    Velocity& velocity = actor.velocity();
    velocity.linear = part.velocity = part.body->velocity();
    velocity.spin = part.spin = part.body->spin();
}

void ScenePhysics::copy_motion(ActorSlot& actor, PhysicsPart& part) {
    const BodyPose solved = part.body->pose();
    const bool is_plausible = distance(solved.position, part.pose.position) <= 2 * world_->max_speed() * world_->dt &&
                              math::abs(solved.rotation - part.pose.rotation) <= 2 * world_->max_spin() * world_->dt;
    if (is_plausible) {
        part.pose = solved;
    } else {
        // Joints that cannot all be met may make the solver diverge. The body stays where it was, and they start
        // afresh.
        if (!std::exchange(part.has_diverged, true)) {
            const DeviceScope device;
            warn(
                "the solver lost control of {}, and stopped it at ({:g}, {:g}); look for joints that cannot all be "
                "met, or that hold a small body by a far anchor",
                actor.describe(), part.pose.position.x, part.pose.position.y);
        }
        part.body->teleport(part.pose);
        part.body->set_velocity({}, 0);
        for (const std::shared_ptr<JointState>& joint : part.joints) joint->solved.reset();
        is_world_spoilt_ |= !std::isfinite(solved.position.x + solved.position.y + solved.rotation);
    }
    Pose& pose = actor.pose();
    if (actor.parent() == nullptr) {
        pose.position = part.pose.position;
        pose.rotation = part.pose.rotation;
    } else {
        const Pose local = pose_for(actor, {part.pose.position, part.pose.rotation, placement_of(actor).scale});
        pose.position = local.position;
        pose.rotation = local.rotation;
        part.pose = body_pose(placement_of(actor));
    }
    copy_velocity(actor, part);
}

void ScenePhysics::on_leaving(ActorSlot& actor) {
    PhysicsPart* part = actor.find<PhysicsPart>();
    if (part == nullptr) return;
    if (actor.scene == &scene_) {
        while (!part->joints.empty()) end(*part->joints.back());
    }
    // The joints of a persistent actor go with it, and are connected again if their other actors arrive too.
    for (const std::shared_ptr<JointState>& joint : part->joints) {
        joint->solved.reset();
        std::erase(joint->home->joints_, joint);
        joint->home = &of(*actor.scene);
        joint->home->joints_.push_back(joint);
    }
    if (part->options) of(*actor.scene);
    part->body.reset();
}

void ScenePhysics::hash(ValueHasher& hasher) const {
    hasher.add(scene_.physics.gravity());
    scene_.actors.each(has_physics, [&](const ActorSlot& actor) {
        const PhysicsPart& part = *actor.find<PhysicsPart>();
        if (part.options && part.body) hasher.add(part.body->is_awake(), part.body->mass().mass);
    });
    for (const std::shared_ptr<JointState>& joint : joints_) {
        if (joint->home != nullptr) hasher.add(joint->force, joint->torque);
    }
}

}  // namespace parlor::detail
