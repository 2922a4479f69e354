#pragma once

#include <cstdint>

#include "parlor/collision/collider.hpp"
#include "parlor/collision/tile_source.hpp"

namespace parlor {

/// Whether a contact has begun, continues or has ended.
enum class ContactPhase : std::uint8_t {
    enter,  ///< The colliders met in this tick, and not in the last.
    stay,   ///< The colliders met in this tick, and in the last one too.
    /// The colliders met in the last tick, but not in this one. Either may have been removed, and the contact's values
    /// are those of the last tick.
    exit,
};

/// Two colliders that overlap, or that met during a fast collider's sweep.
struct Contact {
    Collider a{};               ///< One of the colliders. In a contact from `step`, it has the lower index.
    Collider b{};               ///< The other collider.
    std::uint64_t owner_a = 0;  ///< The `owner` in the options of `a`.
    std::uint64_t owner_b = 0;  ///< The `owner` in the options of `b`.
    Vec2 normal{};              ///< A unit vector that points from `b` toward `a`.
    /// How far `a` must move along `normal` to separate the two, on the side from which a fast collider came.
    float depth = 0;
    float time = 1;  ///< The time of impact, as a fraction of a fast collider's sweep. It is 1 if neither was swept.
    Vec2 point{};    ///< The approximate point at which the two met, for effects such as sparks.
    TileRef tile{};  ///< With a grid of tiles: the first tile that a fast collider met, or else the deepest.
    ContactPhase phase = ContactPhase::enter;
    bool a_hears = false;  ///< Whether `a` detects `b`, because it collides with one of the groups of `b`.
    bool b_hears = false;  ///< Whether `b` detects `a`. At least one of `a_hears` and `b_hears` is always true.

    /// Returns the same contact as `b` sees it.
    constexpr Contact swapped() const {
        return {b, a, owner_b, owner_a, -normal, depth, time, point, tile, phase, b_hears, a_hears};
    }
};

/// Filters what a raycast or another query can find.
struct QueryOptions {
    std::uint32_t mask = all_groups;  ///< The query finds only members of these groups.
    bool solid_only = false;          ///< Leaves out triggers.
    std::uint64_t ignore_owner = 0;   ///< Leaves out the colliders of this owner. 0 leaves out none.
    std::uint32_t tile_flags = 0;     ///< Also finds tiles that are not solid, if they have any of these flags.
};

/// What a query found, or what a character ran into.
struct Hit {
    Collider collider{};
    std::uint64_t owner = 0;  ///< The `owner` in the collider's options.
    Vec2 normal{};            ///< A unit vector that points out of the collider.
    float depth = 0;          ///< For a point or an area: how far it must move along `normal` to be clear.
    Vec2 point{};             ///< The point of the hit, in world coordinates.
    float distance = 0;       ///< For a ray or a shape cast: how far it went. It is 0 if it started inside.
    TileRef tile{};           ///< The tile that was hit, if the collider is a grid of tiles.
};

}  // namespace parlor
