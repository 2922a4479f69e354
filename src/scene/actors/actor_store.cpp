#include "scene/actors/actor_store.hpp"

#include <algorithm>
#include <utility>

#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "scene/actors/placement.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor::detail {
namespace {

std::uint64_t serial_of(const ActorRef& actor) { return actor->serial; }

void notify_destroyed(const ActorSlot& actor) {
    // By index and looked up anew, since a call may add behaviours or spawn.
    for (std::size_t i = 0; i < actor.state().behaviors.size(); ++i) {
        Behavior& each = actor.state().behaviors[i];
        BehaviorAttachment& attachment = ActorSlot::attachment(each);
        if ((actor.is_destroyed() || attachment.is_removed) && std::exchange(attachment.awaits_destroy, false))
            each.on_destroy();
    }
}

/// Frees those of an actor's behaviours or drawables that are due, from the last. Each is out of the list before its
/// destructor runs, since that may use the actor.
template <typename Attached, typename Test>
void free_attached(const ActorSlot& actor, PointerList<Attached> ActorState::* list, Test is_due) {
    for (std::size_t i = (actor.state().*list).size(); i-- > 0;) {
        Attached& each = (actor.state().*list)[i];
        if (!is_due(ActorSlot::attachment(each))) continue;
        if (ActorSlot::attachment(each).is_tween_target)
            actor.scene->stage.tween_targets.remove(bytes_of_attached(each).start);
        (actor.state().*list).erase(i);
        std::unique_ptr<Attached> owned(&each);
        if constexpr (std::is_same_v<Attached, Drawable>) {
            if (kind_of(each) == DrawableKind::emitter) actor.scene->particle_pools.keep_if_pool(owned);
        }
    }
}

template <typename Test>
void end_listeners(const ActorSlot& actor, Test is_due) {
    const ListenersPart* part = actor.find<ListenersPart>();
    if (part == nullptr) return;
    for (const std::shared_ptr<Listener>& listener : part->listeners) {
        if (is_due(*listener)) listener->end();
    }
}

ActorSlot* checked_parent(const SceneState& scene, const SpawnOptions& options) {
    ActorSlot* parent = ActorSlot::of(options.parent);
    if (parent == nullptr) return nullptr;
    if (parent->scene != &scene) fail("spawn: the parent, {}, is freed or in another scene", parent->describe());
    if (options.screen_space && !parent->is_on_screen()) {
        fail("spawn: a child cannot be in screen space while its parent, {}, is in the world", parent->describe());
    }
    return parent;
}

}  // namespace

ActorStore::ActorStore(SceneState& scene) : scene_(scene), storage_(scene.storage) { storage_.entity_observer = this; }

ActorStore::~ActorStore() {
    is_closed_ = true;
    each_unfreed([](const ActorSlot& actor) { actor.state().is_destroyed = true; });
    // NOLINTNEXTLINE(modernize-loop-convert): a destructor may spawn, and so move the list.
    for (std::size_t i = 0; i < order_.size(); ++i) release(*order_[i]);
    storage_.entity_observer = nullptr;
}

ActorSlot& ActorStore::spawn(const SpawnOptions& options) {
    ActorRef made(*new ActorSlot);
    ActorSlot& actor = *made;
    if (!options.name.empty()) actor.own_labels().name = options.name;
    for (const std::string& tag : options.tags) {
        if (std::ranges::count(actor.tags(), tag) == 0) actor.own_labels().tags.push_back(tag);
    }
    const Pose pose{options.position, options.rotation, options.scale, options.z};
    check_finite(actor, "spawn", pose);
    check_finite(actor, "spawn", "velocity", options.velocity);
    check_finite(actor, "spawn", "spin", options.spin);
    check_finite(actor, "spawn", "sort offset", options.sort_offset);
    const std::int64_t lifetime = options.lifetime ? options.lifetime->in_ticks(scene_.ctx.dt()) : ActorState::forever;
    const ActorSlot* parent = checked_parent(scene_, options);

    const bool can_expire = options.lifetime || options.remove_out_of_view;
    const ActorState state{.slot = &actor,
                           .previous = pose,
                           .last_age = lifetime,
                           .layer = options.layer,
                           .sort_offset = options.sort_offset,
                           .roles = static_cast<std::uint16_t>(any_role | (can_expire ? expires : 0)),
                           .enabled = options.enabled,
                           .visible = options.visible,
                           .on_screen = options.screen_space,
                           .persistent = options.persistent,
                           .exempt = options.pause_exempt,
                           .leaves_with_view = options.remove_out_of_view};
    // The order of these three decides the order of the world's archetypes, and so of a game's queries.
    actor.entity = scene_.world.spawn(pose, Velocity{options.velocity, options.spin}, state);
    actor.scene = &scene_;
    actor.serial = ++scene_.stage.serial;
    append(std::move(made), state.roles);
    add_to_indexes(actor);
    if (parent != nullptr && !parent->is_destroyed()) scene_.world.set_parent(actor.entity, parent->entity);
    if (is_closed_ || (parent != nullptr && parent->is_destroyed())) destroy(actor);
    if (parent != nullptr || !options.enabled) refresh(actor);
    return actor;
}

