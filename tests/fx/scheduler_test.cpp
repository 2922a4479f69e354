#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "parlor/fx.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using testing::ElementsAre;

TEST(Easing, EveryCurveJoinsItsEndsWithoutAJump) {
    for (int number = 0; number <= static_cast<int>(Ease::in_out_bounce); ++number) {
        const auto curve = static_cast<Ease>(number);
        EXPECT_EQ(ease(curve, -1), 0);
        EXPECT_EQ(ease(curve, 1), 1);
        const auto at = [curve](int step) { return ease(curve, static_cast<float>(step) / 4000); };
        for (int step = 0; step < 4000; ++step) ASSERT_NEAR(at(step), at(step + 1), 0.025) << number << " at " << step;
    }
}

TEST(Easing, KnownValues) {
    EXPECT_EQ(ease(Ease::in_quad, 0.5f), 0.25f);
    EXPECT_EQ(ease(Ease::out_cubic, 0.5f), 0.875f);
    EXPECT_EQ(ease(Ease::in_out_quart, 0.25f), 1.0f / 32);
    EXPECT_EQ(ease(Ease::in_out_quint, 0.75f), 63.0f / 64);
    EXPECT_NEAR(ease(Ease::out_sine, 1.0f / 3), 0.5, 1e-6);
    EXPECT_NEAR(ease(Ease::in_expo, 0.9f), 0.5, 1e-3);
    EXPECT_NEAR(ease(Ease::in_circ, 0.6f), 0.2, 1e-6);
    EXPECT_NEAR(ease(Ease::out_back, 0.58f), 1.1, 1e-3);
    EXPECT_NEAR(ease(Ease::out_elastic, 0.15f), 1.353, 1e-3);
    EXPECT_NEAR(ease(Ease::out_bounce, 1 / 2.75f), 1, 1e-5);
    EXPECT_NEAR(ease(Ease::out_bounce, 1.5f / 2.75f), 0.75, 1e-5);
}

TEST(Duration, SecondsRoundAsWholeNumbersWould) {
    for (const int rate : {30, 50, 60, 144}) {
        for (int ms = 1; ms <= 3000; ++ms) {
            const Duration time = Seconds{static_cast<float>(ms) / 1000};
            ASSERT_EQ(time.in_ticks(1 / static_cast<float>(rate)), std::max(1, (ms * rate + 500) / 1000)) << ms;
        }
    }
    EXPECT_EQ(Duration(Seconds{0}).in_ticks(1), 0);
    EXPECT_EQ(Duration(Seconds{1e6}).in_ticks(1.0f / 60), 60'000'000);
}

class Jobs : public testing::Test {
protected:
    void run(int ticks) {
        for (int i = 0; i < ticks; ++i, ++now) jobs.update();
    }
    /// Logs a name and the tick.
    std::function<void()> note(const std::string& name) {
        return [this, name] { log += name + std::to_string(now) + ' '; };
    }
    std::function<void(float)> record() {
        return [this](float value) { values.push_back(value); };
    }

    Scheduler jobs;
    int now = 0;
    std::string log;
    std::vector<float> values;
};

TEST_F(Jobs, TasksRunInTickNowPlusN) {
    run(10);
    const Task task = jobs.after(Ticks{3}, note("a"));
    jobs.after(Ticks{0}, note("b"));
    jobs.every(Seconds{0.05f}, note("c"), {.times = 2});
    jobs.after(Ticks{1}, [&] { jobs.after(Ticks{2}, note("d")); });
    jobs.advance_tweens();
    jobs.run_due_tasks();
    jobs.after(Ticks{1}, note("e"));
    jobs.next_tick();
    ++now;
    EXPECT_FALSE(task.done());
    run(20);
    EXPECT_EQ(log, "b10 e11 a13 c13 d13 c16 ");
    EXPECT_TRUE(task.done());
    EXPECT_EQ(jobs.pending(), 0);
}

TEST_F(Jobs, CancelAndFinishActOnceAndNeverOnALaterJob) {
    const Task cancelled = jobs.after(Ticks{1}, note("x"));
    const Task once = jobs.after(Ticks{1}, note("a"));
    cancelled.cancel();
    cancelled.finish();
    once.finish();
    once.finish();
    const Task thrice = jobs.every(Ticks{1}, note("b"), {.times = 3});
    const Task endless = jobs.every(Ticks{1}, note("c"));
    run(2);
    thrice.finish();
    endless.finish();
    run(1);
    for (int i = 0; i < 4; ++i) jobs.after(Ticks{0}, note("d"));
    for (const Task& old : {cancelled, once, thrice, endless, Task()}) old.cancel();
    run(3);
    EXPECT_EQ(log, "a0 b1 c1 b2 b2 d3 d3 d3 d3 ");
}

