#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <numeric>

#include "fx/tick.hpp"
#include "parlor/fx.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

/// Frame N's source starts at x = N.
AnimationClip clip_of(int count, const ClipOptions& options = {}) {
    std::vector<Sprite> frames;
    for (int i = 0; i < count; ++i) frames.emplace_back(Texture(), Recti{i, 0, 1, 1});
    return AnimationClip(frames, options);
}

/// The frames at ten steps of 0.1 s.
std::string sequence(const AnimationClip& clip, int first = 0) {
    std::string digits;
    for (int i = first; i < first + 10; ++i)
        digits += std::to_string(clip.frame_at(static_cast<float>(i) * 0.1f).source.x);
    return digits;
}

void step(Animator& animator, int ticks) {
    for (int i = 0; i < ticks; ++i) animator.update(dt);
}

TEST(AnimationClip, PlaysInEachOrder) {
    EXPECT_EQ(sequence(clip_of(3)), "0120120120");
    EXPECT_EQ(sequence(clip_of(3, {.fps = 5})), "0011220011");
    EXPECT_EQ(sequence(clip_of(3, {.reverse = true})), "2102102102");
    EXPECT_EQ(sequence(clip_of(3, {.playback = Playback::once})), "0122222222");
    EXPECT_EQ(sequence(clip_of(3, {.playback = Playback::once, .reverse = true})), "2100000000");
    EXPECT_EQ(sequence(clip_of(4, {.playback = Playback::ping_pong})), "0123210123");
    EXPECT_EQ(sequence(clip_of(3, {.playback = Playback::ping_pong, .reverse = true})), "2101210121");
    EXPECT_EQ(sequence(clip_of(2, {.playback = Playback::ping_pong})), "0101010101");
    EXPECT_EQ(sequence(clip_of(1, {.playback = Playback::ping_pong})), "0000000000");
}

TEST(AnimationClip, FramesKeepTheirOwnTimes) {
    const std::vector<float> times{0.1f, 0.2f, 0.3f};
    EXPECT_EQ(sequence(clip_of(3, {.frame_times = times})), "0112220112");
    EXPECT_EQ(sequence(clip_of(3, {.frame_times = times, .reverse = true})), "2221102221");
    const AnimationClip both_ways = clip_of(3, {.frame_times = times, .playback = Playback::ping_pong});
    EXPECT_EQ(sequence(both_ways), "0112221101");
    EXPECT_DOUBLE_EQ(both_ways.seconds(), 0.8);
    EXPECT_EQ(both_ways.index_at(0.0999), 0);
    EXPECT_EQ(clip_of(2, {.fps = 1e6f}).index_at(0), 0);
}

TEST(AnimationClip, AnyTimeHasAFrame) {
    const AnimationClip once = clip_of(3, {.playback = Playback::once});
    EXPECT_EQ(sequence(clip_of(3), -4), "2012012012");
    EXPECT_EQ(sequence(once, -4), "0000012222");
    EXPECT_EQ(once.index_at(INFINITY), 2);
    EXPECT_EQ(once.index_at(NAN), 0);
    EXPECT_EQ(clip_of(3).index_at(INFINITY), 0);
}

TEST(AnimationClip, TicksLandOnTheRightFrameForHours) {
    const AnimationClip clip = clip_of(7, {.frame_times = std::vector(7, 0.1f)});
    for (int tick = 0; tick < 60 * 3600; ++tick) {
        ASSERT_EQ(clip.index_at(static_cast<float>(tick) * dt), tick / 6 % 7) << tick;
        const int days_later = tick + 60 * 3600 * 100;
        ASSERT_EQ(clip.index_at(days_later / 60.0), days_later / 6 % 7) << tick;
    }
}

TEST(AnimationClip, RefusesBadTiming) {
    EXPECT_THAT(error_of([] { clip_of(0); }), HasSubstr("at least one frame"));
    EXPECT_THAT(error_of([] { clip_of(2, {.fps = 0}); }), HasSubstr("fps is 0"));
    EXPECT_THAT(error_of([] { clip_of(3, {.frame_times = {1, 1}}); }), HasSubstr("2 times, but the clip has 3 frames"));
    EXPECT_THAT(error_of([] { clip_of(2, {.frame_times = {1, NAN}}); }), HasSubstr("frame_times[1] is nan"));
    EXPECT_THAT(error_of([] { AnimationClip().frame_at(0); }), HasSubstr("is empty"));
}

TEST(Animator, DoesNotDriftInTenHours) {
    Animator animator{{"spin", clip_of(7, {.frame_times = std::vector(7, 0.1f)})}};
    int wrong = 0;
    for (int tick = 0; tick < 60 * 3600 * 10; ++tick, animator.update(dt))
        wrong += animator.frame_index() != tick / 6 % 7;
    EXPECT_EQ(wrong, 0);
}

