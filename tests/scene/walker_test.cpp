#include "scene/rig.hpp"

#define main walker_main
#include "../../examples/walker.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace parlor::test {
namespace {

struct WalkerExample : ::testing::Test {
    Stage stage;
    testing::Playtest play{{}, (stage.push<Meadow>(), stage)};
    Scene& meadow = stage.top();
    Actor walker = meadow.find("walker");
};

TEST_F(WalkerExample, PushesTheViewOnlyNearItsEdges) {
    play.hold("right", 60);
    EXPECT_EQ(meadow.camera().center().x, 160);
    play.hold("right", 120);
    EXPECT_NEAR(walker.position().x, 160 + 240, 0.1);
    EXPECT_NEAR(meadow.camera().world_to_screen(walker.position()).x, 260, 1);
    EXPECT_NEAR(walker.position().y, ground_y, 0.01);
}

TEST_F(WalkerExample, BirdsFlyOffAndAreRemoved) {
    ASSERT_TRUE(play.step_until([&] { return meadow.count("bird") > 0; }, 200));
    const Actor bird = meadow.tagged("bird").front();
    ASSERT_TRUE(play.step_until([&] { return !bird; }, 400));
    EXPECT_GT(play.context().tick(), 200) << "it crossed the view first";
}

TEST_F(WalkerExample, CoinsRiseForTheirLastTwentyTicks) {
    walker.set_enabled(false);
    ASSERT_TRUE(play.step_until([&] { return meadow.count("coin") > 0; }, 200));
    const Actor coin = meadow.tagged("coin").front();
    const Vec2 start = coin.position();
    ASSERT_TRUE(play.step_until([&] { return coin.position().y < start.y; }, 400));
    play.step(18);
    EXPECT_TRUE(coin);
    play.step();
    EXPECT_FALSE(coin);
}

TEST_F(WalkerExample, ACollectedCoinsScoreFliesToTheCorner) {
    play.down("right");
    ASSERT_TRUE(play.step_until([&] { return meadow.camera().center().x > 300 && meadow.count("points") == 0; }, 900));
    ASSERT_TRUE(play.step_until([&] { return meadow.count("points") > 0; }, 2000));
    const Actor points = meadow.tagged("points").front();
    EXPECT_TRUE(points.in_screen_space());
    EXPECT_LT(distance(points.position(), meadow.camera().world_to_screen(walker.position())), 25);
    Vec2 arrival;
    meadow.listen<Collected>([&](Collected) { arrival = points.position(); });
    ASSERT_TRUE(play.step_until([&] { return !points; }, 60));
    EXPECT_EQ(arrival, score_corner);
}

}  // namespace
}  // namespace parlor::test
