// The rules of the game. Nothing here draws.
#pragma once

#include <optional>
#include <parlor/core.hpp>
#include <vector>

#include "tuning.hpp"

namespace rocks {

using parlor::Vec2;

/// The shortest way from one point to another, which may be across an edge of the field.
Vec2 wrapped_offset(Vec2 from, Vec2 to);

struct Body {
    Vec2 position{};
    Vec2 velocity{};

    void move(float dt);
    bool is_within(float reach, const Body& other) const;
};

enum class Power { spread, rapid, shield };
inline constexpr std::array all_powers{Power::spread, Power::rapid, Power::shield};

struct Ship {
    Body body{field.center()};
    float heading = -parlor::math::pi / 2;
    float reload = 0;
    bool is_thrusting = false;
    std::array<float, all_powers.size()> power_left{0, 0, spawn_shield_time};

    float time_left(Power power) const { return power_left[static_cast<std::size_t>(power)]; }
    bool has(Power power) const { return time_left(power) > 0; }
};

struct Rock {
    Body body{};
    int kind = 0;  ///< Into `rock_kinds`.
    int shape = 0;
    float angle = 0;
    float spin = 0;
};

struct Shot {
    Body body{};
    float life = 0;
    bool is_hostile = false;
};

struct Saucer {
    Body body{};
    float age = 0;
    float reload = saucer_reload_time;
};

struct Pickup {
    Body body{};
    Power power = Power::spread;
    float life = pickup_life;
};

struct Controls {
    float turn = 0;  ///< From -1, anticlockwise, to 1.
    bool thrust = false;
    bool brake = false;
    bool fire = false;
};

/// Something that happened during the last tick, for the effects to show.
struct News {
    enum class Kind { rock_broken, saucer_broken, ship_lost, power_taken, life_won };

    Kind kind{};
    Body body{};
    int points = 0;
    int rock_kind = 0;
    Power power{};
};

class World {
public:
    /// Rocks alone, to drift behind the title.
    static World scenery(parlor::Random stream);

    explicit World(parlor::Random stream) : random_(stream) {}

    void update(const Controls& controls, float dt);

    bool is_over() const { return lives == 0; }
    int multiplier() const;

    std::optional<Ship> ship = Ship{};
    std::optional<Saucer> saucer;
    std::vector<Rock> rocks;
    std::vector<Shot> shots;
    std::vector<Pickup> pickups;
    std::vector<News> news;

    int score = 0;
    int lives = starting_lives;  ///< The ship in play included.
    int wave = 1;
    float wave_countdown = wave_break;  ///< Above 0 while the wave's rocks are still to come.
    float streak_left = 0;

private:
    void steer(const Controls& controls, float dt);
    void fly_saucer(float dt);
    void move_the_rest(float dt);
    void resolve_shots();
    void resolve_ship();
    void keep_schedule(float dt);

    void add_wave();
    void add_rock(int kind, Vec2 position, float direction);
    void break_rock(std::size_t index, Vec2 blow, bool is_earned);
    void break_saucer();
    void lose_ship();
    void drop_pickup(Vec2 position);
    int earn(int points);

    parlor::Random random_;
    int streak_ = 0;
    float respawn_countdown_ = 0;
    float saucer_countdown_ = saucer_interval / 2;
};

}  // namespace rocks
