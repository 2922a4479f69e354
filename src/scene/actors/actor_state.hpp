#pragma once

#include <cstdint>
#include <limits>

#include "scene/actors/actor_parts.hpp"
#include "scene/actors/pointer_list.hpp"

namespace parlor::detail {

/// The steps of a tick that only some actors take part in, a bit for each. An actor keeps a role once it has it.
enum Role : std::uint16_t {
    any_role = 1 << 0,  ///< Every actor has this one.
    behaves = 1 << 1,
    animates = 1 << 2,  ///< It has a drawable that overrides `update`.
    collides = 1 << 3,
    expires = 1 << 4,
    emits = 1 << 5,
    shines = 1 << 6,
    shows_tiles = 1 << 7,
    slides = 1 << 8,       ///< It has called `move_and_slide`.
    has_physics = 1 << 9,  ///< It has had a rigid body or a joint.
    has_watches = 1 << 10,
};

/// The component that makes an entity an actor. With the entity's Pose and Velocity, it is all that a plain actor has.
/// It moves in memory whenever the world changes, so keep no reference to it across a call of the game's code.
struct ActorState {
    static constexpr std::int64_t forever = std::numeric_limits<std::int64_t>::max();

    ActorSlot* slot = nullptr;  ///< Null once the entity has stopped being an actor.

    // The actor owns what these point to, and the ActorStore frees it.
    PointerList<Behavior> behaviors{};
    PointerList<Drawable> drawables{};
    PointerList<ActorPart> parts{};

    Pose previous{};  ///< The pose as this tick started.
    std::int64_t age = 0;
    std::int64_t last_age = forever;  ///< The age at which the actor expires.
    int layer = 0;
    float sort_offset = 0;
    std::uint32_t teleports = 0;
    std::uint16_t roles = any_role;

    bool is_destroyed : 1 = false;
    bool enabled : 1 = true;
    bool visible : 1 = true;
    bool on_screen : 1 = false;  ///< Only a root's counts.
    bool persistent : 1 = false;
    bool exempt : 1 = false;
    bool is_fresh : 1 = true;       ///< No tick has started since its spawning.
    bool has_advanced : 1 = false;  ///< It was running as this tick started.
    bool has_slid : 1 = false;      ///< It has called `move_and_slide` in this tick.
    bool knows_of_pause : 1 = false;
    bool leaves_with_view : 1 = false;
    bool has_been_seen : 1 = false;
    bool has_rigid_body : 1 = false;
    bool is_dynamic_body : 1 = false;  ///< The solver moves it, in place of its velocity.
};

static_assert(!is_boxed<ActorState>, "a tick goes through these as a plain array");

}  // namespace parlor::detail
