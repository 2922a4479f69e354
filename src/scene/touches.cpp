#include "scene/touches.hpp"

#include <algorithm>

namespace parlor::detail {

void Touches::update(Colliders& colliders) {
    if (sorted_ < known_.size()) std::ranges::sort(known_, {}, &Touch::key);
    sorted_ = known_.size();
    gather(colliders);
    tell_exits();
    for (const auto& [contact, a, b] : pairs_) {
        const bool still_holds = colliders.world.alive(contact->a) && colliders.world.alive(contact->b) &&
                                 a.teleports == a.source.node->teleports && b.teleports == b.source.node->teleports;
        if (!still_holds) continue;
        // Both sides hear, even if the first destroys or teleports itself.
        if (a.hears) tell(*contact, a, b);
        if (b.hears) tell(contact->swapped(), b, a);
    }
}

Touches::Touch* Touches::find(Key key) {
    const auto end = known_.begin() + static_cast<std::ptrdiff_t>(sorted_);
    const auto found = std::ranges::lower_bound(known_.begin(), end, key, {}, &Touch::key);
    return found != end && found->key == key ? &*found : nullptr;
}

void Touches::gather(Colliders& colliders) {
    for (Touch& touch : known_) touch.goes_on = false;
    pairs_.clear();
    const auto side_of = [&](Collider collider, bool hears) {
        const Colliders::Source source = colliders.source_of(collider);
        return Side{source, source.node->teleports, hears && !source.node->behaviors.empty()};
    };
    const auto renew = [&](const Side& mine, const Side& theirs) {
        if (Touch* touch = mine.hears ? find({mine.source.serial, theirs.source.serial}) : nullptr)
            touch->goes_on = true;
    };
    for (const Contact& contact : colliders.world.step()) {
        if (contact.phase == ContactPhase::exit) continue;
        const Pair pair{&contact, side_of(contact.a, contact.a_hears), side_of(contact.b, contact.b_hears)};
        if (!pair.a.hears && !pair.b.hears) continue;
        renew(pair.a, pair.b);
        renew(pair.b, pair.a);
        pairs_.push_back(pair);
    }
}

void Touches::tell_exits() {
    for (Touch& touch : known_) {
        if (touch.goes_on) continue;
        Node& node = *Node::of(touch.collision.mine.actor());
        if (node.is_destroyed) continue;
        // One that is paused or disabled hears when it runs again.
        touch.goes_on = !node.is_running();
        if (!touch.goes_on) node.tell([&](AttachedBehavior& each) { each.object->on_collision_exit(touch.collision); });
    }
    std::erase_if(known_, [](const Touch& touch) { return !touch.goes_on; });
    sorted_ = known_.size();
}

void Touches::tell(const Contact& contact, const Side& mine, const Side& theirs) {
    Node& node = *mine.source.node;
    if (!node.is_running()) return;
    const Key key{mine.source.serial, theirs.source.serial};
    Touch* touch = find(key);
    const auto callback = touch != nullptr ? &Behavior::on_collision_stay : &Behavior::on_collision_enter;
    if (touch == nullptr) {
        Node& other = *theirs.source.node;
        touch = &known_.emplace_back(Touch{key, {node.hitbox(key.first), other.hitbox(key.second), other.actor()}});
    }
    Collision& collision = touch->collision;
    collision.normal = contact.normal;
    collision.depth = contact.depth;
    collision.point = contact.point;
    collision.tile = contact.tile;
    node.tell([&](AttachedBehavior& each) { (*each.object.*callback)(collision); });
}

void Touches::transfer(Touches& destination, const SceneState& its_scene) {
    std::erase_if(known_, [&](const Touch& touch) {
        const bool has_moved = Node::of(touch.collision.mine.actor())->scene == &its_scene;
        if (has_moved) destination.known_.push_back(touch);
        return has_moved;
    });
    sorted_ = 0;
}

}  // namespace parlor::detail
