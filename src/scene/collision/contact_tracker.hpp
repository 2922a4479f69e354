#pragma once

#include <utility>
#include <vector>

#include "physics/physics_world.hpp"
#include "scene/collision/collider_sync.hpp"

namespace parlor::detail {

/// Notifies behaviours of their contacts. It keeps its own record of what each has been told, so that enters and exits
/// pair up whatever is paused, disabled, teleported or destroyed in between.
class ContactTracker {
public:
    /// Steps the collision world, and makes the calls: the exits first, and then the rest in the contacts' order.
    /// The contacts of rigid bodies, which that world leaves out, come last.
    void update(ColliderSync& colliders, std::span<const SolvedContact> solved);
    /// Hands over what is known of actors that have moved to the other's scene, which will tell them of the exits.
    void transfer(ContactTracker& destination, const SceneState& its_scene);

private:
    /// The serials of the collider that is_notified, and of the other.
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    /// A contact that one of its sides has been notified of.
    struct Known {
        Key key;
        Collision collision;
        bool goes_on = false;
    };

    struct Side {
        ColliderSync::Source source;
        std::uint32_t teleports;
        bool is_notified;
    };

    struct Pair {
        const Contact* contact;
        Side a;
        Side b;
        float impulse;
    };

    Known* find(Key key);
    void gather(ColliderSync& colliders, std::span<const SolvedContact> solved);
    void notify_exits();
    void notify(const Contact& contact, const Side& mine, const Side& theirs, float impulse);

    std::vector<Known> known_;  ///< By key, up to `sorted_`.
    std::size_t sorted_ = 0;
    std::vector<Pair> pairs_;
    std::vector<Contact> solved_;  ///< The solver's contacts, as the collision world takes them.
    bool has_solver_ = false;
};

}  // namespace parlor::detail
