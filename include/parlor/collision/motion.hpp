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

/// How a game sees its world.
enum class MoveView {
    side_on,   ///< Down the screen is down: there are floors, slopes and ceilings.
    top_down,  ///< Everything is a wall.
};

struct MoveOptions {
    MoveView view = MoveView::side_on;
    bool drop_through = false;            ///< Falls through one-way platforms. One tick of it is enough.
    float max_slope = math::radians(50);  ///< Side-on: anything steeper is a wall. At most 85 degrees.
    float step_height = 0;                ///< Side-on: a walking body goes up and down steps as high as this.
    float corner_slip = 4;                ///< Top-down: a body that catches a corner by this much slips round it.
    float mass = 0;  ///< What an actor weighs on rigid bodies, and pushes them with. 0 is twice its collider's area.
};

/// What a body remembers between moves. Keep one for each body, and set it to `{}` after teleporting the body.
struct Footing {
    bool on_ground = false;
    Vec2 normal{};      ///< Of the ground.
    Collider ground{};  ///< What it stands on, and is carried by.
    TileRef tile{};     ///< The tile that it stands on, if any.

private:
    friend detail::Mover;

    Vec2 ground_position_{};
    Vec2 ground_point_{};  ///< Where the body stands, relative to the ground's position.
    float ground_rotation_ = 0;
    std::uint32_t ground_teleports_ = 0;
    Collider dropped_from_{};
    float dt_ = 0;  ///< Of the last move that took any time.
};

/// What came of a move.
struct Motion {
    static constexpr std::size_t max_touches = 8;

    Vec2 position{};
    Vec2 velocity{};  ///< What was given, less what went into walls, floors and ceilings.
    Vec2 carried{};   ///< How far its platform took it.
    bool on_ground = false;
    bool landed = false;  ///< It is on the ground, and was not before.
    bool on_wall = false;
    bool on_ceiling = false;
    bool crushed = false;            ///< It is inside a solid, and there is no room to push it out.
    Vec2 wall_normal{};              ///< Of the last wall that it ran into.
    std::uint32_t flags = 0;         ///< Of all the tiles that it ran into, stood on or passed through.
    std::uint32_t inside_flags = 0;  ///< Of the tiles that it overlaps now.

    /// The solids that it ran into, stood on or was pushed by, in that move's order.
    std::span<const Hit> touches() const { return {touches_.data(), touch_count_}; }

private:
    friend detail::Mover;

    std::array<Hit, max_touches> touches_{};
    std::size_t touch_count_ = 0;
};

}  // namespace parlor
