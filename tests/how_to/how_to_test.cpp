// Plays the program of each page in docs/how-to, and checks what the page says of it.
#include <map>
#include <parlor/net.hpp>
#include <parlor/parlor.hpp>
#include <parlor/testing.hpp>
#include <string>

#include "support/support.hpp"

namespace platformer {
#include "how-to/platformer.cpp"
}
namespace top_down {
#include "how-to/top-down.cpp"
}
namespace hd_action {
#include "how-to/hd-action.cpp"
}
#ifndef PARLOR_NO_PHYSICS
namespace physics_game {
#include "how-to/physics-game.cpp"
}
#endif
namespace online_game {
#include "how-to/online-game.cpp"
}

namespace parlor::test {
namespace {

template <typename First>
struct StageOf : Stage {
    StageOf() { push<First>(); }
};

template <typename First>
struct Play : StageOf<First>, parlor::testing::Playtest {
    explicit Play(const Config& config = {}) : Playtest(config, static_cast<Stage&>(*this)) { step(2); }
    First& first() { return *this->template find<First>(); }
};

/// How far above the floor the platformer's hero gets, with the button held for that long.
float jump_height(int ticks) {
    Play<platformer::Level> play;
    const Actor hero = play.first().find("hero");
    float top = hero.position().y;
    play.down("action");
    for (int tick = 0; tick < 60; ++tick) {
        if (tick == ticks) play.up("action");
        play.step();
        top = std::min(top, hero.position().y);
    }
    return 160 - top;
}

TEST(HowToPlatformer, AFullJumpClearsThreeTilesAndATapDoesNot) {
    EXPECT_GT(jump_height(60), 48);
    EXPECT_LT(jump_height(2), 32);
}

TEST(HowToPlatformer, TheHeroCanJumpJustAfterALedgeButNotLater) {
    for (const int late : {3, 8}) {
        Play<platformer::Level> play;
        const Actor hero = play.first().find("hero");
        play.down("right");
        ASSERT_TRUE(play.step_until([&] { return hero.position().y > 160.01f; }, 200));
        play.step(late);
        play.press("action");
        EXPECT_EQ(hero.velocity().y < 0, late == 3) << late;
    }
}

TEST(HowToPlatformer, APressJustBeforeLandingJumps) {
    Play<platformer::Level> play;
    const Actor hero = play.first().find("hero");
    hero.teleport({32, 100});
    ASSERT_TRUE(play.step_until([&] { return hero.position().y > 150; }, 60));
    play.hold("action", 8);
    EXPECT_LT(hero.velocity().y, -200);
}

TEST(HowToPlatformer, TheFirstCoinLiesOnAOneWayPlatform) {
    Play<platformer::Level> play;
    play.hold("right", 24);
    play.hold("action", 60);
    EXPECT_EQ(play.first().coins(), 1);
    EXPECT_NEAR(play.first().find("hero").position().y, 128, 0.01);
}

TEST(HowToTopDown, AGhostFindsItsWayToAHeroWhoStandsStill) {
    Play<top_down::Maze> play;
    const Actor hero = play.first().find("hero");
    play.step(60);
    EXPECT_TRUE(hero.alive());
    EXPECT_TRUE(play.step_until([&] { return !hero.alive(); }, 600));
}

TEST(HowToHdAction, ABulletDestroysADroneThatItWouldSkipOver) {
    Play<hd_action::Arena> play({.canvas = hd_action::canvas, .smooth = true});
    const Actor drone = play.first().spawn<hd_action::Drone>({.position = {600, 0}}).actor();
    play.hold("action", 40);
    EXPECT_FALSE(drone.alive());
    EXPECT_GE(play.first().score(), 1);
}

#ifndef PARLOR_NO_PHYSICS
TEST(HowToPhysicsGame, TheVasesStandUntilTheCannonFires) {
    Play<physics_game::Range> play({.canvas = {960, 540}, .smooth = true});
    play.step(300);
    EXPECT_EQ(play.first().count("vase"), 2);
    play.press("action");
    play.step(300);
    EXPECT_LT(play.first().count("vase"), 2);
}
#endif

TEST(HowToOnlineGame, TwoMachinesAgreeOnWhoGotTheGold) {
    using Game = StageOf<online_game::Field>;
    parlor::testing::SimulatedMatch match({}, [] { return std::make_unique<Game>(); }, 2, {.delay = 0.05, .loss = 0.1});
    const int host = match.add_machine();
    const int guest = match.add_machine();
    match.step(120);
    match.post(host, ActionEvent{.action = "right", .down = true});
    match.post(guest, ActionEvent{.action = "left", .down = true});
    match.step(150);
    for (const int machine : {host, guest}) {
        EXPECT_FALSE(match.status(machine).has_desynced);
        const auto runners = match.game<Game>(machine).find<online_game::Field>()->tagged("runner");
        ASSERT_EQ(runners.size(), 2);
        EXPECT_EQ(runners[0].get<online_game::Runner>()->score(), 1);
        EXPECT_EQ(runners[1].get<online_game::Runner>()->score(), 0);
    }
}

}  // namespace
}  // namespace parlor::test