RC_GTEST_PROP(Animator, AgreesWithWholeNumbersAtAnyRate, ()) {
    const int rate = *rc::gen::element(30, 50, 60, 75, 144, 165);
    const int fps = *rc::gen::inRange(1, 61);
    const int tenths = *rc::gen::inRange(1, 31);
    Animator animator{{"run", clip_of(5, {.fps = static_cast<float>(fps)})}};
    animator.set_speed(static_cast<float>(tenths) / 10);
    // A tick that misses the start of a frame by under 1/40000 s is allowed to count as reaching it.
    RC_PRE(rate * 10 * fps / std::gcd(rate * 10, fps * tenths) < 40000);
    int wrong = 0;
    for (int tick = 0; tick < 2000; ++tick, animator.update(1 / static_cast<float>(rate))) {
        wrong += animator.frame_index() != tick * fps * tenths / (rate * 10) % 5;
    }
    RC_ASSERT(wrong == 0);
}

TEST(Animator, PlayRestartsOnlyAnotherClip) {
    Animator animator{{"idle", clip_of(3)}, {"run", clip_of(4)}};
    EXPECT_EQ(animator.current(), "idle");
    step(animator, 6);
    animator.play("idle");
    EXPECT_EQ(animator.sprite().source.x, 1);

    const Animator copy = animator;
    animator.play("run");
    EXPECT_EQ(animator.frame_index(), 0);
    step(animator, 18);
    EXPECT_EQ(animator.frame_index(), 3);
    animator.restart("run");
    EXPECT_EQ(animator.frame_index(), 0);
    EXPECT_EQ(copy.frame_index(), 1);
}

TEST(Animator, FinishesAfterItsLastFrame) {
    Animator animator{{"hit", clip_of(3, {.playback = Playback::once})}, {"idle", clip_of(3)}};
    animator.set_speed(0);
    step(animator, 100);
    animator.set_speed(2);
    step(animator, 8);
    EXPECT_FALSE(animator.finished());
    step(animator, 1);
    animator.play("hit");
    EXPECT_TRUE(animator.finished());
    EXPECT_EQ(animator.frame_index(), 2);

    animator.play("idle");
    animator.update(1e30f);
    EXPECT_FALSE(animator.finished());
}

TEST(Animator, PlayGivesATaskThatFollowsAMove) {
    Animator first{{"idle", clip_of(3)}, {"hit", clip_of(3, {.playback = Playback::once})}};
    const Task idle = first.play("idle");
    const Task hit = first.play("hit");
    EXPECT_TRUE(idle.done());
    Animator copy = first;
    Animator animator = std::move(first);
    step(copy, 100);
    step(animator, 17);
    EXPECT_FALSE(hit.done());
    step(animator, 1);
    EXPECT_TRUE(hit.done() && animator.play("hit").done());

    const Task last = animator.restart();
    animator = copy;
    EXPECT_TRUE(last.done());
}

TEST(Animator, ItsTaskHoldsAFrame) {
    Animator animator{{"idle", clip_of(3)}, {"hit", clip_of(4, {.playback = Playback::once})}};
    step(animator, 6);
    animator.play("idle").cancel();
    step(animator, 6);
    EXPECT_EQ(animator.frame_index(), 1);
    const Task again = animator.play("idle");
    EXPECT_EQ(animator.frame_index(), 0);
    again.finish();
    step(animator, 6);
    EXPECT_EQ(animator.frame_index(), 2);
    animator.play("hit").finish();
    EXPECT_TRUE(animator.finished());
    EXPECT_EQ(animator.frame_index(), 3);
}

TEST(Animator, RefusesMisuse) {
    Animator animator;
    EXPECT_THAT(error_of([&] { animator.sprite(); }), HasSubstr("no clips"));
    animator.add("walk", clip_of(2));
    EXPECT_EQ(error_of([&] { animator.play("wakl"); }), "no clip \"wakl\" in the animator; did you mean \"walk\"?");
    EXPECT_THAT(error_of([&] { animator.add("walk", clip_of(2)); }), HasSubstr("already has a clip \"walk\""));
    EXPECT_THAT(error_of([&] { animator.add("run", {}); }), HasSubstr("\"run\" is empty"));
    EXPECT_THAT(error_of([&] { animator.set_speed(-1); }), HasSubstr("cannot be -1"));
    EXPECT_THAT(error_of([&] { animator.update(NAN); }), HasSubstr("cannot advance by nan"));
    EXPECT_EQ(animator.current(), "walk");
}

}  // namespace
}  // namespace parlor::test