void ActorStore::append(ActorRef actor, std::uint16_t roles) {
    order_.push_back(std::move(actor));
    roles_.push_back(roles);
    all_roles_ |= roles;
}

void ActorStore::close_gaps() {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < order_.size(); ++i) {
        if (order_[i]->scene != &scene_) continue;
        if (kept != i) {
            order_[kept] = std::move(order_[i]);
            roles_[kept] = roles_[i];
        }
        ++kept;
    }
    order_.resize(kept);
    roles_.resize(kept);
}

std::size_t ActorStore::place_of(std::uint64_t serial) const {
    if (!order_.empty() && order_.back()->serial == serial) return order_.size() - 1;
    return std::ranges::lower_bound(order_, serial, {}, serial_of) - order_.begin();
}

ActorSlot* ActorStore::with_serial(std::uint64_t serial) const {
    const std::size_t place = place_of(serial);
    return place < order_.size() && order_[place]->serial == serial ? order_[place].get() : nullptr;
}

void ActorStore::add_role(ActorSlot& actor, Role role) {
    ActorState& state = actor.state();
    if ((state.roles & role) != 0) return;
    state.roles |= role;
    roles_[place_of(actor.serial)] = state.roles;
    all_roles_ |= role;
}

void ActorStore::add_to_indexes(ActorSlot& actor) {
    ++size_;
    if (!actor.labels) return;
    names.add(actor.name(), actor);
    for (const std::string& tag : actor.tags()) tags.add(tag, actor);
}

void ActorStore::remove_from_indexes(ActorSlot& actor) {
    --size_;
    if (scene_.bodies) scene_.bodies->on_leaving(actor);
    for (AttachedCollider& each : actor.colliders()) scene_.colliders.take_out(each);
    if (!actor.labels) return;
    names.remove(actor.name(), actor);
    for (const std::string& tag : actor.tags()) tags.remove(tag, actor);
}

void ActorStore::destroy_alone(ActorSlot& actor) {
    ActorState& state = actor.state();
    if (state.is_destroyed) return;
    state.is_destroyed = true;
    remove_from_indexes(actor);
    actor.each_owner([&](std::uint64_t owner) { scene_.scheduler.drop(owner); });
    end_listeners(actor, [](const Listener&) { return true; });
    leaving_.push_back(&actor);
}

void ActorStore::destroy(ActorSlot& actor) {
    if (actor.is_destroyed()) return;
    if (!storage_.entities.first_child(actor.entity)) {
        destroy_alone(actor);
        return storage_.set_active(actor.entity, false);
    }
    actor.each_in_family([&](ActorSlot& member) { destroy_alone(member); });
    refresh(actor);
}

void ActorStore::on_placed(Archetype& archetype, std::size_t first_row, std::size_t end_row) {
    const ComponentColumn* states = archetype.column(type_info<ActorState>);
    if (states == nullptr) return;
    const ComponentColumn* poses = archetype.column(type_info<Pose>);
    for (std::size_t row = first_row; row < end_row; ++row) {
        auto& state = states->at<ActorState>(row);
        if (state.slot != nullptr) state.slot->point_to(state, poses != nullptr ? &poses->at<Pose>(row) : nullptr);
    }
}

void ActorStore::on_leaving(Entity entity) {
    ActorState* state = is_carrying_over_ ? nullptr : storage_.find<ActorState>(entity);
    if (state == nullptr || state->slot == nullptr) return;
    ActorSlot& actor = *state->slot;
    destroy_alone(actor);
    actor.point_to(without_entity_[actor.serial] = std::exchange(*state, {}), nullptr);
}

void ActorStore::remove(ActorSlot& actor, Behavior& behavior) {
    BehaviorAttachment& attachment = ActorSlot::attachment(behavior);
    if (std::exchange(attachment.is_removed, true)) return;
    scene_.scheduler.drop(actor.owner(attachment.number));
    end_listeners(actor, [&](const Listener& each) { return each.behavior_number == attachment.number; });
    leaving_.push_back(&actor);
}

void ActorStore::remove(ActorSlot& actor, Drawable& drawable) {
    if (std::exchange(ActorSlot::attachment(drawable).is_removed, true)) return;
    if (CollidersPart* part = actor.find<CollidersPart>())
        part->colliders.remove_fitted(drawable, [&](AttachedCollider& each) { scene_.colliders.take_out(each); });
    if (leaving_.empty() || leaving_.back() != &actor) leaving_.push_back(&actor);
}

