// Where an actor is, and how it moves.
#include "core/fail.hpp"
#include "parlor/scene/actor.hpp"
#include "scene/actors/placement.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Changes a copy of the pose, so that a bad value changes nothing.
template <typename Change>
void change_pose(ActorSlot& actor, const char* call, Change change) {
    Pose pose = actor.pose();
    change(pose);
    check_finite(actor, call, pose);
    actor.pose() = pose;
    actor.state().is_fresh ? mark_teleported(actor) : mark_moved(actor);
}

/// Takes what one camera shows to where the other shows it in the same place.
struct Reframing {
    const Camera2D& from;
    const Camera2D& to;

    float rotation() const { return to.rotation() - from.rotation(); }
    float scale() const { return from.zoom() / to.zoom(); }
    Vec2 operator()(Vec2 point) const { return to.screen_to_world(from.world_to_screen(point)); }
    Transform operator()(const Transform& placement) const {
        return {(*this)(placement.position),
                placement.rotation + rotation(),
                {placement.scale.x * scale(), placement.scale.y * scale()}};
    }
};

void reframe_particles(ActorSlot& actor, const Reframing& reframing) {
    for (Drawable* each : actor.state().drawables) {
        if (kind_of(*each) != DrawableKind::emitter) continue;
        Particles& particles = static_cast<EmitterDrawable&>(*each).emitter.particles();
        particles.transform(reframing(Vec2{}), reframing.rotation(), reframing.scale());
    }
}

template <typename Value>
Value part_way(Value from, Value to, float t) {
    return from + (to - from) * t;
}
Scale part_way(Scale from, Scale to, float t) { return {part_way(from.x, to.x, t), part_way(from.y, to.y, t)}; }

/// What a tween from 0 to 1 calls to change a part of a pose. It starts from where that is when the delay is over.
/// The job ends with the actor, so the reference holds.
template <typename Value>
auto toward(ActorSlot& actor, const char* call, Value Pose::* part, Value to) {
    return [&actor, call, part, to, from = std::optional<Value>()](float t) mutable {
        if (!from) from = actor.pose().*part;
        change_pose(actor, call, [&](Pose& pose) { pose.*part = t == 1 ? to : part_way(*from, to, t); });
    };
}

}  // namespace

Vec2 Actor::position() const { return ActorSlot::to_read(*this, "position").pose().position; }
float Actor::rotation() const { return ActorSlot::to_read(*this, "rotation").pose().rotation; }
Scale Actor::scale() const { return ActorSlot::to_read(*this, "scale").pose().scale; }
Vec2 Actor::velocity() const { return ActorSlot::to_read(*this, "velocity").velocity().linear; }
float Actor::spin() const { return ActorSlot::to_read(*this, "spin").velocity().spin; }

void Actor::set_position(Vec2 position) const {
    change_pose(ActorSlot::to_change(*this, "set_position"), "set_position",
                [&](Pose& pose) { pose.position = position; });
}

void Actor::set_rotation(float rotation) const {
    change_pose(ActorSlot::to_change(*this, "set_rotation"), "set_rotation",
                [&](Pose& pose) { pose.rotation = rotation; });
}

void Actor::set_scale(Scale scale) const {
    change_pose(ActorSlot::to_change(*this, "set_scale"), "set_scale", [&](Pose& pose) { pose.scale = scale; });
}

float Actor::z() const { return ActorSlot::to_read(*this, "z").pose().z; }
float Actor::z_velocity() const { return ActorSlot::to_read(*this, "z_velocity").velocity().z; }

void Actor::set_z(float z) const {
    change_pose(ActorSlot::to_change(*this, "set_z"), "set_z", [&](Pose& pose) { pose.z = z; });
}

void Actor::set_z_velocity(float velocity) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_z_velocity");
    check_finite(self, "set_z_velocity", "velocity", velocity);
    self.velocity().z = velocity;
}

void Actor::teleport(Vec2 position) const {
    ActorSlot& self = ActorSlot::to_change(*this, "teleport");
    check_finite(self, "teleport", "position", position);
    self.pose().position = position;
    mark_teleported(self);
}

Task Actor::tween_position(Vec2 to, Duration duration, TweenOptions options) const {
    ActorSlot& self = ActorSlot::to_change(*this, "tween_position");
    check_finite(self, "tween_position", "position", to);
    options.target = &self.part<PoseTargetsPart>().position;
    return tween(0.0f, 1.0f, duration, toward(self, "tween_position", &Pose::position, to), std::move(options));
}

Task Actor::tween_rotation(float to, Duration duration, TweenOptions options) const {
    ActorSlot& self = ActorSlot::to_change(*this, "tween_rotation");
    check_finite(self, "tween_rotation", Pose{.rotation = to});
    options.target = &self.part<PoseTargetsPart>().rotation;
    return tween(0.0f, 1.0f, duration, toward(self, "tween_rotation", &Pose::rotation, to), std::move(options));
}

Task Actor::tween_scale(Scale to, Duration duration, TweenOptions options) const {
    ActorSlot& self = ActorSlot::to_change(*this, "tween_scale");
    check_finite(self, "tween_scale", Pose{.scale = to});
    options.target = &self.part<PoseTargetsPart>().scale;
    return tween(0.0f, 1.0f, duration, toward(self, "tween_scale", &Pose::scale, to), std::move(options));
}

Vec2 Actor::global_position() const {
    ActorSlot& self = ActorSlot::to_read(*this, "global_position");
    if (self.parent() == nullptr) return self.pose().position;
    const Transform placement = placement_of(self);
    return (self.is_on_screen() ? flipped_for_canvas(*self.scene, placement) : placement).position;
}

void Actor::set_velocity(Vec2 velocity) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_velocity");
    check_finite(self, "set_velocity", "velocity", velocity);
    self.velocity().linear = velocity;
}

void Actor::set_spin(float radians_a_second) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_spin");
    check_finite(self, "set_spin", "spin", radians_a_second);
    self.velocity().spin = radians_a_second;
}

bool Actor::in_screen_space() const { return ActorSlot::to_read(*this, "in_screen_space").is_on_screen(); }

void Actor::set_screen_space(bool on_screen) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_screen_space");
    if (self.is_on_screen() == on_screen) return;
    if (self.parent() != nullptr) {
        fail("set_screen_space: {} is in its parent's space; detach it first, with set_parent({{}})", self.describe());
    }
    const SceneState& scene = *self.scene;
    const auto through = [&](const Camera2D& camera) {
        return on_screen ? Reframing{camera, scene.screen} : Reframing{scene.screen, camera};
    };
    const Reframing reframing = through(scene.camera);
    const Transform now = reframing(placement_of(self));
    const Transform before = self.state().is_fresh ? now : through(scene.view(0))(placement_of(self, 0));
    self.state().on_screen = on_screen;
    self.state().previous = pose_for(self, before);
    self.pose() = pose_for(self, now);

    Velocity& velocity = self.velocity();
    const float flip = scene.y_axis() == YAxis::up ? -1 : 1;
    if (!on_screen) velocity.linear.y *= flip;
    velocity.linear = velocity.linear.rotated(reframing.rotation()) * reframing.scale();
    if (on_screen) velocity.linear.y *= flip;
    velocity.spin *= flip;

    self.each_in_family([&](ActorSlot& member) {
        reframe_particles(member, reframing);
        place_emitters(member, true);
    });
    self.scene->actors.refresh(self);
}

}  // namespace parlor
