#include "scene/stage/scene_state.hpp"

#include "fx/tasks/job_list.hpp"
#include "parlor/engine/config.hpp"

#include <algorithm>

#include "scene/actors/placement.hpp"

namespace parlor::detail {
namespace {

/// A 3D camera has cut, and is not drawn on the way, if in one tick it rotates by more than this many radians, or
/// moves by more than this share of how far it sees.
constexpr float longest_turn = 0.5f;
constexpr float longest_flight = 0.05f;

}  // namespace

void SceneState::open(Scene& scene, StageShared& shared, Context& context) {
    scene.state_ = std::make_unique<SceneState>(measure<Scene>(scene), shared, context);
}

SceneState::SceneState(Scene& scene, StageShared& shared, Context& context)
    : owner(scene),
      stage(shared),
      ctx(context),
      camera(context.canvas(), context.y_axis()),
      previous_camera(camera),
      screen(camera),
      scheduler(context.dt(), shared.tween_claims),
      colliders(context.y_axis()) {
    for (Camera2D* each : {&camera, &previous_camera, &screen}) each->set_pixel_snap(!context.config().smooth);
    camera.protect_with(stage.guard());
    world.protect_with(stage.guard());
    storage.boxes.observer = &stage.tween_targets;
    stage.tween_targets.scenes.push_back(this);
    stage.tween_targets.add(owner_bytes);
    stage.tween_targets.add({&atmosphere, sizeof(atmosphere)});
}

SceneState::~SceneState() {
    end_tweens();
    std::erase(stage.tween_targets.scenes, this);
}

void SceneState::end_tweens() {
    stage.tween_targets.remove(owner_bytes.start);
    stage.tween_targets.remove(&atmosphere);
}

Camera3D SceneState::view_3d(float at) const {
    Camera3D result = *camera_3d;
    if (at == 1 || !previous_camera_3d) return result;
    const Camera3D& before = *previous_camera_3d;
    const Vec3 back = before.position() - result.position();
    if (!(back.length() <= longest_flight * result.far_depth()) ||
        (before.forward() - result.forward()).length() > longest_turn)
        return result;
    const auto between = [&](float from, float to) {
        return to + math::wrap(from - to, -math::pi, math::pi) * (1 - at);
    };
    result.set_position(result.position() + back * (1 - at));
    result.set_heading(between(before.heading(), result.heading()));
    result.set_pitch(between(before.pitch(), result.pitch()));
    result.set_roll(between(before.roll(), result.roll()));
    result.set_field_of_view(math::lerp(before.field_of_view(), result.field_of_view(), at));
    return result;
}

void SceneState::set_paused(bool paused) {
    if (paused == is_paused) return;
    is_paused = paused;
    if (paused) {
        scheduler.pause([this](std::uint64_t job_owner) {
            const ActorSlot* actor = actors.with_serial(job_owner >> ActorSlot::behavior_bits);
            return actor != nullptr && actor->scene != nullptr && actor->is_exempt();
        });
    } else {
        scheduler.resume();
    }
    notify_pauses();
}

void SceneState::notify_pauses(ActorSlot& actor) {
    if (actor.is_destroyed()) return;
    const bool stops = is_covered || (is_paused && !actor.is_exempt());
    if (stops == actor.state().knows_of_pause) return;
    actor.state().knows_of_pause = stops;
    actor.notify([&](Behavior& each) { stops ? each.on_pause() : each.on_resume(); });
}

void SceneState::notify_pauses() {
    actors.each(any_role, [this](ActorSlot& actor) { notify_pauses(actor); });
}

void SceneState::each_job(std::uint64_t job_owner, FunctionRef<void(const Job&)> visit) const {
    if (scheduler.jobs_) scheduler.jobs_->each(job_owner, visit);
}

void SceneState::sweep() {
    actors.sweep();
    listeners.sweep();
    find_shadows();
}

void SceneState::gather_lights() {
    if (!lights) return;
    lights->clear();
    actors.each(shines, [this](ActorSlot& actor) {
        for (const Drawable* each : actor.state().drawables) {
            if (kind_of(*each) != DrawableKind::light || is_removed(*each) || !each->visible) continue;
            if (!actor.is_shown() || actor.is_on_screen()) return;
            Light light = static_cast<const LightDrawable&>(*each).light;
            light.position = apply(placement_of(actor), each->offset + light.position);
            lights->add(light);
        }
    });
}

void SceneState::find_shadows() {
    if (!lights) return;
    if (shadows.map != nullptr) lights->set_shadows(nullptr);
    shadows.map = nullptr;
    actors.each(shows_tiles, [this](ActorSlot& actor) {
        for (const Drawable* each : actor.state().drawables) {
            if (kind_of(*each) != DrawableKind::tile_map || is_removed(*each) || shadows.map != nullptr) continue;
            const auto& tiles = static_cast<const TileMapDrawable&>(*each);
            if (!tiles.casts_shadows || !actor.is_active()) continue;
            shadows.map = &tiles.map;
            shadows.lifetime = tiles.map.ShadowGrid::watch_lifetime();
            shadows.offset = placement_of(actor).position + tiles.offset - tiles.anchor_point();
            lights->set_shadows(&shadows);
        }
    });
}

}  // namespace parlor::detail
