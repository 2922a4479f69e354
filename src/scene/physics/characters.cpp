// How a kinematic character acts on rigid bodies. The character has already moved when the solver runs, so the solver
// gets a stand-in of the same shape: a dynamic body that is put in its place, and whose own movement is thrown away.
#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/physics/body_colliders.hpp"
#include "scene/physics/scene_physics.hpp"

namespace parlor::detail {

void ScenePhysics::on_slide(ActorSlot& actor, Vec2 start, Vec2 velocity, const Motion& motion) {
    CharacterPush push;
    const Vec2 lost = velocity - motion.velocity;
    const Footing& footing = actor.part<CharacterPart>().footing;
    for (const Hit& touch : motion.touches()) {
        const ActorSlot* other = dynamic_body_of(*scene_.colliders.source_of(touch.collider).actor);
        if (other == nullptr) continue;
        if (motion.on_ground && touch.collider == footing.ground) {
            const PhysicsPart& ground = *other->find<PhysicsPart>();
            push.weight = {0, lost.y};
            if (ground.body) push.ground_velocity = ground.body->velocity_at(touch.point);
        } else {
            push.shove = {lost.x, motion.on_ground ? 0 : lost.y};
        }
    }
    const Vec2 moved = motion.position - start - motion.carried;
    push.stopped = std::max(dot(velocity * world_->dt - moved, push.shove.normalized()), 0.0f);
    actor.part<PhysicsPart>().push = push;
}

void ScenePhysics::place_character(ActorSlot& actor, PhysicsPart& part, BodyPose pose, bool has_jumped) const {
    SolverBody& stand_in = *part.body;
    if (has_jumped || !actor.state().has_slid) part.push = {};
    const BodyPose before = std::exchange(part.pose, pose);
    // A character that ran into a body hands it the velocity that it lost. Any other makes its move once more, and so
    // carries what lies on it.
    const bool has_pushed = part.push.weight != Vec2{} || part.push.shove != Vec2{};
    const BodyPose start = has_pushed || has_jumped ? pose : before;
    const Vec2 velocity = has_pushed ? part.push.weight + part.push.shove + part.push.ground_velocity
                                     : (pose.position - start.position) / world_->dt;
    if (start == before && velocity == Vec2{} && !stand_in.is_awake()) return;
    stand_in.teleport(start);
    stand_in.set_velocity(velocity.limited(world_->max_speed()), 0);
}

/// A character goes on with what it pushes, and keeps as much of its speed as that has taken on.
void ScenePhysics::follow_push(ActorSlot& actor, PhysicsPart& part) const {
    const CharacterPush push = std::exchange(part.push, {});
    if (push.shove == Vec2{} || !std::isfinite(part.body->velocity().length())) return;
    const Vec2 way = push.shove.normalized();
    const float speed = math::clamp(dot(part.body->velocity() - push.ground_velocity, way), 0, push.shove.length());
    actor.velocity().linear += way * speed;
    actor.pose().position += way * std::min(speed * world_->dt, push.stopped);
    part.pose.position = actor.pose().position;
}

}  // namespace parlor::detail