void ActorStore::refresh(ActorSlot& actor) {
    EntityTable& entities = storage_.entities;
    if (!entities.alive(actor.entity)) return;
    each_descendant(scene_, actor.entity, [&](Entity entity) {
        ActorSlot* member = slot_of(entity);
        storage_.set_active(entity, member != nullptr ? member->is_active() : entities[entities.parent(entity)].active);
        if (member != nullptr) scene_.colliders.sync(*member);
    });
}

void ActorStore::sweep() {
    if (leaving_.empty()) return;
    while (!leaving_.empty()) {
        // NOLINTNEXTLINE(modernize-loop-convert): on_destroy may destroy more, which is notified before any is freed.
        for (std::size_t i = 0; i < leaving_.size() && (all_roles_ & behaves) != 0; ++i) {
            if (leaving_[i]->scene != nullptr) notify_destroyed(*leaving_[i]);
        }
        batch_.clear();
        batch_.swap(leaving_);
        for (ActorSlot* actor : batch_) {
            if (actor->scene == nullptr) continue;
            // A destructor in this batch may have destroyed it, too late for the calls above.
            notify_destroyed(*actor);
            if (actor->is_destroyed()) {
                release(*actor);
                continue;
            }
            free_attached(*actor, &ActorState::behaviors,
                          [](const BehaviorAttachment& each) { return each.is_removed && !each.awaits_destroy; });
            free_attached(*actor, &ActorState::drawables, [](const Attachment& each) { return each.is_removed; });
        }
    }
    batch_.clear();
    close_gaps();
}

void ActorStore::release(ActorSlot& actor) {
    if (actor.scene == nullptr) return;
    if (CollidersPart* part = actor.find<CollidersPart>()) {
        for (AttachedCollider& each : part->colliders.all()) scene_.colliders.take_out(each);
        part->colliders = {};
    }
    const auto all = [](const Attachment& /*attachment*/) { return true; };
    ActorState* state = &actor.state();
    for (; !state->behaviors.empty() || !state->drawables.empty(); state = &actor.state()) {
        if (!state->behaviors.empty()) free_attached(actor, &ActorState::behaviors, all);
        free_attached(actor, &ActorState::drawables, all);
    }
    end_listeners(actor, [](const Listener&) { return true; });

    PointerList<ActorPart> parts = std::exchange(state->parts, {});
    state->slot = nullptr;
    actor.scene = nullptr;
    if (!without_entity_.empty()) without_entity_.erase(actor.serial);
    while (!parts.empty()) {
        const std::unique_ptr<ActorPart> last(&parts.back());
        parts.erase(parts.size() - 1);
    }
    if (storage_.entities.alive(actor.entity)) scene_.world.despawn(actor.entity);
}

void ActorStore::close() {
    is_closed_ = true;
    each(any_role, [&](ActorSlot& actor) { destroy(actor); });
    sweep();
}

void ActorStore::carry_over(FunctionRef<SceneState&(ActorSlot& root)> choose) {
    sweep();
    const ScopedValue carrying_over(is_carrying_over_, true);
    std::vector<SceneState*> destinations;
    each(any_role, [&](ActorSlot& actor) {
        if (actor.scene != &scene_ || !actor.state().persistent || actor.parent() != nullptr) return;
        SceneState& to = choose(actor);
        if (std::ranges::count(destinations, &to) == 0) destinations.push_back(&to);
        scene_.world.transfer(actor.entity, to.world, [&](Entity /*was*/, Entity entity) { hand_over(entity, to); });
    });
    close_gaps();
    for (SceneState* to : destinations) {
        ActorStore& store = to->actors;
        std::ranges::sort(store.order_, {}, serial_of);
        for (std::size_t i = 0; i < store.order_.size(); ++i) store.roles_[i] = store.order_[i]->state().roles;
        scene_.listeners.transfer(to->listeners, *to);
        scene_.contacts.transfer(to->contacts, *to);
    }
}

void ActorStore::hand_over(Entity arrival, SceneState& to) {
    ActorSlot* actor = to.actors.slot_of(arrival);
    if (actor == nullptr) return;
    actor->scene = &to;
    actor->entity = arrival;
    actor->point_to(*to.storage.find<ActorState>(arrival), to.storage.find<Pose>(arrival));
    remove_from_indexes(*actor);
    actor->each_owner([&](std::uint64_t owner) { scene_.scheduler.transfer(owner, to.scheduler, owner); });
    if (CharacterPart* character = actor->find<CharacterPart>()) character->footing = {};
    to.actors.append(ActorRef(*actor), actor->state().roles);
    to.actors.add_to_indexes(*actor);
    to.colliders.sync(*actor);
}

}  // namespace parlor::detail
