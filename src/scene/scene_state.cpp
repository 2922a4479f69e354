#include "scene/scene_state.hpp"

#include <algorithm>

#include "scene/placement.hpp"

namespace parlor::detail {
namespace {

/// A 3D camera has cut, and is not drawn on the way, if in one tick it rotates by more than this many radians, or
/// moves by more than this share of how far it sees.
constexpr float longest_turn = 0.5f;
constexpr float longest_flight = 0.05f;

}  // namespace

void SceneState::open(Scene& scene, StageFacts& facts, Context& context) {
    scene.state_ = std::make_unique<SceneState>(measure<Scene>(scene), facts, context);
}

SceneState::SceneState(Scene& scene, StageFacts& facts, Context& context)
    : owner(scene),
      stage(facts),
      ctx(context),
      camera(context.canvas(), context.y_axis()),
      previous_camera(camera),
      screen(camera),
      scheduler(context.dt(), facts.tween_claims),
      colliders(context.y_axis()) {
    stage.guard().protect(camera);
    stage.guard().protect(world);
    StableAddresses::observe(world, stage.tween_targets);
    stage.tween_targets.add(owner_bytes);
    stage.tween_targets.add({&atmosphere, sizeof(atmosphere)});
}

void SceneState::end_tweens() {
    stage.tween_targets.remove(owner_bytes.start);
    stage.tween_targets.remove(&atmosphere);
}

Node* SceneState::node_of(Entity entity) {
    const Link* link = world.get<Link>(entity);
    return link != nullptr ? link->node.get() : nullptr;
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
            const Node* node = population.with_serial(job_owner >> Node::part_bits);
            return node != nullptr && node->is_exempt();
        });
    } else {
        scheduler.resume();
    }
    tell_pauses();
}

void SceneState::tell_pauses(Node& node) {
    if (node.is_destroyed) return;
    const bool stops = is_covered || (is_paused && !node.is_exempt());
    if (stops == node.was_told_to_pause) return;
    node.was_told_to_pause = stops;
    node.tell([&](AttachedBehavior& each) { stops ? each.object->on_pause() : each.object->on_resume(); });
}

void SceneState::tell_pauses() {
    population.each([this](Node& node) { tell_pauses(node); });
}

void SceneState::sweep() {
    population.sweep();
    listeners.sweep();
    find_shadows();
}

void SceneState::gather_lights() {
    if (!lights) return;
    lights->clear();
    population.each([this](Node& node) {
        for (const AttachedDrawable& each : node.drawables) {
            if (each.kind != DrawableKind::light || each.is_removed || !each.object->visible) continue;
            if (!node.is_shown() || node.root().on_screen) return;
            Light light = static_cast<const LightDrawable&>(*each.object).light;
            light.position = apply(placement_of(node), each.object->offset + light.position);
            lights->add(light);
        }
    });
}

void SceneState::find_shadows() {
    if (!lights) return;
    if (shadows.map != nullptr) lights->set_shadows(nullptr);
    shadows.map = nullptr;
    population.each([this](Node& node) {
        for (const AttachedDrawable& each : node.drawables) {
            if (each.kind != DrawableKind::tile_map || each.is_removed || shadows.map != nullptr) continue;
            const auto& tiles = static_cast<const TileMapDrawable&>(*each.object);
            if (!tiles.casts_shadows || !node.is_active()) continue;
            shadows.map = &tiles.map;
            shadows.lifetime = Lifetime::watch<ShadowGrid>(tiles.map);
            shadows.offset = placement_of(node).position + tiles.offset - tiles.anchor_point();
            lights->set_shadows(&shadows);
        }
    });
}

}  // namespace parlor::detail
