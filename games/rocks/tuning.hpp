// The numbers that decide how the game feels. Lengths are pixels, and times are seconds.
#pragma once

#include <array>
#include <parlor/core.hpp>

namespace rocks {

/// What leaves by one edge comes back by the opposite one.
inline constexpr parlor::Size field{320, 180};

namespace group {
enum : std::uint32_t { rock = 1, ship = 2, saucer = 4, pickup = 8 };
}

enum class Power { spread, rapid, shield };
inline constexpr std::array all_powers{Power::spread, Power::rapid, Power::shield};

inline constexpr int most_ships = 8;
inline constexpr int starting_lives = 3;
inline constexpr int extra_life_score = 20000;
inline constexpr float wave_break = 2.2f;
inline constexpr float respawn_delay = 1.6f;

/// A party's ships start on a circle, facing out.
inline constexpr float start_circle = 34;
inline constexpr float ship_radius = 4;
inline constexpr float turn_speed = 4.2f;
inline constexpr float thrust = 170;
inline constexpr float drag = 0.55f;
inline constexpr float brake_drag = 4;
inline constexpr float top_speed = 130;
inline constexpr float spawn_shield_time = 3;
inline constexpr float shield_radius = 10;

inline constexpr float shot_speed = 210;
inline constexpr float shot_life = 0.62f;
inline constexpr float shot_radius = 1.5f;
inline constexpr float reload_time = 0.22f;
inline constexpr float rapid_reload_time = 0.09f;
inline constexpr float spread_angle = 0.2f;

/// Hits that follow within this time make a streak, and each few of those raise the score's multiplier.
inline constexpr float streak_time = 1.8f;
inline constexpr int hits_per_multiplier = 5;
inline constexpr int top_multiplier = 5;

struct RockKind {
    float radius;
    float speed;
    int points;
    float trauma;
};
/// Each breaks into two of the next.
inline constexpr std::array rock_kinds{RockKind{15, 15, 20, 0.45f}, RockKind{9, 26, 50, 0.3f},
                                       RockKind{5, 38, 100, 0.2f}};
inline constexpr int rock_shapes = 3;
inline constexpr int most_rocks_in_wave = 9;
inline constexpr float speed_gain_per_wave = 0.07f;
/// New rocks appear at least this far from a lone ship.
inline constexpr float safe_distance = 75;

inline constexpr int first_saucer_wave = 2;
inline constexpr float saucer_interval = 14;
inline constexpr float saucer_radius = 7;
inline constexpr float saucer_speed = 38;
inline constexpr float saucer_reload_time = 1.5f;
inline constexpr float saucer_shot_speed = 72;
inline constexpr float saucer_shot_life = 2.2f;
inline constexpr int saucer_points = 500;

inline constexpr float pickup_chance = 0.07f;
inline constexpr float pickup_radius = 8;
inline constexpr float pickup_life = 10;
inline constexpr float power_time = 9;
/// A power or a pickup blinks for this long before it ends.
inline constexpr float warning_time = 1.5f;

}  // namespace rocks
