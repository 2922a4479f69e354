// The parts that only some actors have. Each takes memory only once an actor uses it, and is no component of the ECS,
// so it never changes the order in which a game's queries visit entities. To add one, derive it from ActorPart.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/simulation/watches.hpp"
#include "parlor/scene/behavior.hpp"
#include "scene/collision/collider_list.hpp"

namespace parlor::detail {

struct Listener;

struct ActorPart {
    virtual ~ActorPart() = default;

    const void* kind = nullptr;  ///< The address of `part_kind` for the derived class.
};

template <typename Part>
inline constexpr char part_kind = 0;

struct CollidersPart final : ActorPart {
    ColliderList colliders;
};

/// The state of an actor that moves by `move_and_slide`.
struct CharacterPart final : ActorPart {
    /// What platforms did to the actor after its own move, which its next Motion reports.
    struct LateMotion {
        Vec2 carried{};
        std::uint32_t flags = 0;
        bool landed = false;
    };

    Footing footing;
    MoveOptions options;  ///< Those of its last move.
    LateMotion late_motion;
};

struct ListenersPart final : ActorPart {
    std::vector<std::shared_ptr<Listener>> listeners;
};

struct WatchesPart final : ActorPart {
    Watches watches;
};

/// The hidden scenes that a persistent actor has left, and can go back to.
struct HomesPart final : ActorPart {
    std::vector<std::uint64_t> scene_serials;  ///< The latest is last.
};

/// The velocity of an actor whose Velocity component a game has removed.
struct SpareVelocityPart final : ActorPart {
    Velocity velocity;
};

/// Addresses that stand for the fields of an actor's pose, which moves in memory, so that its tweens can take over from
/// each other.
struct PoseTargetsPart final : ActorPart {
    char position = 0;
    char rotation = 0;
    char scale = 0;
};

}  // namespace parlor::detail
