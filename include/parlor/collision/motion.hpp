#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "parlor/collision/contact.hpp"
#include "parlor/core/math.hpp"

namespace parlor {

namespace detail {
class Mover;
}

/// The point of view of a game, which decides whether a character has floors.
enum class MoveView {
    side_on,   ///< A platformer's view: there are floors, slopes and ceilings, and down the screen is down.
    top_down,  ///< A view from above, in which every solid is a wall.
};

/// The options of `move_and_slide`, the kinematic character controller.
struct MoveOptions {
    MoveView view = MoveView::side_on;
    bool drop_through = false;  ///< Lets the character fall through one-way platforms. One tick of it is enough.
    /// In a side-on view, the steepest ground, in radians. Anything steeper is a wall. It is at most 85 degrees.
    float max_slope = math::radians(50);
    float step_height = 0;  ///< In a side-on view, the highest step that a walking character goes up or down.
    /// In a top-down view, a character that catches a corner by up to this much slips round it.
    float corner_slip = 4;
    /// The mass with which an actor weighs on rigid bodies and pushes them. 0 means twice its collider's area.
    float mass = 0;
};

/// What a character remembers between moves. Store one for each character, and set it to `{}` after a teleport.
struct Footing {
    bool on_ground = false;
    Vec2 normal{};      ///< The ground's normal.
    Collider ground{};  ///< The collider that the character stands on, and is carried by.
    TileRef tile{};     ///< The tile that the character stands on, if any.

private:
    friend detail::Mover;

    Vec2 ground_position_{};
    Vec2 ground_point_{};  ///< Where the body stands, relative to the ground's position.
    float ground_rotation_ = 0;
    std::uint32_t ground_teleports_ = 0;
    Collider dropped_from_{};
    float dt_ = 0;  ///< The `dt` of the last move that took any time.
};

/// The result of `move_and_slide`.
struct Motion {
    static constexpr std::size_t max_touches = 8;  ///< The most hits that `touches()` lists.

    Vec2 position{};          ///< Where the character ended.
    Vec2 velocity{};          ///< The given velocity, without the part that went into walls, floors and ceilings.
    Vec2 carried{};           ///< How far a moving platform took the character.
    bool on_ground = false;   ///< Whether the character stands on the ground.
    bool landed = false;      ///< Whether the character is on the ground, and was not before this move.
    bool on_wall = false;     ///< Whether the character ran into a wall.
    bool on_ceiling = false;  ///< Whether the character ran into a ceiling.
    bool crushed = false;     ///< Whether the character is inside a solid, with no room to be pushed out.
    Vec2 wall_normal{};       ///< The normal of the last wall that the character ran into.
    std::uint32_t flags = 0;  ///< The flags of all the tiles that the character hit, stood on or passed through.
    std::uint32_t inside_flags = 0;  ///< The flags of the tiles that the character overlaps now.

    /// Returns the solids that the character ran into, stood on or was pushed by, in the order of the move.
    std::span<const Hit> touches() const { return {touches_.data(), touch_count_}; }

private:
    friend detail::Mover;

    std::array<Hit, max_touches> touches_{};
    std::size_t touch_count_ = 0;
};

}  // namespace parlor
