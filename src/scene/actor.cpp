// An actor's identity, family and state.
#include "parlor/scene/actor.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "scene/placement.hpp"
#include "scene/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

/// After a change to who is exempt. The calls may rearrange the family, so they wait until it has been walked.
void tell_pauses(Node& node) {
    if (!node.scene->is_paused) return;
    std::vector<Node*> family;
    node.each_in_family([&](Node& member) { family.push_back(&member); });
    for (Node* member : family) member->scene->tell_pauses(*member);
}

}  // namespace

Node& Actor::node(const char* call) const {
    if (!node_) fail("{} was called on an empty Actor; a behaviour has its entity from on_create on", call);
    if (node_->scene == nullptr) fail("{}: {} has been destroyed; ask alive() first", call, node_->describe());
    return *node_;
}

Node& Actor::node_to_change(const char* call) const {
    Node& found = node(call);
    found.scene->stage.check_not_drawing(call);
    return found;
}

TaskOwner::Identity Actor::identity(const char* call) const { return {*node(call).scene, node_.get()}; }

TaskOwner::Identity Behavior::identity(const char* call) const {
    Identity result = Actor::identity(call);
    result.part = part_;
    return result;
}

bool Actor::alive() const { return node_ && !node_->is_destroyed; }

void Actor::destroy() const {
    if (alive()) node_to_change("destroy").scene->population.destroy(*node_);
}

const std::string& Actor::name() const {
    static const std::string none;
    return node_ ? node_->name : none;
}

bool Actor::has_tag(std::string_view tag) const { return node_ && std::ranges::count(node_->tags, tag) > 0; }

void detail::fail_other_class(const char* what) {
    fail("{0}<T>() was called, but the {0} is not a T; ask for its own class", what);
}

Scene& Actor::scene() const { return node("scene").scene->owner; }
Stage& Actor::stage() const { return node("stage").scene->stage.owner; }
Context& Actor::context() const { return node("context").scene->ctx; }
World& Actor::world(const char* call) const { return node(call).scene->world; }
Entity Actor::entity() const { return node("entity").entity; }

void Actor::set_name(std::string_view name) const {
    Node& self = node_to_change("set_name");
    self.scene->population.names.remove(self.name, self);
    self.name = std::string(name);
    if (alive()) self.scene->population.names.add(self.name, self);
}

void Actor::add_tag(std::string_view tag) const {
    Node& self = node_to_change("add_tag");
    if (has_tag(tag)) return;
    self.tags.emplace_back(tag);
    if (alive()) self.scene->population.tags.add(tag, self);
}

void Actor::remove_tag(std::string_view tag) const {
    Node& self = node_to_change("remove_tag");
    self.scene->population.tags.remove(tag, self);
    std::erase(self.tags, tag);
}

Actor Actor::parent() const {
    Node* above = node("parent").parent();
    return above != nullptr ? above->actor() : Actor{};
}

void Actor::set_parent(const Actor& parent) const {
    Node& self = node_to_change("set_parent");
    Node* adopter = parent.node_ ? &parent.node("set_parent") : nullptr;
    const bool on_screen = self.root().on_screen;
    if (adopter != nullptr && (adopter->scene != self.scene || adopter->root().on_screen != on_screen)) {
        fail("set_parent: {} and {} are not in one scene and one space", self.describe(), adopter->describe());
    }
    if (adopter != nullptr && adopter->is_destroyed) destroy();
    if (!alive()) return;
    const Transform placement = placement_of(self);
    self.scene->world.set_parent(self.entity, adopter != nullptr ? adopter->entity : Entity{});
    self.on_screen = on_screen;
    self.previous = self.pose() = pose_for(self, placement);
    self.scene->population.refresh(self);
    tell_pauses(self);
}

std::vector<Actor> Actor::children() const {
    const Node& self = node("children");
    std::vector<Actor> found;
    if (!alive()) return found;
    for (const Entity child : self.scene->world.children(self.entity)) {
        if (Actor each = self.scene->owner.actor(child)) found.push_back(std::move(each));
    }
    return found;
}

bool Actor::enabled() const { return node("enabled").enabled; }

void Actor::set_enabled(bool enabled) const {
    Node& self = node_to_change("set_enabled");
    self.enabled = enabled;
    self.scene->population.refresh(self);
}

bool Actor::visible() const { return node("visible").visible; }
void Actor::set_visible(bool visible) const { node_to_change("set_visible").visible = visible; }
int Actor::layer() const { return node("layer").layer; }
void Actor::set_layer(int layer) const { node_to_change("set_layer").layer = layer; }
void Actor::set_persistent(bool persistent) const { node_to_change("set_persistent").persistent = persistent; }

void Actor::set_sort_offset(float offset) const {
    Node& self = node_to_change("set_sort_offset");
    check_finite(self, "set_sort_offset", "sort offset", offset);
    self.sort_offset = offset;
}

void Actor::set_pause_exempt(bool exempt) const {
    Node& self = node_to_change("set_pause_exempt");
    self.exempt = exempt;
    tell_pauses(self);
}

std::int64_t Actor::age() const { return node("age").age; }

void Actor::set_lifetime(std::optional<Duration> lifetime) const {
    Node& self = node_to_change("set_lifetime");
    self.last_age = lifetime ? std::optional(self.age + lifetime->in_ticks(self.scene->ctx.dt())) : std::nullopt;
}

std::optional<std::int64_t> Actor::ticks_left() const {
    const Node& self = node("ticks_left");
    return self.last_age ? std::optional(std::max<std::int64_t>(*self.last_age - self.age, 0)) : std::nullopt;
}

void Actor::set_remove_out_of_view(bool remove) const {
    node_to_change("set_remove_out_of_view").leaves_with_view = remove;
}

}  // namespace parlor
