#pragma once

#include <array>
#include <parlor/scene.hpp>
#include <string_view>

namespace topple {

/// A place to play a round in: what holds the decks, and the time of day.
struct Arena {
    std::string_view name;
    std::string_view hint;
    /// Gives an actor that stands in the sea the behaviour of this arena's platforms.
    void (*add_platform)(const parlor::Actor& actor);
    parlor::Color sky_top;
    parlor::Color sky_bottom;
    parlor::Color sun;
    parlor::Color cloud;
    parlor::Color sea;
    parlor::Vec2 sun_position;  ///< On the canvas.
};

/// A match goes through them in this order.
extern const std::array<Arena, 4> arenas;

}  // namespace topple
