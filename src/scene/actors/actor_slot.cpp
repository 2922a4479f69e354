#include "scene/actors/actor_slot.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor::detail {
namespace {

/// Whether the test holds for the actor's state, or for an ancestor's.
template <typename Test>
bool inherits(const ActorSlot* actor, Test test) {
    while (actor != nullptr && !test(actor->state())) actor = actor->parent();
    return actor != nullptr;
}

[[noreturn]] void refuse_handle(const ActorSlot* actor, const char* call) {
    if (actor == nullptr) fail("{} was called on an empty Actor; a behaviour has its actor from on_create on", call);
    fail("{}: {} has been destroyed; ask alive() first", call, actor->describe());
}

}  // namespace

// An atomic change is slow, and is not needed where the caller holds the only reference, or there is none yet.

ActorRef::ActorRef(ActorSlot& slot) noexcept : slot_(&slot) {
    if (const std::uint32_t count = slot.references.load(std::memory_order_acquire); count <= 1) {
        slot.references.store(count + 1, std::memory_order_relaxed);
    } else {
        slot.references.fetch_add(1, std::memory_order_relaxed);
    }
}

ActorRef::ActorRef(const ActorRef& other) noexcept : slot_(other.slot_) {
    if (slot_ != nullptr) slot_->references.fetch_add(1, std::memory_order_relaxed);
}

void ActorRef::release() noexcept {
    std::atomic<std::uint32_t>& count = slot_->references;
    if (count.load(std::memory_order_acquire) == 1 || count.fetch_sub(1, std::memory_order_acq_rel) == 1) delete slot_;
}

ActorSlot& ActorSlot::to_read(const Actor& actor, const char* call) {
    ActorSlot* slot = of(actor);
    if (slot == nullptr || slot->scene == nullptr) refuse_handle(slot, call);
    return *slot;
}

ActorSlot& ActorSlot::to_change(const Actor& actor, const char* call) {
    ActorSlot& slot = to_read(actor, call);
    slot.scene->stage.guard().check(call);
    return slot;
}

Actor ActorSlot::handle() {
    Actor actor;
    actor.slot_ = ActorRef(*this);
    return actor;
}

Hitbox ActorSlot::hitbox(std::uint64_t collider_serial) {
    Hitbox result;
    result.actor_ = handle();
    result.serial_ = collider_serial;
    return result;
}

std::string ActorSlot::describe() const {
    const std::string who = entity ? fmt::format("actor {}v{}", entity.index(), entity.id() >> 32) : "a new actor";
    if (!name().empty()) return fmt::format("{} (\"{}\")", who, name());
    return tags().empty() ? who : fmt::format("{} (tagged \"{}\")", who, tags().front());
}

ActorSlot::Labels& ActorSlot::own_labels() {
    if (!labels) labels = std::make_unique<Labels>();
    return *labels;
}

Velocity& ActorSlot::velocity() const {
    Velocity* component = scene->storage.find<Velocity>(entity);
    return component != nullptr ? *component : part<SpareVelocityPart>().velocity;
}

std::span<AttachedCollider> ActorSlot::colliders() const {
    CollidersPart* found = find<CollidersPart>();
    return found != nullptr ? found->colliders.all() : std::span<AttachedCollider>();
}

std::span<const AttachedCollider> ActorSlot::colliders_with_removed() const {
    const CollidersPart* found = find<CollidersPart>();
    return found != nullptr ? found->colliders.with_removed() : std::span<const AttachedCollider>();
}

ActorSlot* ActorSlot::parent() const {
    const EntityTable& entities = scene->storage.entities;
    const Entity above = entities.parent(entity);
    return above && entities.alive(entity) ? scene->actors.slot_of(above) : nullptr;
}

ActorSlot& ActorSlot::root() {
    ActorSlot* top = this;
    while (ActorSlot* above = top->parent()) top = above;
    return *top;
}

void ActorSlot::each_in_family(FunctionRef<void(ActorSlot&)> visit) {
    visit(*this);
    const EntityTable& entities = scene->storage.entities;
    if (!entities.first_child(entity) || !entities.alive(entity)) return;
    each_descendant(*scene, entity, [&](Entity member) {
        if (member == entity) return;
        if (ActorSlot* actor = scene->actors.slot_of(member)) visit(*actor);
    });
}

bool ActorSlot::is_active() const {
    return !inherits(this, [](const ActorState& each) { return each.is_destroyed || !each.enabled; });
}

bool ActorSlot::is_shown() const {
    return !inherits(this, [](const ActorState& each) { return each.is_destroyed || !each.enabled || !each.visible; });
}

bool ActorSlot::is_exempt() const {
    return inherits(this, [](const ActorState& each) { return each.exempt; });
}

std::int64_t ActorSlot::total_layer() const {
    std::int64_t total = 0;
    for (const ActorSlot* at = this; at != nullptr; at = at->parent()) total += at->state().layer;
    return total;
}

bool ActorSlot::is_running() const { return is_active() && (!scene->is_paused || is_exempt()); }

void ActorSlot::attach(std::unique_ptr<Behavior> behavior, AttachmentTraits traits) {
    ActorState& own = state();
    const std::uint32_t number = own.behaviors.empty() ? 1 : attachment(own.behaviors.back()).number + 1;
    behavior->slot_ = ActorRef(*this);
    behavior->attachment_ = {{traits.size}, scene->stage.round,  number,
                             traits.draws,  traits.takes_events, !own.is_destroyed};
    own.behaviors.push_back(behavior.get());
    Behavior& added = *behavior.release();
    scene->actors.add_role(*this, behaves);
    scene->stage.tween_targets.on_attached(added);
    if (own.is_destroyed) return;
    try {
        added.on_create();
    } catch (...) {
        // A game that catches the error must not be left with a half-made behaviour that goes on updating.
        added.attachment_.awaits_destroy = false;
        scene->actors.remove(*this, added);
        throw;
    }
}

void ActorSlot::attach(std::unique_ptr<Drawable> drawable, AttachmentTraits traits) {
    drawable->attachment_ = {.size = traits.size, .kind = traits.kind, .y_is_up = scene->y_axis() == YAxis::up};
    drawable->protect_with(scene->stage.guard());
    state().drawables.push_back(drawable.get());
    scene->stage.tween_targets.on_attached(*drawable.release());
    if (traits.updates) scene->actors.add_role(*this, animates);
    if (traits.kind == DrawableKind::emitter) scene->actors.add_role(*this, emits);
    if (traits.kind == DrawableKind::light) scene->actors.add_role(*this, shines);
    if (traits.kind == DrawableKind::tile_map) scene->actors.add_role(*this, shows_tiles);
}

bool ActorSlot::is_removed(std::uint32_t behavior_number) const {
    return std::ranges::any_of(state().behaviors, [&](const Behavior* each) {
        return each->attachment_.number == behavior_number && each->attachment_.is_removed;
    });
}

void ActorSlot::each_owner(FunctionRef<void(std::uint64_t)> visit) const {
    visit(owner(0));
    for (const Behavior* each : state().behaviors) visit(owner(each->attachment_.number));
}

void each_descendant(const SceneState& scene, Entity root, FunctionRef<void(Entity)> visit) {
    const EntityTable& entities = scene.storage.entities;
    for (Entity member = root;;) {
        visit(member);
        Entity next = entities.first_child(member);
        for (; !next && member != root; member = entities.parent(member)) next = entities.next_sibling(member);
        if (!next) return;
        member = next;
    }
}

}  // namespace parlor::detail
