// Where an actor is, and how it moves.
#include "core/fail.hpp"
#include "parlor/scene/actor.hpp"
#include "scene/placement.hpp"
#include "scene/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Changes a copy of the pose, so that a bad value changes nothing.
template <typename Change>
void change_pose(Node& node, const char* call, Change change) {
    Pose pose = node.pose();
    change(pose);
    check_finite(node, call, pose);
    node.pose() = pose;
    node.is_fresh ? mark_teleported(node) : mark_moved(node);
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

void reframe_particles(Node& node, const Reframing& reframing) {
    for (const AttachedDrawable& each : node.drawables) {
        if (each.kind != DrawableKind::emitter) continue;
        Particles& particles = static_cast<EmitterDrawable&>(*each.object).emitter.particles();
        particles.transform(reframing(Vec2{}), reframing.rotation(), reframing.scale());
    }
}

template <typename Value>
Value part_way(Value from, Value to, float t) {
    return from + (to - from) * t;
}
Scale part_way(Scale from, Scale to, float t) { return {part_way(from.x, to.x, t), part_way(from.y, to.y, t)}; }

/// What a tween from 0 to 1 calls to change a part of a pose. It starts from where that is when the delay is over.
/// The job ends with the node, so the reference holds. A pose can move, so the tween's target is in `Node::previous`.
template <typename Value>
auto toward(Node& node, const char* call, Value Pose::* part, Value to) {
    return [&node, call, part, to, from = std::optional<Value>()](float t) mutable {
        if (!from) from = node.pose().*part;
        change_pose(node, call, [&](Pose& pose) { pose.*part = t == 1 ? to : part_way(*from, to, t); });
    };
}

}  // namespace

Vec2 Actor::position() const { return node("position").pose().position; }
float Actor::rotation() const { return node("rotation").pose().rotation; }
Scale Actor::scale() const { return node("scale").pose().scale; }
Vec2 Actor::velocity() const { return node("velocity").velocity().linear; }
float Actor::spin() const { return node("spin").velocity().spin; }

void Actor::set_position(Vec2 position) const {
    change_pose(node_to_change("set_position"), "set_position", [&](Pose& pose) { pose.position = position; });
}

void Actor::set_rotation(float rotation) const {
    change_pose(node_to_change("set_rotation"), "set_rotation", [&](Pose& pose) { pose.rotation = rotation; });
}

void Actor::set_scale(Scale scale) const {
    change_pose(node_to_change("set_scale"), "set_scale", [&](Pose& pose) { pose.scale = scale; });
}

float Actor::z() const { return node("z").pose().z; }
float Actor::z_velocity() const { return node("z_velocity").velocity().z; }

void Actor::set_z(float z) const {
    change_pose(node_to_change("set_z"), "set_z", [&](Pose& pose) { pose.z = z; });
}

void Actor::set_z_velocity(float velocity) const {
    Node& self = node_to_change("set_z_velocity");
    check_finite(self, "set_z_velocity", "velocity", velocity);
    self.velocity().z = velocity;
}

void Actor::teleport(Vec2 position) const {
    Node& self = node_to_change("teleport");
    check_finite(self, "teleport", "position", position);
    self.pose().position = position;
    mark_teleported(self);
}

Task Actor::tween_position(Vec2 to, Duration duration, TweenOptions options) const {
    Node& self = node("tween_position");
    check_finite(self, "tween_position", "position", to);
    options.target = &self.previous.position;
    return tween(0.0f, 1.0f, duration, toward(self, "tween_position", &Pose::position, to), std::move(options));
}

Task Actor::tween_rotation(float to, Duration duration, TweenOptions options) const {
    Node& self = node("tween_rotation");
    check_finite(self, "tween_rotation", Pose{.rotation = to});
    options.target = &self.previous.rotation;
    return tween(0.0f, 1.0f, duration, toward(self, "tween_rotation", &Pose::rotation, to), std::move(options));
}

Task Actor::tween_scale(Scale to, Duration duration, TweenOptions options) const {
    Node& self = node("tween_scale");
    check_finite(self, "tween_scale", Pose{.scale = to});
    options.target = &self.previous.scale;
    return tween(0.0f, 1.0f, duration, toward(self, "tween_scale", &Pose::scale, to), std::move(options));
}

Vec2 Actor::global_position() const {
    Node& self = node("global_position");
    if (self.parent() == nullptr) return self.pose().position;
    const Transform placement = placement_of(self);
    return (self.root().on_screen ? flipped_for_canvas(*self.scene, placement) : placement).position;
}

void Actor::set_velocity(Vec2 velocity) const {
    Node& self = node_to_change("set_velocity");
    check_finite(self, "set_velocity", "velocity", velocity);
    self.velocity().linear = velocity;
}

void Actor::set_spin(float radians_a_second) const {
    Node& self = node_to_change("set_spin");
    check_finite(self, "set_spin", "spin", radians_a_second);
    self.velocity().spin = radians_a_second;
}

bool Actor::in_screen_space() const { return node("in_screen_space").root().on_screen; }

void Actor::set_screen_space(bool on_screen) const {
    Node& self = node_to_change("set_screen_space");
    if (self.root().on_screen == on_screen) return;
    if (self.parent() != nullptr) {
        fail("set_screen_space: {} is in its parent's space; detach it first, with set_parent({{}})", self.describe());
    }
    const SceneState& scene = *self.scene;
    const auto through = [&](const Camera2D& camera) {
        return on_screen ? Reframing{camera, scene.screen} : Reframing{scene.screen, camera};
    };
    const Reframing reframing = through(scene.camera);
    const Transform now = reframing(placement_of(self));
    const Transform before = self.is_fresh ? now : through(scene.view(0))(placement_of(self, 0));
    self.on_screen = on_screen;
    self.previous = pose_for(self, before);
    self.pose() = pose_for(self, now);

    Velocity& velocity = self.velocity();
    const float flip = scene.y_axis() == YAxis::up ? -1 : 1;
    if (!on_screen) velocity.linear.y *= flip;
    velocity.linear = velocity.linear.rotated(reframing.rotation()) * reframing.scale();
    if (on_screen) velocity.linear.y *= flip;
    velocity.spin *= flip;

    self.each_in_family([&](Node& member) {
        reframe_particles(member, reframing);
        place_emitters(member, true);
    });
    self.scene->population.refresh(self);
}

}  // namespace parlor
