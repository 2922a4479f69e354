#include "parlor/testing.hpp"
#include "rocks/play.hpp"
#include "rocks/ship.hpp"
#include "support/support.hpp"

namespace rocks {
namespace {

using namespace parlor;

/// A wave in progress, with a bare ship that points up from the middle, and one still rock far away.
class Rules : public ::testing::Test {
protected:
    Rules() {
        test.press("confirm");
        world = game.find<Play>();
        wait(wave_break + 0.1f);
        clear_rocks();
        add_rock({40, 150}, 2);
        ship()->power_left = {};
        wait(0);
    }

    void wait(float seconds) { test.step(std::max(static_cast<int>(seconds * 60), 1)); }
    void clear_rocks() {
        world->each("rock", [](const Actor& rock) { rock.destroy(); });
    }
    void add_rock(Vec2 position, int kind) { world->spawn<Rock>({.position = position}, kind); }
    Ship* ship() const { return world->find("ship") ? world->find("ship").get<Ship>() : nullptr; }

    void shoot_rock_ahead(int kind) {
        add_rock({160, 55}, kind);
        test.press("action");
        wait(0.25f);
    }

    Rocks game;
    parlor::testing::Playtest test{Rocks::config(), game};
    Play* world = nullptr;
};

TEST_F(Rules, AShotSplitsARockAndScores) {
    shoot_rock_ahead(0);
    EXPECT_EQ(world->score, 20);
    const std::vector<Actor> rocks = world->tagged("rock");
    ASSERT_EQ(rocks.size(), 3u);
    EXPECT_EQ(rocks[1].get<Rock>()->kind(), 1);
    EXPECT_EQ(rocks[2].get<Rock>()->kind(), 1);
    EXPECT_EQ(world->count("shot"), 0);
}

TEST_F(Rules, QuickHitsRaiseTheMultiplierUntilTheStreakLapses) {
    for (int hit = 0; hit < 6; ++hit) shoot_rock_ahead(2);
    EXPECT_EQ(world->score, 5 * 100 + 200);
    wait(streak_time);
    EXPECT_EQ(world->multiplier(), 1);
}

TEST_F(Rules, ThingsMeetAcrossTheEdges) {
    const std::pair<Vec2, Vec2> places[]{{{319, 100}, {5, 100}}, {{22, 100}, {26, 100}}, {{22, 26}, {26, 22}}};
    world->pilots[0].lives = 9;
    for (const auto& [mine, theirs] : places) {
        ASSERT_TRUE(test.step_until([&] { return ship() != nullptr; }, 200));
        ship()->power_left = {};
        ship()->teleport(mine);
        add_rock(theirs, 2);
        wait(0);
        EXPECT_FALSE(ship());
    }
    EXPECT_EQ(world->pilots[0].lives, 6);
    EXPECT_EQ(world->score, 300) << "twins do not hit twice";
}

TEST_F(Rules, ANewShipHasAShieldThatBreaksRocksAndThenEnds) {
    add_rock(ship()->position(), 2);
    wait(respawn_delay + 0.1f);
    ASSERT_TRUE(ship());
    add_rock(ship()->position(), 2);
    wait(spawn_shield_time);
    EXPECT_EQ(world->pilots[0].lives, 2);
    EXPECT_EQ(world->count("rock"), 1);
    EXPECT_FALSE(ship()->has(Power::shield));
}

TEST_F(Rules, ClearingTheFieldBringsALargerWaveAwayFromTheShip) {
    clear_rocks();
    ASSERT_TRUE(test.step_until([&] { return world->count("rock") > 0; }, 200));
    EXPECT_EQ(world->wave, 2);
    EXPECT_EQ(world->count("rock"), 4);
    for (const Actor& rock : world->tagged("rock")) {
        EXPECT_GE(wrapped_offset(rock.position(), ship()->position()).length(), safe_distance);
    }
}

TEST_F(Rules, APickupGivesItsPowerForATime) {
    world->spawn<Pickup>({.position = ship()->position()}, Power::spread);
    wait(0);
    test.press("action");
    EXPECT_EQ(world->count("shot"), 3);
    wait(power_time);
    test.press("action");
    EXPECT_EQ(world->count("shot"), 1);
}

TEST_F(Rules, ASaucerShootsAtTheShipAndDropsAPickup) {
    const Actor saucer = world->spawn<Saucer>({.position = {120, 90}}, 20);
    wait(saucer_reload_time + 1);
    EXPECT_EQ(world->pilots[0].lives, 2);
    Shot::fire(*world, saucer.position(), {}, world->pilots[0].id);
    wait(0);
    EXPECT_FALSE(saucer);
    EXPECT_EQ(world->score, saucer_points);
    EXPECT_EQ(world->count("pickup"), 1);
}

TEST_F(Rules, FromTheSecondWaveASaucerCrossesTheField) {
    world->wave = 2;
    ship()->destroy();
    ASSERT_TRUE(test.step_until([&] { return world->find("saucer").alive(); }, 60 * 15));
    wait(5);
    EXPECT_TRUE(world->find("saucer"));
    wait(5);
    EXPECT_FALSE(world->find("saucer"));
}

TEST_F(Rules, PointsWinALife) {
    world->pilots[0].score = extra_life_score - 1;
    shoot_rock_ahead(2);
    EXPECT_EQ(world->pilots[0].lives, 4);
}

}  // namespace
}  // namespace rocks
