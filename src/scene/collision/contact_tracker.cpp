#include "scene/collision/contact_tracker.hpp"

#include <algorithm>

#include "collision/contact_list.hpp"
#include "collision/solver_link.hpp"

namespace parlor::detail {

void ContactTracker::update(ColliderSync& colliders, std::span<const SolvedContact> solved) {
    if (sorted_ < known_.size()) std::ranges::sort(known_, {}, &Known::key);
    sorted_ = known_.size();
    gather(colliders, solved);
    notify_exits();
    for (const auto& [contact, a, b, impulse] : pairs_) {
        const bool still_holds = colliders.world.alive(contact->a) && colliders.world.alive(contact->b) &&
                                 a.teleports == a.source.actor->state().teleports &&
                                 b.teleports == b.source.actor->state().teleports;
        if (!still_holds) continue;
        // Both sides are notified, even if the first destroys or teleports itself.
        if (a.is_notified) notify(*contact, a, b, impulse);
        if (b.is_notified) notify(contact->swapped(), b, a, impulse);
    }
}

ContactTracker::Known* ContactTracker::find(Key key) {
    const auto end = known_.begin() + static_cast<std::ptrdiff_t>(sorted_);
    const auto found = std::ranges::lower_bound(known_.begin(), end, key, {}, &Known::key);
    return found != end && found->key == key ? &*found : nullptr;
}

void ContactTracker::gather(ColliderSync& colliders, std::span<const SolvedContact> solved) {
    for (Known& known : known_) known.goes_on = false;
    pairs_.clear();
    const auto side_of = [&](Collider collider, bool is_notified) {
        const ColliderSync::Source source = colliders.source_of(collider);
        return Side{source, source.actor->state().teleports, is_notified && !source.actor->state().behaviors.empty()};
    };
    const auto renew = [&](const Side& mine, const Side& theirs) {
        if (Known* known = mine.is_notified ? find({mine.source.serial, theirs.source.serial}) : nullptr)
            known->goes_on = true;
    };
    const auto add = [&](const Contact& contact, float impulse) {
        const Pair pair{&contact, side_of(contact.a, contact.a_hears), side_of(contact.b, contact.b_hears), impulse};
        if (!pair.a.is_notified && !pair.b.is_notified) return;
        renew(pair.a, pair.b);
        renew(pair.b, pair.a);
        pairs_.push_back(pair);
    };
    for (const Contact& contact : colliders.world.step()) {
        if (contact.phase != ContactPhase::exit) add(contact, 0);
    }
    for (const auto& [contact, impulse] : solved) add(contact, impulse);

    has_solver_ |= !solved.empty();
    if (!has_solver_ || !ContactList::has_reader) return;
    solved_.clear();
    for (const SolvedContact& each : solved) solved_.push_back(each.contact);
    SolverLink::list_contacts(colliders.world, solved_);
}

void ContactTracker::notify_exits() {
    for (Known& known : known_) {
        if (known.goes_on) continue;
        ActorSlot& actor = *ActorSlot::of(known.collision.mine.actor());
        if (actor.is_destroyed()) continue;
        // One that is paused or disabled is notified when it runs again.
        known.goes_on = !actor.is_running();
        if (!known.goes_on) actor.notify([&](Behavior& each) { each.on_collision_exit(known.collision); });
    }
    std::erase_if(known_, [](const Known& known) { return !known.goes_on; });
    sorted_ = known_.size();
}

void ContactTracker::notify(const Contact& contact, const Side& mine, const Side& theirs, float impulse) {
    ActorSlot& actor = *mine.source.actor;
    if (!actor.is_running()) return;
    const Key key{mine.source.serial, theirs.source.serial};
    Known* known = find(key);
    const auto callback = known != nullptr ? &Behavior::on_collision_stay : &Behavior::on_collision_enter;
    if (known == nullptr) {
        ActorSlot& other = *theirs.source.actor;
        known = &known_.emplace_back(Known{key, {actor.hitbox(key.first), other.hitbox(key.second), other.handle()}});
    }
    Collision& collision = known->collision;
    collision.normal = contact.normal;
    collision.depth = contact.depth;
    collision.point = contact.point;
    collision.tile = contact.tile;
    collision.impulse = impulse;
    actor.notify([&](Behavior& each) { (each.*callback)(collision); });
}

void ContactTracker::transfer(ContactTracker& destination, const SceneState& its_scene) {
    std::erase_if(known_, [&](const Known& known) {
        const bool has_moved = ActorSlot::of(known.collision.mine.actor())->scene == &its_scene;
        if (has_moved) destination.known_.push_back(known);
        return has_moved;
    });
    sorted_ = 0;
}

}  // namespace parlor::detail
