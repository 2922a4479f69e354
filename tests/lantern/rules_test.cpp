#include "lantern/in_a_level.hpp"

namespace lantern {
namespace {

using namespace parlor;
using namespace parlor::test;

using Rules = InALevel;

TEST_F(Rules, AHeldJumpClearsThreeTilesAndATapDoesNot) {
    enter("wood");
    const auto height_after_holding = [&](int ticks) {
        const float ground = hero().position().y;
        float top = ground;
        play.down("jump");
        for (int tick = 0; tick < 60; ++tick) {
            if (tick == ticks) play.up("jump");
            play.step();
            top = std::min(top, hero().position().y);
        }
        return ground - top;
    };
    EXPECT_NEAR(height_after_holding(40), 315.0f * 315 / (2 * 900), 3);
    EXPECT_LT(height_after_holding(2), 32);
}

TEST_F(Rules, AJumpStillCountsForSixTicksOffALedge) {
    const auto jumps_after = [&](int ticks_in_the_air) {
        enter("wood", {28, 9});
        play.set_axis("run", {1, 0});
        EXPECT_TRUE(play.step_until([&] { return !hero().is_on_ground(); }, 60));
        play.set_axis("run", {});
        play.step(ticks_in_the_air - 1);
        play.press("jump");
        return hero().velocity().y < 0;
    };
    EXPECT_TRUE(jumps_after(1));
    EXPECT_TRUE(jumps_after(6));
    EXPECT_FALSE(jumps_after(7));
}

TEST_F(Rules, AJumpPressedUpToSixTicksEarlyWaitsForTheGround) {
    const auto start_falling = [&] {
        enter("wood");
        hero().teleport(hero().position() - Vec2{0, 80});
        play.step();
    };
    start_falling();
    int fall_ticks = 0;
    for (; !hero().is_on_ground(); ++fall_ticks) play.step();

    const auto jumps_when_early_by = [&](int ticks) {
        start_falling();
        play.step(fall_ticks - ticks);
        play.press("jump");
        play.step(ticks);
        return hero().velocity().y < 0;
    };
    EXPECT_TRUE(jumps_when_early_by(6));
    EXPECT_FALSE(jumps_when_early_by(7));
}

TEST_F(Rules, MoonstonesHoldALitLanternAndNotAnEmptyOne) {
    enter("wood", {83, 11});
    hero().teleport(cell({93, 11}) - Vec2{0, 8});
    play.step(90);
    play.hold("drop", 10);
    EXPECT_EQ(hero().position().y, 11 * 16);
    hero().flame().add_oil(-1);
    EXPECT_TRUE(play.step_until([&] { return hero().has_fallen(); }, 120));
}

TEST_F(Rules, AShadeWaitsAtTheRimOfTheLightAndClosesInWhenItDies) {
    enter("wood", {20, 11});
    const Actor shade = level().spawn<Shade>({.position = hero().middle() + Vec2{-60, -90}}).actor();
    play.step(300);
    EXPECT_EQ(hero().hearts(), 3);
    EXPECT_NEAR(level().light_at(shade.position()), 0.3f, 0.15f);
    hero().flame().add_oil(-1);
    EXPECT_TRUE(play.step_until([&] { return hero().hearts() == 2; }, 240));
}

TEST_F(Rules, ABatSleepsUntilLightFallsOnIt) {
    enter("wood", {20, 11});
    hero().flame().add_oil(-1);
    play.step();
    const Bat& bat = level().spawn<Bat>({.position = hero().middle() - Vec2{0, 36}});
    play.step(60);
    EXPECT_FALSE(bat.is_awake());
    hero().flame().add_oil(1);
    play.step(3);
    EXPECT_TRUE(bat.is_awake());
}

TEST_F(Rules, AFlareCostsOilAndBurnsGloomAndShadesButNotBeetles) {
    enter("wood", {53, 11});
    play.set_axis("run", {1, 0});
    play.step(60);
    EXPECT_LT(hero().position().x, cell({55, 11}).x) << "gloom is solid";
    const Actor shade = level().spawn<Shade>({.position = hero().middle() - Vec2{24, 0}}).actor();
    const Actor beetle = level().spawn<Beetle>({.position = hero().position() - Vec2{24, 0}}).actor();

    hero().flame().add_oil(-1);
    play.press("flare");
    EXPECT_EQ(level().count("gloom"), 1) << "an empty lantern only fizzles";
    play.step();
    hero().flame().add_oil(1);
    play.press("flare");
    EXPECT_NEAR(hero().flame().oil(), 0.9f, 0.01f);
    EXPECT_EQ(level().count("gloom"), 0);
    EXPECT_FALSE(shade);
    EXPECT_TRUE(beetle);

    play.set_axis("run", {});
    hero().appear_at(beetle.position() - Vec2{2, 16});
    EXPECT_TRUE(play.step_until([&] { return !beetle; }, 30));
    EXPECT_EQ(hero().hearts(), 3);
}

TEST_F(Rules, SpikesHurtOnceAndThenAgain) {
    enter("wood");
    hero().appear_at(cell({108, 11}));
    play.step(30);
    EXPECT_EQ(hero().hearts(), 2);
    EXPECT_EQ(hero().safe_spot().y, 11 * 16);
}

TEST_F(Rules, AFallLeadsBackToTheLastLampEvenAfterARestart) {
    enter("wood", {42, 11});
    game.progress = {};
    game.progress.load(play.context().saves());
    hero().teleport(cell({70, 13}));
    play.step(150);
    EXPECT_EQ(hero().position(), cell({42, 11}));
    EXPECT_EQ(hero().hearts(), 3);
}

TEST_F(Rules, ALongFallStaysInView) {
    enter("tower");
    level().each("foe", [](const Actor& foe) { foe.destroy(); });
    level().each<Lift>([](const Lift& lift) { lift.destroy(); });
    hero().teleport(cell({15, 13}));
    play.step();
    level().camera().center_on(hero().position());
    for (int tick = 0; tick < 100; ++tick) {
        play.step();
        ASSERT_TRUE(level().camera().view_rect().contains(hero().position())) << tick;
    }
    EXPECT_GT(hero().position().y, 30 * 16);
}

TEST_F(Rules, TheSnufferIsHurtOnlyOnTheGroundWithEveryLampLit) {
    enter("summit", {2, 8});
    const Snuffer& snuffer = *level().find("snuffer").get<Snuffer>();
    const auto flare_at_it = [&] { level().broadcast(Flare{snuffer.position(), 1}); };
    ASSERT_TRUE(play.step_until([&] { return snuffer.is_grounded(); }, 600));
    flare_at_it();
    EXPECT_EQ(snuffer.health(), 4) << "one lamp is cold";

    hero().teleport(cell({17, 8}));
    ASSERT_TRUE(play.step_until([&] { return !snuffer.is_grounded(); }, 600));
    flare_at_it();
    EXPECT_EQ(snuffer.health(), 4) << "it is in the air";

    ASSERT_TRUE(play.step_until([&] { return snuffer.is_grounded(); }, 600));
    flare_at_it();
    EXPECT_EQ(snuffer.health(), 3);
    play.step(60);
    EXPECT_EQ(level().count("cold"), 2) << "a hero who stands at a lamp cannot light it at once";
}

}  // namespace
}  // namespace lantern