TEST_F(Jobs, TweensWaitLoopAndComeBack) {
    jobs.tween(0, 8, Ticks{2}, record(), {.delay = Ticks{3}, .times = 2, .on_complete = note("a")});
    run(10);
    EXPECT_THAT(values, ElementsAre(0, 4, 8, 4, 8));
    values.clear();
    jobs.tween(0, 8, Ticks{2}, record(), {.ease = Ease::in_quad, .ping_pong = true, .on_complete = note("b")});
    run(10);
    EXPECT_THAT(values, ElementsAre(0, 2, 8, 2, 0));
    values.clear();
    jobs.tween(1, 2, Ticks{0}, record());
    const Task endless = jobs.tween(4, 5, Ticks{1}, record(), {.times = forever, .ping_pong = true});
    run(4);
    endless.finish();
    EXPECT_THAT(values, ElementsAre(2, 4, 5, 4, 5, 4));
    EXPECT_EQ(log, "a7 b14 ");
}

TEST_F(Jobs, TweensEndExactlyOnTheirTargets) {
    float number = 0;
    Vec2 point{1e9f, 0.3f};
    Color color = Color::black;
    jobs.tween(number, 0.1f, Ticks{2}, {.delay = Ticks{2}});
    jobs.tween(point, {1e-9f, 0.3f}, Seconds{0.7f}, {.ease = Ease::out_elastic});
    jobs.tween(color, {200, 100, 0, 55}, Ticks{6});
    number = 4.1f;
    run(4);
    EXPECT_FLOAT_EQ(number, 2.1f);
    EXPECT_EQ(color, (Color{100, 50, 0, 155}));
    for (; jobs.pending() > 0; run(1)) ASSERT_EQ(point.y, 0.3f);
    EXPECT_EQ(now, 43);
    EXPECT_EQ(number, 0.1f);
    EXPECT_EQ(point.x, 1e-9f);

    jobs.tween(number, 5, Ticks{9}, {.on_complete = note("x")}).cancel();
    jobs.tween(point, {1, 2}, Ticks{9}, {.delay = Ticks{9}, .on_complete = note("a")}).finish();
    run(30);
    EXPECT_EQ(number, 0.1f);
    EXPECT_EQ(point, (Vec2{1, 2}));
    EXPECT_EQ(log, "a43 ");
}

TEST_F(Jobs, PauseStopsAllButTheExempt) {
    jobs.after(Ticks{4}, note("a"), {.owner = 1});
    jobs.after(Ticks{4}, note("b"), {.owner = 2});
    jobs.tween(0, 3, Ticks{3}, record());
    run(2);
    jobs.pause([](std::uint64_t owner) { return owner == 2; });
    run(5);
    jobs.pause();
    run(5);
    EXPECT_THAT(values, ElementsAre(0, 1));
    jobs.resume();
    run(5);
    EXPECT_EQ(log, "b4 a14 ");
    EXPECT_THAT(values, ElementsAre(0, 1, 2, 3));
}

TEST_F(Jobs, AnOwnersJobsMoveWithTheirTimeAndTheirHandles) {
    Task moved;
    Task left;
    {
        Scheduler old;
        old.after(Ticks{5}, note("a"), {.owner = 7});
        moved = old.every(Ticks{5}, note("b"), {.owner = 7});
        left = old.after(Ticks{5}, note("x"), {.owner = 8});
        old.update();
        old.update();
        old.transfer(7, jobs, 9);
    }
    left.finish();
    jobs.drop(7);
    run(9);
    EXPECT_FALSE(moved.done());
    jobs.drop(9);
    EXPECT_TRUE(moved.done());
    EXPECT_EQ(log, "a3 b3 b8 ");
}

