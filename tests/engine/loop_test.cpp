#include "engine/loop/loop.hpp"

#include "parlor/parlor.hpp"
#include "support/fake_host.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;

TEST(TickPacer, NeverStuttersOnADisplayNearAMultipleOfTheTickRate) {
    struct Case {
        double real, reported;
        int frames_per_tick;
    };
    for (const Case each : {Case{59.94, 60, 1}, {59.94, 59, 1}, {60.05, 60, 1}, {119.88, 119, 2}, {180, 180, 3}}) {
        TickPacer pacer(60);
        Random random;
        double late = 0;
        for (int frame = 1; frame <= 100000; ++frame) {
            const double was_late = std::exchange(late, random.between(0, 0.15f) / each.real);
            ASSERT_EQ(pacer.advance(1 / each.real + late - was_late, each.reported), frame % each.frames_per_tick == 0)
                << each.real << " Hz, frame " << frame;
        }
    }
}

TEST(TickPacer, KeepsRealTimeAtAnyFrameRate) {
    for (const double reported : {60.0, 75.0, 144.0}) {
        for (const int rate : {13, 30, 53, 57, 64, 70, 75, 144, 1000}) {
            for (const double scale : {0.25, 1.0, 8.0}) {
                TickPacer pacer(60);
                int ticks = 0;
                for (int frame = 0; frame < 100 * rate; ++frame) {
                    ticks += pacer.advance(1.0 / rate, reported, scale);
                    ASSERT_TRUE(pacer.alpha() >= 0 && pacer.alpha() <= 1);
                }
                EXPECT_NEAR(ticks / scale, 6000, 20) << rate << " frames a second on " << reported << " Hz";
            }
        }
    }
}

TEST(TickPacer, CatchesUpFiveTicksAndForgetsTheRest) {
    TickPacer pacer(60);
    EXPECT_EQ(pacer.advance(3 / 60.0, 60), 3);
    EXPECT_EQ(pacer.advance(1e9, 60), 5);
    EXPECT_EQ(pacer.advance(1 / 60.0, 60), 1);
    EXPECT_EQ(pacer.advance(-5, 60), 0);
    EXPECT_EQ(pacer.advance(1.5 / 60, 60), 1);
    EXPECT_NEAR(pacer.alpha(), 0.5, 1e-4);
}

struct Rig {
    explicit Rig(Config config = {}, Callbacks game = {}, std::optional<std::int64_t> frames = {})
        : runtime(launch_of(config, frames), std::move(game)) {
        runtime.start(std::unique_ptr<Host>(&host));
        loop.emplace(runtime);
    }

    static Launch launch_of(Config config, std::optional<std::int64_t> frames) {
        config.canvas = {4, 4};
        Launch launch = prepare_launch(config);
        launch.frames = frames;
        return launch;
    }

    /// Returns how many ticks it ran.
    int frame() {
        const std::int64_t before = ticks();
        loop->frame();
        return static_cast<int>(ticks() - before);
    }

    /// Returns the ticks of each pass of the loop.
    std::vector<int> play(double seconds) {
        std::vector<int> passes;
        for (const double end = host.time + seconds; host.time < end && runtime.running();) {
            passes.push_back(frame());
            if (passes.size() > seconds * 1000) throw std::runtime_error("the loop spins");
        }
        return passes;
    }

    std::int64_t ticks() { return runtime.context().tick(); }

    FakeHost& host = *new FakeHost;
    Runtime runtime;
    std::optional<Loop> loop;
};

TEST(Loop, LeavesTheWaitingToAVsyncThatWorks) {
    for (const double rate : {59.94, 60.0, 60.1}) {
        Rig rig;
        rig.host.status = {.vsync = true, .refresh_rate = std::floor(rate)};
        rig.host.blocking_rate = rate;
        rig.play(0.1);
        EXPECT_THAT(rig.play(100), Each(1));
        EXPECT_EQ(rig.host.sleeps, 0);
    }
}

TEST(Loop, NeverSpinsWithoutVsyncOrWithOneThatDoesNotWait) {
    for (const bool claimed : {false, true}) {
        for (const double rate : {60.0, 144.0}) {
            Rig rig;
            rig.host.status = {.vsync = claimed, .refresh_rate = rate};
            rig.play(10);
            EXPECT_NEAR(rig.host.frames, 10 * rate, 0.2 * rate);
            EXPECT_NEAR(rig.ticks(), 600, 4);
        }
    }
}

