#pragma once

#include <utility>
#include <vector>

#include "scene/colliders.hpp"

namespace parlor::detail {

/// Tells behaviours of their contacts. It keeps its own record of what each has been told, so that enters and exits
/// pair up whatever is paused, disabled, teleported or destroyed in between.
class Touches {
public:
    /// Steps the collision world, and makes the calls: the exits first, and then the rest in the contacts' order.
    void update(Colliders& colliders);
    /// Hands over what is known of nodes that have moved to the other's scene, which will tell them of the exits.
    void transfer(Touches& destination, const SceneState& its_scene);

private:
    /// The serials of the collider that hears, and of the other.
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    struct Touch {
        Key key;
        Collision collision;
        bool goes_on = false;
    };

    struct Side {
        Colliders::Source source;
        std::uint32_t teleports;
        bool hears;
    };

    struct Pair {
        const Contact* contact;
        Side a;
        Side b;
    };

    Touch* find(Key key);
    void gather(Colliders& colliders);
    void tell_exits();
    void tell(const Contact& contact, const Side& mine, const Side& theirs);

    std::vector<Touch> known_;  ///< By key, up to `sorted_`.
    std::size_t sorted_ = 0;
    std::vector<Pair> pairs_;
};

}  // namespace parlor::detail
