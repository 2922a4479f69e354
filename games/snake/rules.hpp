// The numbers and colours of the game. Its world has +y up, with the origin at the bottom left.
#pragma once

#include <parlor/parlor.hpp>

namespace snake {

using parlor::Color, parlor::Vec2, parlor::Vec2i;

inline constexpr float cell = 10;
/// In cells. The hedge runs round it, and the score is above that.
inline constexpr parlor::Recti lawn{1, 1, 30, 14};

inline constexpr int starting_length = 4;
inline constexpr int slowest_step = 9;  ///< In ticks.
inline constexpr int fastest_step = 4;
inline constexpr int meals_per_speed = 5;
inline constexpr int meals_per_stone = 3;

/// These show only when the garden is tilted.
inline constexpr float snake_height = 6;
inline constexpr float hedge_height = 8;
inline constexpr float full_tilt = 0.62f;

namespace group {
enum : std::uint32_t { head = 1, food = 2, hazard = 4 };
}

inline constexpr Color ink = Color::hex("14231c");
inline constexpr Color grass = Color::hex("3f7d45");
inline constexpr Color mown_grass = Color::hex("47884c");
inline constexpr Color hedge = Color::hex("24503a");
inline constexpr Color stone = Color::hex("a7adb3");
inline constexpr Color gold = Color::hex("ffd95a");
inline constexpr Color amber = Color::hex("f2a93b");
inline constexpr Color red = Color::hex("e8434f");
inline constexpr Color cream = Color::hex("fff6e0");

inline parlor::Config config() {
    return {.title = "Snake", .id = "snake", .version = "1.0", .y_axis = parlor::YAxis::up, .background = ink};
}

inline Vec2 center_of(Vec2i place) { return (place + Vec2{0.5f, 0.5f}) * cell; }

}  // namespace snake
