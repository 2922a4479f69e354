#include "scene/tick.hpp"

#include <cmath>

#include "core/fail.hpp"
#include "input/input_state.hpp"
#include "scene/placement.hpp"

namespace parlor::detail {
namespace {

void begin(SceneState& scene) {
    scene.previous_camera = scene.camera;
    scene.previous_camera_3d = scene.camera_3d;
    if (const Node* target = Node::of(scene.followed)) scene.followed_teleports = target->teleports;
    scene.population.each([&](Node& node) {
        node.previous = node.pose();
        node.is_fresh = false;
        node.slide.reset();
        node.has_advanced = node.is_running();
        // NOLINTNEXTLINE(modernize-loop-convert): a game's own drawable may add others, and so move the list.
        for (std::size_t i = 0; node.has_advanced && i < node.drawables.size(); ++i) {
            node.drawables[i].object->update(scene.ctx.dt());
        }
    });
}

/// Calls the running behaviours that were there before this tick.
template <typename Call>
void tell_all(SceneState& scene, Call call) {
    scene.population.each([&](Node& node) {
        node.tell([&](AttachedBehavior& each) {
            if (each.round != scene.stage.round && node.is_running()) call(each);
        });
    });
}

/// The recorder learns only of the typing that some behaviour really gets.
void send_events(SceneState& scene) {
    const InputState& input = InputState::of(scene.ctx.input());
    for (const Event& event : input.visible_events()) {
        tell_all(scene, [&](AttachedBehavior& each) {
            if (!each.takes_events) return;
            if (const auto* key = std::get_if<KeyEvent>(&event)) input.note_key_read(key->key);
            if (carries_text(event)) input.note_text_read();
            each.object->on_input(event);
        });
    }
}

void move(SceneState& scene) {
    const float dt = scene.ctx.dt();
    scene.world.each([&](Entity entity, Pose& pose, const Velocity& velocity, const Link* link) {
        Node* node = link != nullptr ? link->node.get() : nullptr;
        // It has had no update yet, in which it might have asked to slide.
        if (node != nullptr && node->is_fresh) return;
        if (scene.is_paused && (node == nullptr || !node->is_exempt())) return;
        if (node == nullptr || !node->slide) pose.position += velocity.linear * dt;
        pose.rotation += velocity.spin * dt;
        pose.z += velocity.z * dt;
        if (node != nullptr) return check_finite(*node, "movement", pose);
        if (!std::isfinite(pose.position.x) || !std::isfinite(pose.position.y)) {
            fail("movement: the position of {} is ({}, {}); use finite numbers", to_string(entity), pose.position.x,
                 pose.position.y);
        }
    });
}

void collide(SceneState& scene) {
    scene.population.each([&](Node& node) { scene.colliders.sync(node); });
    // Platforms have moved since the bodies did, so those catch up.
    scene.population.each([&](Node& node) {
        if (!node.slide || node.colliders.empty() || node.parent() != nullptr) return;
        const Motion motion = scene.colliders.slide(node, 0, *node.slide);
        node.late_motion = {motion.carried, motion.flags, motion.landed};
    });
    scene.touches.update(scene.colliders);
}

void move_camera(SceneState& scene) {
    Node* target = Node::of(scene.followed);
    if (target != nullptr && target->scene == &scene && target->is_running() && !target->root().on_screen) {
        scene.camera.follow(placement_of(*target).position, scene.ctx.dt(), scene.follow_options);
        const bool has_jumped = target->teleports != scene.followed_teleports && scene.follow_options.sharpness == 0;
        if (has_jumped) scene.previous_camera = scene.camera;
    }
    scene.camera.update(scene.ctx.dt());
}

bool has_left_the_view(Node& node) {
    const bool on_screen = node.root().on_screen;
    const Camera2D& camera = on_screen ? node.scene->screen : node.scene->camera;
    const Rect bounds = bounds_of(node);
    if (camera.is_visible(bounds)) {
        node.has_been_seen = true;
        return false;
    }
    if (node.has_been_seen) return true;
    // One that has not been seen may be on its way in.
    Vec2 heading = node.velocity().linear;
    if (on_screen && camera.y_axis() == YAxis::up) heading.y = -heading.y;
    const Rect view = camera.view_rect();
    return (heading.x < 0 && bounds.end().x <= view.x) || (heading.x > 0 && bounds.x >= view.end().x) ||
           (heading.y < 0 && bounds.end().y <= view.y) || (heading.y > 0 && bounds.y >= view.end().y);
}

void remove_expired(SceneState& scene) {
    scene.population.each([&](Node& node) {
        if ((!node.last_age && !node.leaves_with_view) || !node.is_running()) return;
        if ((node.last_age && node.age >= *node.last_age) || (node.leaves_with_view && has_left_the_view(node))) {
            scene.population.destroy(node);
        }
    });
    scene.population.sweep();
}

void emit(SceneState& scene) {
    scene.population.each([&](Node& node) {
        place_emitters(node);
        for (const AttachedDrawable& each : node.drawables) {
            if (each.kind != DrawableKind::emitter) continue;
            Emitter& emitter = static_cast<EmitterDrawable&>(*each.object).emitter;
            // An emitter that was moved while it stood still has not flown that way.
            if (!node.has_advanced) emitter.teleport(emitter.position());
            if (node.is_running()) emitter.update(scene.ctx.dt());
        }
    });
}

}  // namespace

void fit_canvas(SceneState& scene) {
    const Size canvas = scene.ctx.canvas();
    if (canvas == scene.screen.view_size()) return;
    scene.camera.set_view_size(canvas);
    if (scene.camera_3d) scene.camera_3d->set_view_size(canvas);
    scene.screen = Camera2D(canvas, scene.y_axis());
}

void run_tick(SceneState& scene) {
    Context& ctx = scene.ctx;
    begin(scene);
    send_events(scene);
    scene.owner.on_update(ctx);
    tell_all(scene, [&](AttachedBehavior& each) { each.object->on_update(ctx); });
    move(scene);
    scene.scheduler.advance_tweens();
    collide(scene);
    scene.scheduler.run_due_tasks();
    move_camera(scene);
    remove_expired(scene);
    emit(scene);
    scene.find_shadows();
    scene.gather_lights();
    scene.owner.on_late_update(ctx);
}

void grow_older(SceneState& scene) {
    ++scene.age;
    scene.population.each([](Node& node) { node.age += node.is_running() ? 1 : 0; });
    scene.scheduler.next_tick();
    scene.world.next_tick();
}

}  // namespace parlor::detail