TEST_F(Jobs, CallbacksMayDoAnythingButAdvance) {
    jobs.tween(0, 1, Ticks{0}, [&](float) { jobs.drop(1); }, {.on_complete = note("x"), .owner = 1});
    jobs.after(Ticks{0}, [&] { log += error_of([&] { jobs.update(); }); });
    run(1);
    EXPECT_EQ(log, "a scheduler cannot be advanced from inside one of its own callbacks");

    log.clear();
    jobs.after(Ticks{0}, [] { throw Error("no"); });
    jobs.after(Ticks{0}, note("a"));
    EXPECT_THROW(jobs.update(), Error);
    const auto farewell = [&](const std::string& name) {
        return std::shared_ptr<void>(nullptr, [this, name](void*) { jobs.after(Ticks{1}, note(name)); });
    };
    jobs.after(Ticks{0}, [held = farewell("b")] {});
    run(2);
    jobs.after(Ticks{0}, [&, last_words = note("c")] {
        jobs = Scheduler();
        last_words();
    });
    jobs.after(Ticks{0}, note("x"));
    run(2);
    EXPECT_EQ(log, "a1 b2 c3 ");
}

TEST(Scheduler, KeepsItsWordWhileCallbacksMeddle) {
    struct Promise {
        Task task;
        int due;
        std::uint64_t owner;
        bool open = true;
    };
    for (int seed = 0; seed < 10; ++seed) {
        Random random(seed);
        Scheduler jobs;
        std::vector<Promise> promises;
        int now = 0;
        std::function<void()> meddle = [&] {
            const int id = static_cast<int>(promises.size());
            const int wait = random.integer(1, 20);
            const std::uint64_t owner = random.integer(0, 60);
            const auto keep = [&, id] {
                EXPECT_TRUE(std::exchange(promises[id].open, false));
                EXPECT_EQ(promises[id].due, now);
                if (random.chance(0.8f)) meddle();
            };
            const Task task = id % 2 == 0
                                  ? jobs.after(Ticks{wait}, keep, {.owner = owner})
                                  : jobs.tween(0, 1, Ticks{wait}, [](float) {}, {.on_complete = keep, .owner = owner});
            promises.push_back({task, now + wait, owner});
            Promise& victim = promises[random.integer(std::max(0, id - 50), id)];
            const int deed = random.integer(0, 12);
            if (deed == 0) {
                victim.open = false;
                victim.task.cancel();
            } else if (deed == 1) {
                victim.due = now;
                victim.task.finish();
            } else if (deed == 2) {
                jobs.drop(victim.owner);
                for (Promise& each : promises) each.open = each.open && each.owner != victim.owner;
            } else if (deed == 3 && victim.due > now) {
                const std::uint64_t from = victim.owner;
                const auto is_due = [&](const Promise& each) { return each.owner == from && each.due == now; };
                if (std::ranges::any_of(promises, is_due)) return;
                jobs.transfer(from, jobs, owner);
                for (Promise& each : promises) each.owner = each.owner == from ? owner : each.owner;
            }
        };
        for (; now < 150; ++now) {
            for (int i = 0; i < 3; ++i) meddle();
            jobs.update();
            for (const Promise& each : promises) {
                ASSERT_EQ(each.task.done(), !each.open) << "seed " << seed;
                ASSERT_TRUE(!each.open || each.due > now);
            }
        }
    }
}

TEST_F(Jobs, BadInputIsNamed) {
    EXPECT_THAT(error_of([&] { jobs.after(Ticks{-1}, note("")); }), HasSubstr("-1 ticks"));
    EXPECT_THAT(error_of([&] { jobs.after(Seconds{NAN}, note("")); }), HasSubstr("seconds is nan"));
    EXPECT_THAT(error_of([&] { jobs.after(Seconds{1e30f}, note("")); }), HasSubstr("limit"));
    EXPECT_THAT(error_of([&] { jobs.after(Ticks{1}, nullptr); }), HasSubstr("callback is empty"));
    EXPECT_THAT(error_of([&] { jobs.every(Ticks{0}, note("")); }), HasSubstr("every 0 ticks"));
    EXPECT_THAT(error_of([&] { jobs.every(Ticks{1}, note(""), {.times = 0}); }), HasSubstr("times is 0"));
    EXPECT_THAT(error_of([&] { jobs.tween(0, INFINITY, Ticks{1}, record()); }), HasSubstr("target is inf"));
    EXPECT_THAT(error_of([&] { jobs.tween(0, 1, Ticks{0}, record(), {.times = 2}); }), HasSubstr("no time"));
    EXPECT_THAT(error_of([] { Scheduler(0); }), HasSubstr("tick is 0"));
    EXPECT_EQ(jobs.pending(), 0);
}

}  // namespace
}  // namespace parlor::test
