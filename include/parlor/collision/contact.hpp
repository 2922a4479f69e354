#pragma once

#include <cstdint>

#include "parlor/collision/collider.hpp"
#include "parlor/collision/tile_source.hpp"

namespace parlor {

enum class ContactPhase : std::uint8_t {
    enter,  ///< They met in this tick.
    stay,   ///< They met in the last tick too.
    exit,   ///< They met in the last tick, but not in this. Either may have been removed; the figures are the old ones.
};

/// Two colliders that overlap, or that met on a fast one's way.
struct Contact {
    Collider a{};
    Collider b{};
    std::uint64_t owner_a = 0;
    std::uint64_t owner_b = 0;
    Vec2 normal{};    ///< A unit vector, from `b` toward `a`.
    float depth = 0;  ///< Moving `a` this far along `normal` parts them, on the side that a fast one came from.
    float time = 1;   ///< The fraction of a fast collider's way at which they met; 1 if neither was swept.
    Vec2 point{};     ///< Where they met, near enough for sparks.
    TileRef tile{};   ///< If one is a grid of tiles: the first that a fast collider met, or else the deepest.
    ContactPhase phase = ContactPhase::enter;
    bool a_hears = false;  ///< `a` collides with a group that `b` is in. One of these two is always set.
    bool b_hears = false;

    /// The same contact as `b` sees it.
    constexpr Contact swapped() const {
        return {b, a, owner_b, owner_a, -normal, depth, time, point, tile, phase, b_hears, a_hears};
    }
};

/// What a query may find.
struct QueryOptions {
    std::uint32_t mask = all_groups;  ///< Only members of these groups.
    bool solid_only = false;          ///< No triggers.
    std::uint64_t ignore_owner = 0;   ///< Nothing of this owner's; 0 is nobody.
    std::uint32_t tile_flags = 0;     ///< Open tiles are found too, if they have any of these flags.
};

/// What a query found, or what a body ran into.
struct Hit {
    Collider collider{};
    std::uint64_t owner = 0;
    Vec2 normal{};    ///< A unit vector, out of what was found.
    float depth = 0;  ///< For points and areas: how far to move along `normal` to be clear of it.
    Vec2 point{};
    float distance = 0;  ///< For rays and casts: how far they went. 0 if they started inside.
    TileRef tile{};
};

}  // namespace parlor
