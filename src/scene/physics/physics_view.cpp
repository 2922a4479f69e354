// What the collider view shows of rigid bodies, over their colliders.
#include "parlor/gfx/renderer.hpp"
#include "scene/actors/placement.hpp"
#include "scene/collision/collider_shapes.hpp"
#include "scene/physics/scene_physics.hpp"

namespace parlor::detail {
namespace {

constexpr Color awake_color{96, 176, 255};
constexpr Color asleep_color{160, 160, 176};
constexpr Color joint_color{64, 255, 255};

}  // namespace

void ScenePhysics::draw(Renderer& r, float pixel) const {
    scene_.actors.each(static_cast<Role>(collides | has_physics), [&](ActorSlot& actor) {
        const PhysicsPart* part = actor.find<PhysicsPart>();
        if (part == nullptr || !part->body || !part->body->is_enabled()) return;
        const SolverBody& body = *part->body;
        const Transform placement = placement_of(actor);
        if (body.role() == SolverRole::body) {
            // A dot at the centre of mass, and a spoke that shows the rotation of a circle too.
            const Color color = body.is_awake() ? awake_color : asleep_color;
            const Vec2 center = placement.position + body.mass().center.rotated(placement.rotation);
            r.line(center, center + Vec2::from_angle(placement.rotation) * (body.radius() / 2), color, pixel);
            r.fill_circle(center, 1.5f * pixel, color);
        }
        if (body.role() != SolverRole::character) {
            // Bodies see a solid rectangle rotated, even where all else sees its bounding box.
            body.each_collider([&](const BodyCollider& each) {
                if (each.tiles != nullptr || each.options.rotates || each.shape.kind() != ShapeKind::rectangle) return;
                const CollisionShape seen =
                    each.shape.transformed(each.transform).transformed({placement.position, placement.rotation});
                if (seen.kind() != ShapeKind::rectangle) r.stroke_polygon(seen.points(), awake_color, pixel);
            });
        }
    });
    for (const std::shared_ptr<JointState>& joint : joints_) {
        if (!JointState::handle(joint)) continue;
        const Vec2 first = anchor_of(*joint, true);
        const Vec2 second = anchor_of(*joint, false);
        const auto draw_arm = [&](const Actor& actor, Vec2 anchor) {
            if (actor.has_rigid_body()) r.line(actor.global_position(), anchor, joint_color.faded(0.4f), pixel);
        };
        if (joint->first != joint->second) draw_arm(joint->first, first);
        draw_arm(joint->second, second);
        r.line(first, second, joint_color, pixel);
        for (const Vec2 anchor : {first, second}) r.stroke_circle(anchor, 2.5f * pixel, joint_color, pixel);
    }
}

}  // namespace parlor::detail
