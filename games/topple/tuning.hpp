// The numbers that make the game feel as it does. Lengths are in world units, and times in seconds.
// The sea's surface is at y = 0, and +y is down.
#pragma once

#include <cstdint>
#include <parlor/core.hpp>

namespace topple {

inline constexpr parlor::Size canvas{1280, 720};
/// Where the sea's surface is on the canvas, at any zoom.
inline constexpr float horizon = 600;

inline constexpr int fewest_towers = 2;
inline constexpr int most_towers = 4;
inline constexpr float lane_width = 310;
inline constexpr float gravity = 700;

/// The plank that a tower stands on.
inline constexpr parlor::Vec2 deck_size{176, 16};
inline constexpr float deck_height = 105;
inline constexpr float deck_mass = 30000;

/// Pieces are drawn on a grid of this size.
inline constexpr float cell = 25;
inline constexpr float friction = 0.9f;

inline constexpr float balloon_speed = 230;
/// How far a balloon may go from the middle of its lane.
inline constexpr float balloon_range = 105;
/// How far above its tower a balloon holds the middle of its piece.
inline constexpr float drop_height = 72;
inline constexpr float reload_time = 0.75f;
/// A piece drops by itself after the first of these times. That falls to the second, over `time_to_full_pace`.
inline constexpr float longest_hold = 5;
inline constexpr float shortest_hold = 1.3f;
inline constexpr float time_to_full_pace = 80;

inline constexpr int starting_hearts = 3;
/// After a lost heart, further pieces fall in for free for so long.
inline constexpr float grace_time = 3;

inline constexpr int drops_for_a_trick = 5;
/// A player who is out gets a trick this often.
inline constexpr float revenge_time = 10;

/// The collision groups.
namespace group {
inline constexpr std::uint32_t tower = 1;  ///< Pieces and decks.
inline constexpr std::uint32_t ball = 2;
}  // namespace group

/// The drawing layers, from the back.
namespace layer {
enum : int { platforms, balloons, pieces, effects, sea };
}

}  // namespace topple
