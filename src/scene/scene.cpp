#include "parlor/scene/scene.hpp"

#include "core/fail.hpp"
#include "scene/placement.hpp"
#include "scene/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

SceneState& to_change(SceneState& scene, const char* call) {
    scene.stage.check_not_drawing(call);
    return scene;
}

/// Gives a node an empty pool of particles. It is the one that the layer had before, if that is spare.
void attach_pool(Node& node, int layer) {
    constexpr int capacity = 4096;
    auto spare = node.scene->spare_pools.extract(layer);
    std::unique_ptr<Drawable> owned = spare ? std::move(spare.mapped()) : std::make_unique<EmitterDrawable>();
    auto& pool = static_cast<EmitterDrawable&>(*owned);
    static_cast<Look&>(pool) = {};
    pool.inheritance = 0;
    pool.emitter = Emitter({}, {.rate = 0, .capacity = capacity});
    node.attach(std::move(owned), &pool, sizeof(pool));
    node.drawables.back().is_pool = true;
    node.drawables.back().pool_layer = layer;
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
bool Scene::is_ending() const { return state("is_ending").population.is_closed(); }
std::int64_t Scene::age() const { return state("age").age; }

LightMap& Scene::lights() const {
    SceneState& self = state("lights");
    if (!self.lights) self.stage.guard().protect(to_change(self, "The first Scene::lights").lights.emplace());
    return *self.lights;
}

Actor Scene::spawn(const SpawnOptions& options) {
    return to_change(state("spawn"), "spawn").population.spawn(options).actor();
}

Particles& Scene::particles(int layer) {
    Actor& holder = to_change(state("particles"), "particles").particle_pools[layer];
    if (!holder || holder.get<EmitterDrawable>() == nullptr) {
        holder = spawn({.layer = layer});
        attach_pool(*Node::of(holder), layer);
    }
    return holder.get<EmitterDrawable>()->emitter.particles();
}

Actor Scene::find(std::string_view name) const {
    Node* node = state("find").population.names.next(name);
    return node != nullptr ? node->actor() : Actor{};
}

Actor Scene::actor(Entity entity) const {
    SceneState& self = state("actor");
    Node* node = self.world.alive(entity) ? self.node_of(entity) : nullptr;
    return node != nullptr && !node->is_destroyed ? node->actor() : Actor{};
}

Hitbox Scene::hitbox(const Hit& hit) const {
    const Colliders& colliders = state("hitbox").colliders;
    if (!colliders.world.alive(hit.collider)) return {};
    const auto [node, serial] = colliders.source_of(hit.collider);
    return node->hitbox(serial);
}

std::vector<Actor> Scene::tagged(std::string_view tag) const {
    std::vector<Actor> found;
    each(tag, [&](const Actor& one) { found.push_back(one); });
    return found;
}

int Scene::count(std::string_view tag) const { return state("count").population.tags.count(tag); }
int Scene::count() const { return state("count").population.size(); }

void Scene::each(FunctionRef<void(const Actor&)> visit) const {
    state("each").population.each([&](Node& node) { visit(node.actor()); });
}

void Scene::each(std::string_view tag, FunctionRef<void(const Actor&)> visit) const {
    const SceneState& self = state("each");
    const NameIndex& tags = self.population.tags;
    const std::uint64_t newest = self.stage.serial;
    for (Node* node = tags.next(tag); node != nullptr && node->serial <= newest; node = tags.next(tag, node->serial)) {
        visit(node->actor());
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
    self.stage.guard().protect(*self.camera_3d);
}

Camera3D* Scene::camera_3d() const {
    std::optional<Camera3D>& camera = state("camera_3d").camera_3d;
    return camera ? &*camera : nullptr;
}

Atmosphere& Scene::atmosphere() const { return state("atmosphere").atmosphere; }

void Scene::follow(const Actor& target, const FollowOptions& options) {
    SceneState& self = to_change(state("follow"), "follow");
    if (target && &target.scene() != this) fail("follow: {} is in another scene", Node::of(target)->describe());
    self.followed = target;
    self.follow_options = options;
}

void Scene::sort_by_y(int layer, bool sorted) {
    to_change(state("sort_by_y"), "sort_by_y").painter.sort_by_y(layer, sorted);
}

void Scene::set_lit_layers(std::optional<int> lowest, std::optional<int> highest) {
    ScenePainter& painter = to_change(state("set_lit_layers"), "set_lit_layers").painter;
    if (lowest && highest && *lowest > *highest)
        fail("set_lit_layers: the lowest, {}, is above the highest, {}", *lowest, *highest);
    painter.lowest_lit = lowest;
    painter.highest_lit = highest;
}

void Scene::show_colliders(bool shown) {
    to_change(state("show_colliders"), "show_colliders").painter.shows_colliders = shown;
}

}  // namespace parlor
