#include "scene/population.hpp"

#include <algorithm>
#include <utility>

#include "core/fail.hpp"
#include "scene/placement.hpp"
#include "scene/scene_state.hpp"

namespace parlor::detail {
namespace {

std::uint64_t serial_of(const std::shared_ptr<Node>& node) { return node->serial; }

void tell_destroyed(Node& node) {
    // NOLINTNEXTLINE(modernize-loop-convert): a call may add behaviours, and so move the list.
    for (std::size_t i = 0; i < node.behaviors.size(); ++i) {
        AttachedBehavior& each = node.behaviors[i];
        if ((node.is_destroyed || each.is_removed) && std::exchange(each.awaits_destroy, false))
            each.object->on_destroy();
    }
}

void keep_if_pool(SceneState& /*scene*/, AttachedBehavior& /*behavior*/) {}

void keep_if_pool(SceneState& scene, AttachedDrawable& drawable) {
    if (drawable.is_pool) scene.spare_pools.emplace(drawable.pool_layer, std::move(drawable.object));
}

/// Each object is out of the list before its destructor runs, since that may use the node.
template <typename Parts, typename Test>
void free_parts(SceneState& scene, Parts& parts, Test is_due) {
    for (std::size_t i = parts.size(); i-- > 0;) {
        if (!is_due(parts[i])) continue;
        scene.stage.tween_targets.remove(parts[i].start);
        keep_if_pool(scene, parts[i]);
        const auto object = std::move(parts[i].object);
        parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

Node* checked_parent(const SceneState& scene, const SpawnOptions& options) {
    Node* parent = Node::of(options.parent);
    if (parent == nullptr) return nullptr;
    if (parent->scene != &scene) fail("spawn: the parent, {}, is freed or in another scene", parent->describe());
    if (options.screen_space && !parent->root().on_screen) {
        fail("spawn: a child cannot be in screen space while its parent, {}, is in the world", parent->describe());
    }
    return parent;
}

}  // namespace

Population::~Population() {
    is_closed_ = true;
    for (const std::shared_ptr<Node>& node : nodes_) node->is_destroyed = true;
    // NOLINTNEXTLINE(modernize-loop-convert): a destructor may spawn, and so move the list.
    for (std::size_t i = 0; i < nodes_.size(); ++i) release(*nodes_[i]);
}

Node& Population::spawn(const SpawnOptions& options) {
    const auto node = std::make_shared<Node>();
    node->name = options.name;
    for (const std::string& tag : options.tags) {
        if (std::ranges::count(node->tags, tag) == 0) node->tags.push_back(tag);
    }
    node->previous = {options.position, options.rotation, options.scale, options.z};
    check_finite(*node, "spawn", node->previous);
    check_finite(*node, "spawn", "velocity", options.velocity);
    check_finite(*node, "spawn", "spin", options.spin);
    check_finite(*node, "spawn", "sort offset", options.sort_offset);
    if (options.lifetime) node->last_age = options.lifetime->in_ticks(scene_.ctx.dt());
    node->layer = options.layer;
    node->sort_offset = options.sort_offset;
    node->leaves_with_view = options.remove_out_of_view;
    node->on_screen = options.screen_space;
    node->persistent = options.persistent;
    node->exempt = options.pause_exempt;
    node->enabled = options.enabled;
    node->visible = options.visible;
    const Node* parent = checked_parent(scene_, options);

    // Until it has an entity, the loss of its Link must do nothing.
    node->is_destroyed = true;
    node->entity = scene_.world.spawn(node->previous, Velocity{options.velocity, options.spin}, Link(node));
    node->is_destroyed = false;
    node->scene = &scene_;
    node->serial = ++scene_.stage.serial;
    nodes_.push_back(node);
    enrol(*node);
    if (parent != nullptr && !parent->is_destroyed) scene_.world.set_parent(node->entity, parent->entity);
    if (is_closed_ || (parent != nullptr && parent->is_destroyed)) destroy(*node);
    refresh(*node);
    return *node;
}

void Population::enrol(Node& node) {
    names.add(node.name, node);
    for (const std::string& tag : node.tags) tags.add(tag, node);
    ++size_;
}

void Population::strike_off(Node& node) {
    names.remove(node.name, node);
    for (const std::string& tag : node.tags) tags.remove(tag, node);
    for (AttachedCollider& each : node.colliders) scene_.colliders.take_out(each);
    --size_;
}

void Population::destroy(Node& node) {
    if (node.is_destroyed) return;
    node.each_in_family([&](Node& member) {
        if (std::exchange(member.is_destroyed, true)) return;
        strike_off(member);
        member.each_owner([&](std::uint64_t owner) { scene_.scheduler.drop(owner); });
        for (const std::shared_ptr<Listener>& listener : member.listeners) listener->end();
        leaving_.push_back(member.shared_from_this());
    });
    refresh(node);
}

void Population::remove(Node& node, AttachedBehavior& behavior) {
    if (std::exchange(behavior.is_removed, true)) return;
    scene_.scheduler.drop(node.owner(behavior.part));
    for (const std::shared_ptr<Listener>& listener : node.listeners) {
        if (listener->part == behavior.part) listener->end();
    }
    leaving_.push_back(node.shared_from_this());
}

void Population::remove(Node& node, AttachedDrawable& drawable) {
    if (std::exchange(drawable.is_removed, true)) return;
    std::erase_if(node.colliders, [&](AttachedCollider& each) {
        if (each.fit == drawable.object.get()) scene_.colliders.take_out(each);
        return each.fit == drawable.object.get();
    });
    leaving_.push_back(node.shared_from_this());
}

void Population::refresh(Node& node) {
    World& world = scene_.world;
    if (!world.alive(node.entity)) return;
    each_descendant(world, node.entity, [&](Entity entity) {
        Node* member = scene_.node_of(entity);
        world.set_active(entity, member != nullptr ? member->is_active() : world.active(world.parent(entity)));
        if (member != nullptr) scene_.colliders.sync(*member);
    });
}

void Population::sweep() {
    if (leaving_.empty()) return;
    while (!leaving_.empty()) {
        // NOLINTNEXTLINE(modernize-loop-convert): on_destroy may destroy more, which is told before any is freed.
        for (std::size_t i = 0; i < leaving_.size(); ++i) tell_destroyed(*leaving_[i]);
        batch_.clear();
        batch_.swap(leaving_);
        for (const std::shared_ptr<Node>& node : batch_) {
            // A destructor in this batch may have destroyed it, too late for the calls above.
            tell_destroyed(*node);
            if (node->is_destroyed) release(*node);
            free_parts(scene_, node->behaviors,
                       [](const auto& each) { return each.is_removed && !each.awaits_destroy; });
            free_parts(scene_, node->drawables, [](const auto& each) { return each.is_removed; });
        }
    }
    batch_.clear();
    std::erase_if(nodes_, [](const std::shared_ptr<Node>& node) { return node->scene == nullptr; });
}

void Population::release(Node& node) {
    if (node.scene == nullptr) return;
    for (AttachedCollider& each : node.colliders) scene_.colliders.take_out(each);
    node.colliders.clear();
    const auto all = [](const auto& /*part*/) { return true; };
    while (!node.behaviors.empty() || !node.drawables.empty()) {
        free_parts(scene_, node.behaviors, all);
        free_parts(scene_, node.drawables, all);
    }
    for (const std::shared_ptr<Listener>& listener : node.listeners) listener->end();
    node.listeners.clear();
    node.scene = nullptr;
    if (scene_.world.alive(node.entity)) scene_.world.despawn(node.entity);
}

void Population::close() {
    is_closed_ = true;
    each([&](Node& node) { destroy(node); });
    sweep();
}

void Population::carry_over(FunctionRef<SceneState&(Node& root)> choose) {
    sweep();
    std::vector<SceneState*> destinations;
    each([&](Node& node) {
        if (node.scene != &scene_ || !node.persistent || node.parent() != nullptr) return;
        SceneState& to = choose(node);
        if (std::ranges::count(destinations, &to) == 0) destinations.push_back(&to);
        scene_.world.transfer(node.entity, to.world, [&](Entity /*was*/, Entity entity) { hand_over(entity, to); });
    });
    std::erase_if(nodes_, [&](const std::shared_ptr<Node>& node) { return node->scene != &scene_; });
    for (SceneState* to : destinations) {
        std::ranges::sort(to->population.nodes_, {}, serial_of);
        scene_.listeners.transfer(to->listeners, *to);
        scene_.touches.transfer(to->touches, *to);
    }
}

void Population::hand_over(Entity arrival, SceneState& to) {
    Node* node = to.node_of(arrival);
    if (node == nullptr) return;
    strike_off(*node);
    node->each_owner([&](std::uint64_t owner) { scene_.scheduler.transfer(owner, to.scheduler, owner); });
    node->scene = &to;
    node->entity = arrival;
    node->footing = {};
    to.population.nodes_.push_back(node->shared_from_this());
    to.population.enrol(*node);
    to.colliders.sync(*node);
}

Node* Population::with_serial(std::uint64_t serial) const {
    const auto found = std::ranges::lower_bound(nodes_, serial, {}, serial_of);
    return found != nodes_.end() && (*found)->serial == serial ? found->get() : nullptr;
}

}  // namespace parlor::detail
