#include "rocks/world.hpp"
#include "support/support.hpp"

namespace rocks {
namespace {

using parlor::Random;

/// A wave in progress, with a bare ship that points up from the middle, and one still rock far away.
class Rules : public testing::Test {
protected:
    Rules() {
        world.wave_countdown = 0;
        world.ship->power_left = {};
        world.rocks = {{.body = {{20, 20}}, .kind = 2}};
    }

    void play(float seconds, const Controls& controls = {}) {
        for (int tick = 0; tick < std::max(seconds * 60, 1.0f); ++tick) world.update(controls, 1 / 60.0f);
    }

    void shoot_rock_ahead(int kind) {
        world.rocks.push_back({.body = {{160, 55}}, .kind = kind});
        play(0, {.fire = true});
        play(0.25f);
    }

    World world{Random(1)};
};

TEST_F(Rules, AShotSplitsARockAndScores) {
    shoot_rock_ahead(0);
    EXPECT_EQ(world.score, 20);
    ASSERT_EQ(world.rocks.size(), 3u);
    EXPECT_EQ(world.rocks[1].kind, 1);
    EXPECT_EQ(world.rocks[2].kind, 1);
    EXPECT_TRUE(world.shots.empty());
}

TEST_F(Rules, QuickHitsRaiseTheMultiplierUntilTheStreakLapses) {
    for (int hit = 0; hit < 6; ++hit) shoot_rock_ahead(2);
    EXPECT_EQ(world.score, 5 * 100 + 200);
    play(streak_time);
    EXPECT_EQ(world.multiplier(), 1);
}

TEST_F(Rules, ThingsMeetAcrossTheEdges) {
    world.ship->body.position = {319, 100};
    world.rocks.push_back({.body = {{5, 100}}, .kind = 2});
    play(0);
    EXPECT_FALSE(world.ship);
    EXPECT_EQ(world.lives, 2);
}

TEST_F(Rules, ANewShipHasAShieldThatBreaksRocksAndThenEnds) {
    world.rocks.push_back({.body = world.ship->body, .kind = 2});
    play(respawn_delay + 0.1f);
    ASSERT_TRUE(world.ship);
    world.rocks.push_back({.body = world.ship->body, .kind = 2});
    play(spawn_shield_time);
    EXPECT_EQ(world.lives, 2);
    EXPECT_EQ(world.rocks.size(), 1u);
    EXPECT_FALSE(world.ship->has(Power::shield));
}

TEST_F(Rules, ClearingTheFieldBringsALargerWaveAwayFromTheShip) {
    world.rocks.clear();
    while (world.rocks.empty()) play(0);
    EXPECT_EQ(world.wave, 2);
    EXPECT_EQ(world.rocks.size(), 4u);
    for (const Rock& rock : world.rocks) EXPECT_FALSE(rock.body.is_within(safe_distance, world.ship->body));
}

TEST_F(Rules, APickupGivesItsPowerForATime) {
    world.pickups.push_back({.body = world.ship->body, .power = Power::spread});
    play(0);
    play(0, {.fire = true});
    EXPECT_EQ(world.shots.size(), 3u);
    play(power_time);
    play(0, {.fire = true});
    EXPECT_EQ(world.shots.size(), 1u);
}

TEST_F(Rules, ASaucerShootsAtTheShipAndDropsAPickup) {
    world.wave = 20;
    world.saucer = Saucer{.body = {{120, 90}}, .reload = 0};
    play(1);
    EXPECT_EQ(world.lives, 2);
    world.shots.push_back({world.saucer->body, 1});
    play(0);
    EXPECT_FALSE(world.saucer);
    EXPECT_EQ(world.score, saucer_points);
    EXPECT_EQ(world.pickups.size(), 1u);
}

TEST_F(Rules, PointsWinALife) {
    world.score = extra_life_score - 1;
    shoot_rock_ahead(2);
    EXPECT_EQ(world.lives, 4);
}

}  // namespace
}  // namespace rocks
