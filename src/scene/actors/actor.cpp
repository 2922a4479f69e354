// An actor's identity, family and state.
#include "parlor/scene/actor.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "scene/actors/placement.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

/// After a change to who is exempt. The calls may rearrange the family, so they wait until it has been listed.
void notify_pauses(ActorSlot& actor) {
    if (!actor.scene->is_paused) return;
    std::vector<ActorSlot*> family;
    actor.each_in_family([&](ActorSlot& member) { family.push_back(&member); });
    for (ActorSlot* member : family) member->scene->notify_pauses(*member);
}

}  // namespace

World& detail::world_of(const Actor& actor, const char* call) { return ActorSlot::to_read(actor, call).scene->world; }

TaskOwner::Identity Actor::identity(const char* call) const {
    return {*ActorSlot::to_read(*this, call).scene, slot_.get()};
}

TaskOwner::Identity Behavior::identity(const char* call) const {
    Identity result = Actor::identity(call);
    result.behavior_number = attachment_.number;
    return result;
}

bool Actor::alive() const { return slot_.get() != nullptr && !slot_->is_destroyed(); }

void Actor::destroy() const {
    if (alive()) ActorSlot::to_change(*this, "destroy").scene->actors.destroy(*slot_);
}

const std::string& Actor::name() const {
    static const std::string none;
    return slot_.get() != nullptr && slot_->labels ? slot_->labels->name : none;
}

bool Actor::has_tag(std::string_view tag) const {
    return slot_.get() != nullptr && std::ranges::count(slot_->tags(), tag) > 0;
}

void detail::fail_other_class(const char* what) {
    fail("{0}<T>() was called, but the {0} is not a T; ask for its own class", what);
}

Scene& Actor::scene() const { return ActorSlot::to_read(*this, "scene").scene->owner; }
Stage& Actor::stage() const { return ActorSlot::to_read(*this, "stage").scene->stage.owner; }
Context& Actor::context() const { return ActorSlot::to_read(*this, "context").scene->ctx; }
Entity Actor::entity() const { return ActorSlot::to_read(*this, "entity").entity; }

void Actor::set_name(std::string_view name) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_name");
    self.scene->actors.names.remove(self.name(), self);
    self.own_labels().name = std::string(name);
    if (alive()) self.scene->actors.names.add(self.name(), self);
}

void Actor::add_tag(std::string_view tag) const {
    ActorSlot& self = ActorSlot::to_change(*this, "add_tag");
    if (has_tag(tag)) return;
    self.own_labels().tags.emplace_back(tag);
    if (alive()) self.scene->actors.tags.add(tag, self);
}

void Actor::watch_value(std::string_view name, const WatchedValue& value) const {
    ActorSlot& actor = ActorSlot::to_change(*this, "watch");
    actor.part<WatchesPart>().watches.set(name, value);
    actor.scene->actors.add_role(actor, has_watches);
}

void Actor::remove_tag(std::string_view tag) const {
    ActorSlot& self = ActorSlot::to_change(*this, "remove_tag");
    self.scene->actors.tags.remove(tag, self);
    if (self.labels) std::erase(self.labels->tags, tag);
}

Actor Actor::parent() const {
    ActorSlot* above = ActorSlot::to_read(*this, "parent").parent();
    return above != nullptr ? above->handle() : Actor{};
}

void Actor::set_parent(const Actor& parent) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_parent");
    ActorSlot* adopter = parent.slot_.get() != nullptr ? &ActorSlot::to_read(parent, "set_parent") : nullptr;
    const bool on_screen = self.is_on_screen();
    if (adopter != nullptr && (adopter->scene != self.scene || adopter->is_on_screen() != on_screen)) {
        fail("set_parent: {} and {} are not in one scene and one space", self.describe(), adopter->describe());
    }
    if (adopter != nullptr && adopter->is_destroyed()) destroy();
    if (!alive()) return;
    const Transform placement = placement_of(self);
    self.scene->world.set_parent(self.entity, adopter != nullptr ? adopter->entity : Entity{});
    self.state().on_screen = on_screen;
    self.state().previous = self.pose() = pose_for(self, placement);
    self.scene->actors.refresh(self);
    notify_pauses(self);
}

std::vector<Actor> Actor::children() const {
    const ActorSlot& self = ActorSlot::to_read(*this, "children");
    std::vector<Actor> found;
    if (!alive()) return found;
    for (const Entity child : self.scene->world.children(self.entity)) {
        if (Actor each = self.scene->owner.actor(child)) found.push_back(std::move(each));
    }
    return found;
}

bool Actor::enabled() const { return ActorSlot::to_read(*this, "enabled").state().enabled; }

void Actor::set_enabled(bool enabled) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_enabled");
    self.state().enabled = enabled;
    self.scene->actors.refresh(self);
}

bool Actor::visible() const { return ActorSlot::to_read(*this, "visible").state().visible; }
void Actor::set_visible(bool visible) const { ActorSlot::to_change(*this, "set_visible").state().visible = visible; }
int Actor::layer() const { return ActorSlot::to_read(*this, "layer").state().layer; }
void Actor::set_layer(int layer) const { ActorSlot::to_change(*this, "set_layer").state().layer = layer; }
void Actor::set_persistent(bool persistent) const {
    ActorSlot::to_change(*this, "set_persistent").state().persistent = persistent;
}

void Actor::set_sort_offset(float offset) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_sort_offset");
    check_finite(self, "set_sort_offset", "sort offset", offset);
    self.state().sort_offset = offset;
}

void Actor::set_pause_exempt(bool exempt) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_pause_exempt");
    self.state().exempt = exempt;
    notify_pauses(self);
}

std::int64_t Actor::age() const { return ActorSlot::to_read(*this, "age").state().age; }

void Actor::set_lifetime(std::optional<Duration> lifetime) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_lifetime");
    self.state().last_age = lifetime ? age() + lifetime->in_ticks(self.scene->ctx.dt()) : ActorState::forever;
    self.scene->actors.add_role(self, expires);
}

std::optional<std::int64_t> Actor::ticks_left() const {
    const ActorState& state = ActorSlot::to_read(*this, "ticks_left").state();
    if (state.last_age == ActorState::forever) return std::nullopt;
    return std::max<std::int64_t>(state.last_age - state.age, 0);
}

void Actor::set_remove_out_of_view(bool remove) const {
    ActorSlot& self = ActorSlot::to_change(*this, "set_remove_out_of_view");
    self.state().leaves_with_view = remove;
    self.scene->actors.add_role(self, expires);
}

}  // namespace parlor
