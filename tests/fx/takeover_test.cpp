// Two tweens of one variable, and fades.
#include "parlor/fx.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

class Takeover : public testing::Test {
protected:
    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) tasks.update();
    }

    Scheduler tasks;
    float x = 0;
};

TEST_F(Takeover, TheLaterTweenCancelsTheEarlierOneAndItsValueStands) {
    bool has_completed = false;
    const Task earlier = tasks.tween(x, 60, Ticks{60}, {.on_complete = [&] { has_completed = true; }});
    run(10);
    tasks.tween(x, -5, Ticks{5});
    run(1);
    EXPECT_EQ(x, 10) << "it starts where the earlier one had got to";
    EXPECT_TRUE(earlier.done());
    run(80);
    EXPECT_EQ(x, -5);
    EXPECT_FALSE(has_completed);
}

TEST_F(Takeover, ADelayedTweenLeavesTheOthersAloneUntilItStarts) {
    bool has_completed = false;
    tasks.tween(x, 0, Ticks{10}, {.delay = Ticks{20}});
    tasks.tween(x, 10, Ticks{10}, {.on_complete = [&] { has_completed = true; }});
    run(16);
    EXPECT_TRUE(x == 10 && has_completed);
    run(10);
    EXPECT_EQ(x, 5);
}

TEST_F(Takeover, OneHalfOfAVectorCanBeTakenOverAlone) {
    Vec2 point;
    tasks.tween(point, {60, 60}, Ticks{60});
    run(10);
    tasks.tween(point.y, -1, Ticks{5});
    run(80);
    EXPECT_EQ(point, (Vec2{60, -1}));
}

TEST_F(Takeover, FunctionsTakeOverByTheirTargetAndAcrossATransfer) {
    const auto set = [&](float value) { x = value; };
    Scheduler other;
    other.tween(0, 60, Ticks{60}, set, {.owner = 7, .target = &x});
    other.update();
    other.transfer(7, tasks, 7);
    tasks.tween(0, -5, Ticks{5}, set, {.target = &x});
    run(80);
    EXPECT_EQ(x, -5);
}

TEST_F(Takeover, AFadeToOrFromTransparentKeepsItsColour) {
    const Color orange{255, 128, 0};
    Color tint = orange;
    tasks.tween(tint, Color::transparent, Ticks{5});
    run(2);
    EXPECT_EQ(tint, orange.with_alpha(204));
    run(4);
    EXPECT_EQ(tint, Color::transparent);
    tasks.tween(tint, orange, Ticks{5});
    run(2);
    EXPECT_EQ(tint, orange.with_alpha(51));
    EXPECT_EQ(lerp({200, 0, 0}, {0, 100, 0, 0}, 0.5f), (Color{100, 50, 0, 128})) << "any other colour is mixed in";
}

}  // namespace
}  // namespace parlor::test
