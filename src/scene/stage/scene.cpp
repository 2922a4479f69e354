#include "parlor/scene/scene.hpp"

#include "core/fail.hpp"
#include "engine/simulation/simulation.hpp"
#include "scene/actors/placement.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

SceneState& to_change(SceneState& scene, const char* call) {
    scene.stage.guard().check(call);
    return scene;
}

}  // namespace

Scene::Scene(const SceneOptions& options) : options_(options) {}
Scene::~Scene() = default;

SceneState& Scene::state(const char* call) const {
    if (!state_) fail("Scene::{} was called before the scene was on a stage; call it in on_enter", call);
    return *state_;
}

TaskOwner::Identity Scene::identity(const char* call) const { return {state(call)}; }

Context& Scene::context() const { return state("context").ctx; }
Stage& Scene::stage() const { return state("stage").stage.owner; }
World& Scene::world() const { return state("world").world; }
const CollisionWorld& Scene::collisions() const { return state("collisions").colliders.world; }
bool Scene::is_ending() const { return state("is_ending").actors.is_closed(); }
std::int64_t Scene::age() const { return state("age").age; }

LightMap& Scene::lights() const {
    SceneState& self = state("lights");
    if (!self.lights) to_change(self, "The first Scene::lights").lights.emplace().protect_with(self.stage.guard());
    return *self.lights;
}

Widget& Scene::widgets() const {
    SceneState& self = state("widgets");
    if (self.widgets.layer() == nullptr) {
        to_change(self, "The first Scene::widgets").ctx.ui();
        self.widgets.hold(WidgetLayer::add_to(*simulation_of(self.ctx).ui, self.serial));
    }
    return *self.widgets.layer();
}

Actor Scene::spawn(const SpawnOptions& options) {
    return to_change(state("spawn"), "spawn").actors.spawn(options).handle();
}

Particles& Scene::particles(int layer) {
    return to_change(state("particles"), "particles").particle_pools.get(*this, layer);
}

Actor Scene::find(std::string_view name) const {
    ActorSlot* found = state("find").actors.names.next(name);
    return found != nullptr ? found->handle() : Actor{};
}

Actor Scene::actor(Entity entity) const {
    SceneState& self = state("actor");
    ActorSlot* found = self.actors.slot_of(entity);
    return found != nullptr && !found->is_destroyed() ? found->handle() : Actor{};
}

Hitbox Scene::hitbox(const Hit& hit) const {
    const ColliderSync& colliders = state("hitbox").colliders;
    if (!colliders.world.alive(hit.collider)) return {};
    const auto [found, serial] = colliders.source_of(hit.collider);
    return found->hitbox(serial);
}

std::vector<Actor> Scene::tagged(std::string_view tag) const {
    std::vector<Actor> found;
    each(tag, [&](const Actor& one) { found.push_back(one); });
    return found;
}

int Scene::count(std::string_view tag) const { return state("count").actors.tags.count(tag); }
int Scene::count() const { return state("count").actors.size(); }

void Scene::each(FunctionRef<void(const Actor&)> visit) const {
    state("each").actors.each(any_role, [&](ActorSlot& each) { visit(each.handle()); });
}

void Scene::each(std::string_view tag, FunctionRef<void(const Actor&)> visit) const {
    const SceneState& self = state("each");
    const NameIndex& tags = self.actors.tags;
    const std::uint64_t newest = self.stage.serial;
    for (ActorSlot* found = tags.next(tag); found != nullptr && found->serial <= newest;
         found = tags.next(tag, found->serial)) {
        visit(found->handle());
    }
}

void Scene::broadcast(const TypeInfo& type, const void* event) {
    to_change(state("broadcast"), "broadcast").listeners.broadcast(type, event);
}

void Scene::pause() { to_change(state("pause"), "pause").set_paused(true); }
void Scene::resume() { to_change(state("resume"), "resume").set_paused(false); }
bool Scene::paused() const { return state("paused").is_paused; }

Camera2D& Scene::camera() const { return state("camera").camera; }

Camera2D Scene::view() const {
    const SceneState& self = state("view");
    return self.view(self.alpha());
}

void Scene::set_camera_3d(const std::optional<Camera3D>& camera) {
    SceneState& self = to_change(state("set_camera_3d"), "set_camera_3d");
    if (camera && camera->y_axis() != self.y_axis())
        fail("set_camera_3d: the camera has another y axis than the game; make it with ctx.y_axis()");
    self.camera_3d = camera;
    if (!camera) return;
    self.camera_3d->set_view_size(self.screen.view_size());
    self.camera_3d->protect_with(self.stage.guard());
}

Camera3D* Scene::camera_3d() const {
    std::optional<Camera3D>& camera = state("camera_3d").camera_3d;
    return camera ? &*camera : nullptr;
}

Atmosphere& Scene::atmosphere() const { return state("atmosphere").atmosphere; }

void Scene::follow(const Actor& target, const FollowOptions& options) {
    SceneState& self = to_change(state("follow"), "follow");
    if (target && &target.scene() != this) fail("follow: {} is in another scene", ActorSlot::of(target)->describe());
    self.followed = target;
    self.follow_options = options;
}

void Scene::sort_by_y(int layer, bool sorted) {
    std::vector<int>& layers = to_change(state("sort_by_y"), "sort_by_y").draw_settings.sorted_layers;
    std::erase(layers, layer);
    if (sorted) layers.push_back(layer);
}

void Scene::set_lit_layers(std::optional<int> lowest, std::optional<int> highest) {
    DrawSettings& settings = to_change(state("set_lit_layers"), "set_lit_layers").draw_settings;
    if (lowest && highest && *lowest > *highest)
        fail("set_lit_layers: the lowest, {}, is above the highest, {}", *lowest, *highest);
    settings.lowest_lit = lowest;
    settings.highest_lit = highest;
}

void Scene::show_colliders(bool shown) {
    to_change(state("show_colliders"), "show_colliders").draw_settings.shows_colliders = shown;
}

}  // namespace parlor
