#include "scene/stage/tick.hpp"

#include <cmath>

#include "core/fail.hpp"
#include "input/input_state.hpp"
#include "parlor/core/profile.hpp"
#include "parlor/engine/config.hpp"
#include "scene/actors/placement.hpp"

namespace parlor::detail {
namespace {

void begin(SceneState& scene) {
    scene.previous_camera = scene.camera;
    scene.previous_camera_3d = scene.camera_3d;
    const ActorSlot* target = ActorSlot::of(scene.followed);
    if (target != nullptr && target->scene != nullptr) scene.followed_teleports = target->state().teleports;
    scene.actors.each_state(scene.is_paused, [](ActorState& state, const Pose& pose, bool is_running) {
        state.previous = pose;
        state.is_fresh = state.has_slid = false;
        state.has_advanced = is_running;
    });
    scene.actors.each(animates, [dt = scene.ctx.dt()](const ActorSlot& actor) {
        if (!actor.state().has_advanced) return;
        // NOLINTNEXTLINE(modernize-loop-convert): a game's own drawable may add others, or spawn.
        for (std::size_t i = 0; i < actor.state().drawables.size(); ++i) actor.state().drawables[i].update(dt);
    });
}

/// Calls the running behaviours that were there before this tick.
template <typename Call>
void notify_all(SceneState& scene, Call call) {
    scene.actors.each(behaves, [&](const ActorSlot& actor) {
        actor.notify([&](Behavior& each) {
            if (ActorSlot::attachment(each).round != scene.stage.round && actor.is_running()) call(each);
        });
    });
}

/// The recorder learns only of the typing that some behaviour really gets.
void send_events(SceneState& scene) {
    const InputState& input = InputState::of(scene.ctx.input());
    for (const Event& event : input.visible_events()) {
        notify_all(scene, [&](Behavior& each) {
            if (!ActorSlot::attachment(each).takes_events) return;
            if (const auto* key = std::get_if<KeyEvent>(&event)) input.note_key_read(key->key);
            if (carries_text(event)) input.note_text_read();
            each.on_input(event);
        });
    }
}

void move(SceneState& scene) {
    const float dt = scene.ctx.dt();
    const bool is_paused = scene.is_paused;
    scene.world.each(
        [&, dt, is_paused](const Entity& entity, Pose& pose, const Velocity& velocity, const ActorState* state) {
            const ActorSlot* actor = state != nullptr ? state->slot : nullptr;
            // It has had no update yet, in which it might have asked to slide.
            if (actor != nullptr && state->is_fresh) return;
            if (is_paused && (actor == nullptr || !actor->is_exempt())) return;
            if (actor == nullptr || !state->is_dynamic_body || state->on_screen) {
                if (actor == nullptr || !state->has_slid) pose.position += velocity.linear * dt;
                pose.rotation += velocity.spin * dt;
            }
            pose.z += velocity.z * dt;
            // A sum is finite only if all its terms are.
            if (std::isfinite(pose.position.x + pose.position.y + pose.rotation + pose.scale.x + pose.scale.y + pose.z))
                return;
            if (actor != nullptr) return check_finite(*actor, "movement", pose);
            if (!std::isfinite(pose.position.x) || !std::isfinite(pose.position.y)) {
                fail("movement: the position of {} is ({}, {}); use finite numbers", to_string(entity), pose.position.x,
                     pose.position.y);
            }
        });
}

void collide(SceneState& scene) {
    scene.actors.each(collides, [&](ActorSlot& actor) { scene.colliders.sync(actor); });
    // Platforms have moved since the characters did, so those catch up.
    scene.actors.each(slides, [&](ActorSlot& actor) {
        if (!actor.state().has_slid || actor.colliders().empty() || actor.parent() != nullptr) return;
        CharacterPart& character = actor.part<CharacterPart>();
        const Motion motion = scene.colliders.slide(actor, 0, character.options);
        character.late_motion = {motion.carried, motion.flags, motion.landed};
    });
    scene.contacts.update(scene.colliders, scene.bodies ? scene.bodies->contacts() : std::span<const SolvedContact>());
    if (scene.bodies) scene.bodies->report_broken_joints();
}

void move_camera(SceneState& scene) {
    ActorSlot* target = ActorSlot::of(scene.followed);
    if (target != nullptr && target->scene == &scene && target->is_running() && !target->is_on_screen()) {
        scene.camera.follow(placement_of(*target).position, scene.ctx.dt(), scene.follow_options);
        const bool has_jumped =
            target->state().teleports != scene.followed_teleports && scene.follow_options.sharpness == 0;
        if (has_jumped) scene.previous_camera = scene.camera;
    }
    scene.camera.update(scene.ctx.dt());
}

bool has_left_the_view(ActorSlot& actor) {
    const bool on_screen = actor.is_on_screen();
    const Camera2D& camera = on_screen ? actor.scene->screen : actor.scene->camera;
    const Rect bounds = bounds_of(actor);
    if (camera.is_visible(bounds)) {
        actor.state().has_been_seen = true;
        return false;
    }
    if (actor.state().has_been_seen) return true;
    // One that has not been seen may be on its way in.
    Vec2 heading = actor.velocity().linear;
    if (on_screen && camera.y_axis() == YAxis::up) heading.y = -heading.y;
    const Rect view = camera.view_rect();
    return (heading.x < 0 && bounds.end().x <= view.x) || (heading.x > 0 && bounds.x >= view.end().x) ||
           (heading.y < 0 && bounds.end().y <= view.y) || (heading.y > 0 && bounds.y >= view.end().y);
}

void remove_expired(SceneState& scene) {
    scene.actors.each(expires, [&](ActorSlot& actor) {
        const ActorState& state = actor.state();
        const bool is_too_old = state.age >= state.last_age;
        if ((!is_too_old && !state.leaves_with_view) || !actor.is_running()) return;
        if (is_too_old || has_left_the_view(actor)) scene.actors.destroy(actor);
    });
    scene.actors.sweep();
}

void emit(SceneState& scene) {
    scene.actors.each(emits, [&](ActorSlot& actor) {
        place_emitters(actor);
        for (Drawable* each : actor.state().drawables) {
            if (kind_of(*each) != DrawableKind::emitter) continue;
            Emitter& emitter = static_cast<EmitterDrawable&>(*each).emitter;
            // An emitter that was moved while it stood still has not flown that way.
            if (!actor.state().has_advanced) emitter.teleport(emitter.position());
            if (actor.is_running()) emitter.update(scene.ctx.dt());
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
    scene.screen.set_pixel_snap(!scene.ctx.config().smooth);
}

void run_tick(SceneState& scene) {
    Context& ctx = scene.ctx;
    const auto step = [](std::string_view name, const auto& body) {
        const ProfileZone zone(name);
        body();
    };
    step("animation", [&] { begin(scene); });
    step("on_input", [&] { send_events(scene); });
    step("scene on_update", [&] { scene.owner.on_update(ctx); });
    step("actors on_update", [&] { notify_all(scene, [&](Behavior& each) { each.on_update(ctx); }); });
    step("movement", [&] { move(scene); });
    step("tweens", [&] { scene.scheduler.advance_tweens(); });
    if (scene.bodies) step("rigid bodies", [&] { scene.bodies->step(); });
    step("collision", [&] { collide(scene); });
    step("tasks", [&] { scene.scheduler.run_due_tasks(); });
    step("camera", [&] { move_camera(scene); });
    step("lifetimes", [&] { remove_expired(scene); });
    step("particles", [&] { emit(scene); });
    step("lights", [&] {
        scene.find_shadows();
        scene.gather_lights();
    });
    step("on_late_update", [&] { scene.owner.on_late_update(ctx); });
}

void grow_older(SceneState& scene) {
    ++scene.age;
    scene.actors.each_state(scene.is_paused, [](ActorState& state, const Pose& /*pose*/, bool is_running) {
        state.age += is_running ? 1 : 0;
    });
    scene.scheduler.next_tick();
    scene.world.next_tick();
}

}  // namespace parlor::detail