TEST(Loop, APressReachesOneTickWhetherTheFrameRunsNoneOrFive) {
    std::vector<std::int64_t> presses;
    std::vector<float> alphas;
    Rig rig({}, {.update =
                     [&](Context& ctx) {
                         if (ctx.input().pressed("action")) presses.push_back(ctx.tick());
                     },
                 .draw = [&](Context& ctx, Renderer&) { alphas.push_back(ctx.alpha()); }});
    rig.host.status = {.vsync = true, .refresh_rate = 240};
    rig.host.blocking_rate = 240;
    EXPECT_EQ(rig.frame(), 1);
    rig.host.events = {KeyEvent{Key::space}};
    EXPECT_EQ(rig.frame(), 0);
    rig.host.events = {KeyEvent{Key::space, false}};
    EXPECT_EQ(rig.frame(), 0);
    EXPECT_THAT(alphas, ElementsAre(0, 0.25f, 0.5f));
    rig.host.time += 2;
    EXPECT_EQ(rig.frame(), 5);
    rig.host.events = {KeyEvent{Key::space}};
    rig.host.time += 2;
    EXPECT_EQ(rig.frame(), 5);
    EXPECT_THAT(presses, ElementsAre(1, 6));
}

TEST(Loop, TheTimeScaleChangesThePaceButNotTheStep) {
    Rig rig;
    rig.runtime.context().set_time_scale(0.5f);
    rig.play(10);
    EXPECT_NEAR(rig.ticks(), 300, 2);
    EXPECT_EQ(rig.runtime.context().dt(), 1.0f / 60);
}

TEST(Loop, StopsInTheMiddleOfCatchingUp) {
    Rig rig({}, {}, 3);
    rig.frame();
    rig.host.time += 1;
    EXPECT_EQ(rig.frame(), 2);
}

TEST(Loop, SleepsWhileMinimisedAndDoesNotCatchUpAfter) {
    Rig rig;
    rig.frame();
    rig.host.status.visible = false;
    EXPECT_THAT(rig.play(10), testing::AllOf(Each(0), testing::SizeIs(testing::Le(41))));
    EXPECT_EQ(rig.host.frames, 1);
    rig.host.status.visible = true;
    EXPECT_THAT(rig.play(1), Each(1));

    rig.host.status.visible = false;
    rig.host.events = {QuitEvent{}};
    rig.frame();
    EXPECT_FALSE(rig.runtime.running());
}

TEST(Loop, AnUnattendedRunEndsEvenIfIdleAndMinimised) {
    Rig rig({.idle = true}, {}, 30);
    rig.host.status.visible = false;
    rig.play(1);
    EXPECT_EQ(rig.ticks(), 30);
    EXPECT_EQ(rig.host.frames, 0);
}

TEST(Loop, AnIdleGameTicksOnlyForAReason) {
    Rig rig({.idle = true});
    const auto ticks_and_frames = [&] {
        rig.play(5);
        return std::pair<int, int>(rig.ticks(), rig.host.frames);
    };
    EXPECT_EQ(ticks_and_frames(), std::pair(1, 1));
    rig.host.events = {KeyEvent{Key::a}};
    EXPECT_EQ(rig.frame(), 1) << "at once";
    EXPECT_EQ(ticks_and_frames(), std::pair(2, 2));
    rig.runtime.context().wake();
    rig.runtime.context().wake();
    EXPECT_EQ(ticks_and_frames(), std::pair(3, 3));
    rig.host.status.stale = true;
    EXPECT_EQ(ticks_and_frames(), std::pair(3, 4));
    rig.runtime.context().camera().shake(1);
    rig.play(5);
    EXPECT_EQ(rig.runtime.context().camera().trauma(), 0) << "it does not fall asleep in mid-shake";
}

TEST(Loop, AnIdleGameThatWakesItselfRunsAtTheTickRate) {
    Rig rig({.idle = true}, {.update = [](Context& ctx) { ctx.wake(); }});
    rig.host.status.refresh_rate = 144;
    rig.play(10);
    EXPECT_NEAR(rig.ticks(), 600, 2);
}

}  // namespace
}  // namespace parlor::test
