#include "scene/node.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scene/scene_state.hpp"

namespace parlor::detail {
namespace {

DrawableKind kind_of(const Drawable* drawable) {
    if (dynamic_cast<const CircleDrawable*>(drawable) != nullptr) return DrawableKind::circle;
    if (dynamic_cast<const EmitterDrawable*>(drawable) != nullptr) return DrawableKind::emitter;
    if (dynamic_cast<const LightDrawable*>(drawable) != nullptr) return DrawableKind::light;
    if (dynamic_cast<const ParallaxDrawable*>(drawable) != nullptr) return DrawableKind::parallax;
    if (dynamic_cast<const TileMapDrawable*>(drawable) != nullptr) return DrawableKind::tile_map;
    if (dynamic_cast<const MeshDrawable*>(drawable) != nullptr) return DrawableKind::mesh;
    if (dynamic_cast<const GroundDrawable*>(drawable) != nullptr) return DrawableKind::ground;
    return DrawableKind::plain;
}

/// Whether it is true of the node, or of an ancestor.
template <typename Test>
bool inherits(const Node* node, Test test) {
    while (node != nullptr && !test(*node)) node = node->parent();
    return node != nullptr;
}

}  // namespace

Actor Node::actor() {
    Actor handle;
    handle.node_ = shared_from_this();
    return handle;
}

Hitbox Node::hitbox(std::uint64_t collider_serial) {
    Hitbox handle;
    handle.actor_.node_ = shared_from_this();
    handle.serial_ = collider_serial;
    return handle;
}

std::string Node::describe() const {
    const std::string who = entity ? to_string(entity) : "a new entity";
    if (!name.empty()) return fmt::format("{} (\"{}\")", who, name);
    return tags.empty() ? who : fmt::format("{} (tagged \"{}\")", who, tags.front());
}

Pose& Node::pose() {
    Pose* component = scene->world.alive(entity) ? scene->world.get<Pose>(entity) : nullptr;
    return component != nullptr ? *component : previous;
}

Velocity& Node::velocity() {
    Velocity* component = scene->world.alive(entity) ? scene->world.get<Velocity>(entity) : nullptr;
    return component != nullptr ? *component : spare_velocity;
}

Node* Node::parent() const {
    const Entity above = scene->world.alive(entity) ? scene->world.parent(entity) : Entity{};
    return above ? scene->node_of(above) : nullptr;
}

Node& Node::root() {
    Node* top = this;
    while (Node* above = top->parent()) top = above;
    return *top;
}

void Node::each_in_family(FunctionRef<void(Node&)> visit) {
    visit(*this);
    if (!scene->world.alive(entity)) return;
    each_descendant(scene->world, entity, [&](Entity member) {
        if (member == entity) return;
        if (Node* node = scene->node_of(member)) visit(*node);
    });
}

bool Node::is_active() const {
    return !inherits(this, [](const Node& node) { return node.is_destroyed || !node.enabled; });
}

bool Node::is_shown() const {
    return !inherits(this, [](const Node& node) { return node.is_destroyed || !node.enabled || !node.visible; });
}

bool Node::is_exempt() const {
    return inherits(this, [](const Node& node) { return node.exempt; });
}

std::int64_t Node::total_layer() const {
    std::int64_t total = 0;
    for (const Node* at = this; at != nullptr; at = at->parent()) total += at->layer;
    return total;
}

bool Node::is_running() const { return is_active() && (!scene->is_paused || is_exempt()); }

void Node::attach(std::unique_ptr<Behavior> behavior, const void* start, std::size_t size, bool draws,
                  bool takes_events) {
    Behavior& added = *behavior;
    added.node_ = shared_from_this();
    added.part_ = ++last_part;
    scene->stage.tween_targets.add({start, size});
    behaviors.push_back(
        {{std::move(behavior), start}, last_part, scene->stage.round, draws, takes_events, !is_destroyed});
    if (is_destroyed) return;
    try {
        added.on_create();
    } catch (...) {
        // A game that catches the error must not be left with a half-made behaviour that goes on updating.
        AttachedBehavior& failed = *std::ranges::find(behaviors, added.part_, &AttachedBehavior::part);
        failed.awaits_destroy = false;
        scene->population.remove(*this, failed);
        throw;
    }
}

void Node::attach(std::unique_ptr<Drawable> drawable, const void* start, std::size_t size) {
    drawable->y_axis_ = scene->y_axis();
    scene->stage.guard().protect_parts(*drawable);
    const DrawableKind kind = kind_of(drawable.get());
    scene->stage.tween_targets.add({start, size});
    drawables.push_back({{std::move(drawable), start}, kind});
}

bool Node::is_removed(std::uint32_t part) const {
    return std::ranges::any_of(behaviors, [&](const auto& each) { return each.part == part && each.is_removed; });
}

void Node::each_owner(FunctionRef<void(std::uint64_t)> visit) const {
    visit(owner(0));
    for (const AttachedBehavior& each : behaviors) visit(owner(each.part));
}

Link::~Link() {
    if (node && !node->is_destroyed) node->scene->population.destroy(*node);
}

void each_descendant(const World& world, Entity root, FunctionRef<void(Entity)> visit) {
    for (Entity member = root;;) {
        visit(member);
        Entity next = world.first_child(member);
        for (; !next && member != root; member = world.parent(member)) next = world.next_sibling(member);
        if (!next) return;
        member = next;
    }
}

}  // namespace parlor::detail
