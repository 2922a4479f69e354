#include "scene/rig.hpp"

namespace parlor::test {
namespace {

using SharedLog = std::shared_ptr<Log>;

void stamp(const Scene& scene, const SharedLog& log, const std::string& what) {
    log->push_back(what + " " + std::to_string(scene.context().tick()));
}

Sequence nap(Scene& scene, SharedLog log, int ticks) {
    co_await Ticks{ticks};
    stamp(scene, log, "nap");
}

Sequence every_kind_of_wait(Scene& scene, SharedLog log, Actor actor) {
    stamp(scene, log, "start");
    co_await Seconds{0.125f};
    stamp(scene, log, "delay");
    co_await actor.tween_position({10, 0}, Ticks{5}, {.ease = Ease::out_back});
    stamp(scene, log, "tween");
    co_await until([&] { return actor.has_tag("ready"); });
    stamp(scene, log, "condition");
    co_await actor.get<AnimationDrawable>()->animator.restart();
    stamp(scene, log, "animation");
    co_await nap(scene, log, 3);
    co_await Ticks{0};
    co_await Task();
    stamp(scene, log, "end");
}

/// Notes when the variables of a sequence are destroyed.
struct Farewell {
    ~Farewell() { log->push_back("gone"); }
    SharedLog log;
};

Sequence count_on(SharedLog log) {
    const Farewell farewell{log};
    while (true) {
        log->push_back("step");
        co_await Ticks{2};
    }
}

struct Dancer : Behavior {
    Sequence dance(SharedLog log) {
        const Farewell farewell{log};
        co_await Ticks{3};
        log->push_back(name());
    }
};

class Sequences : public ::testing::Test {
protected:
    Actor mover() {
        const Actor actor = rig.scene().spawn();
        const Texture dot = rig.texture(Image(1, 1));
        actor.add_animation(AnimationClip({dot, dot}, {.fps = 32, .playback = Playback::once}));
        return actor;
    }

    SharedLog log = std::make_shared<Log>();
    Rig rig;
    Task task;
};

TEST_F(Sequences, EachWaitEndsInItsTick) {
    const Actor actor = mover();
    rig.tick([&] { task = rig.scene().start_sequence(every_kind_of_wait(rig.scene(), log, actor)); });
    rig.play.step(19);
    rig.tick([&] { actor.add_tag("ready"); });
    EXPECT_FALSE(task.done());
    rig.play.step(20);
    EXPECT_THAT(*log,
                ElementsAre("start 0", "delay 8", "tween 13", "condition 20", "animation 24", "nap 27", "end 27"));
    EXPECT_TRUE(task.done());
}

TEST_F(Sequences, SkippingFromAnyTickGivesTheSameEndState) {
    for (int played = 0; played < 16; ++played) {
        log->clear();
        const Actor actor = mover();
        task = actor.start_sequence(every_kind_of_wait(rig.scene(), log, actor));
        rig.play.step(played);
        task.finish();
        EXPECT_TRUE(task.done());
        EXPECT_EQ(actor.position(), (Vec2{10, 0}));
        EXPECT_TRUE(actor.get<AnimationDrawable>()->animator.finished());
        rig.play.step(2);
        EXPECT_EQ(log->size(), 7u);
    }
    EXPECT_THAT(error_of([&] { rig.scene().start_sequence(count_on(log)).finish(); }),
                HasSubstr("does it loop for ever?"));
}

TEST_F(Sequences, CancellingStopsWhatItAwaits) {
    const Actor actor = mover();
    task = rig.scene().start_sequence(every_kind_of_wait(rig.scene(), log, actor));
    rig.play.step(10);
    task.cancel();
    const Vec2 stopped = actor.position();
    rig.play.step(30);
    EXPECT_GT(stopped.x, 0);
    EXPECT_EQ(actor.position(), stopped);
    EXPECT_EQ(log->size(), 2u);
}

TEST_F(Sequences, StopWhilePausedUnlessExempt) {
    rig.tick([&] {
        rig.scene().start_sequence(nap(rig.scene(), log, 4));
        rig.scene().spawn({.pause_exempt = true}).start_sequence(nap(rig.scene(), log, 5));
    });
    rig.tick([&] { rig.scene().pause(); });
    rig.play.step(9);
    rig.tick([&] { rig.scene().resume(); });
    rig.play.step(9);
    EXPECT_THAT(*log, ElementsAre("nap 5", "nap 14"));
}

TEST_F(Sequences, EndWithTheirEntityOrScene) {
    const Actor actor = rig.scene().spawn();
    task = actor.start_sequence(count_on(log));
    actor.destroy();
    EXPECT_TRUE(task.done());
    task.finish();
    rig.play.step(5);
    EXPECT_THAT(std::exchange(*log, {}), ElementsAre("step", "gone"));

    task = rig.scene().start_sequence(count_on(log));
    rig.tick([&] { rig.stage.replace<Hooked>(); });
    EXPECT_TRUE(task.done());
    EXPECT_THAT(*log, ElementsAre("step", "gone"));
}

TEST_F(Sequences, EndWithWhatTheyReferTo) {
    Dancer& dancer = rig.scene().spawn<Dancer>();
    task = rig.scene().start_sequence(dancer.dance(log));
    rig.tick([&] { dancer.destroy(); });
    EXPECT_TRUE(task.done());

    const Actor traveller = rig.scene().spawn({.persistent = true});
    task = traveller.start_sequence(nap(rig.scene(), log, 3));
    const Task own = traveller.start_sequence(traveller.add<Dancer>().dance(log));
    traveller.set_name("traveller");
    rig.tick([&] { rig.stage.replace<Hooked>(); });
    EXPECT_TRUE(task.done());
    EXPECT_FALSE(own.done());
    rig.play.step(5);
    EXPECT_THAT(*log, ElementsAre("gone", "traveller", "gone"));
}

Sequence later(Sequence inner) {
    co_await Ticks{5};
    co_await std::move(inner);
}

Sequence watch(Actor actor, SharedLog log) {
    co_await actor.get<Dancer>()->dance(log);
    log->push_back("on with the show");
}

TEST_F(Sequences, OneThatAwaitsGoesOnButOneThatHoldsEnds) {
    Dancer& dancer = rig.scene().spawn<Dancer>();
    const Task holding = rig.scene().start_sequence(later(dancer.dance(log)));
    task = rig.scene().start_sequence(watch(static_cast<const Actor&>(dancer), log));
    rig.tick([&] { dancer.destroy(); });
    EXPECT_TRUE(holding.done());
    rig.play.step(9);
    EXPECT_THAT(*log, ElementsAre("gone", "on with the show"));
}

Sequence wait_for(Task other) { co_await other; }

TEST_F(Sequences, TheEndOfASceneCancelsWhatItsSequencesAwaitElsewhere) {
    task = rig.scene().after(Ticks{30}, [] {});
    rig.tick([&] { rig.stage.push<Hooked>(SceneOptions{Underneath::running}); });
    rig.scene().start_sequence(wait_for(task));
    rig.tick([&] { rig.stage.pop(); });
    EXPECT_TRUE(task.done());
}

Sequence leave_quietly(Scene& scene, std::shared_ptr<Task> change) {
    *change = scene.stage().replace_with<Hooked>(Transition::fade(Ticks{10}));
    co_await *change;
}

TEST_F(Sequences, TheCurtainOpensAfterOneHasEndedItsOwnScene) {
    const auto change = std::make_shared<Task>();
    task = rig.scene().start_sequence(leave_quietly(rig.scene(), change));
    ASSERT_TRUE(rig.play.step_until([&] { return task.done(); }, 8));
    rig.play.step();
    EXPECT_FALSE(change->done());
}

Sequence destroy_own(Actor actor, SharedLog log) {
    co_await Ticks{1};
    actor.destroy();
    log->push_back("after");
    co_await Ticks{0};
    log->push_back("never");
}

Sequence trip(int ticks) {
    co_await Ticks{ticks};
    throw Error("tripped");
}

Sequence trip_twice(SharedLog log) {
    try {
        co_await trip(1);
    } catch (const Error& error) {
        log->push_back(error.what());
    }
    try {
        co_await until([]() -> bool { throw Error("untestable"); });
    } catch (const Error& error) {
        log->push_back(error.what());
    }
    co_await trip(1);
}

TEST_F(Sequences, ErrorsPassOutwardAndOneMayEndItself) {
    const Actor actor = rig.scene().spawn();
    actor.start_sequence(destroy_own(actor, log));
    rig.play.step(3);
    task = rig.scene().start_sequence(trip_twice(log));
    EXPECT_EQ(error_of([&] { rig.play.step(5); }), "tripped");
    EXPECT_THAT(*log, ElementsAre("after", "tripped", "untestable"));
    EXPECT_TRUE(task.done());
}

Sequence fade_own_variable(Scene& scene, std::shared_ptr<Task> left_running, std::shared_ptr<float> result) {
    float opacity = 0;
    co_await scene.tween(opacity, 4, Ticks{2});
    *result = opacity;
    *left_running = scene.tween(opacity, 0, Ticks{99});
    co_await Ticks{2};
}

TEST(SequenceVariables, ATweenOfOneEndsWithTheSequence) {
    for (const bool is_cancelled : {false, true}) {
        Rig t;
        const auto left_running = std::make_shared<Task>();
        const auto result = std::make_shared<float>();
        const Task sequence = t.scene().start_sequence(fade_own_variable(t.scene(), left_running, result));
        t.play.step(3);
        EXPECT_EQ(*result, 4);
        EXPECT_FALSE(left_running->done());
        is_cancelled ? sequence.cancel() : t.play.step(3);
        EXPECT_TRUE(sequence.done() && left_running->done());
    }
}

Sequence tint_later(Drawable& drawable) {
    co_await Ticks{1};
    drawable.tint = red;
}

TEST(SequenceVariables, StartingOneWhoseReferenceHasBeenFreedThrows) {
    Rig t;
    const Actor actor = t.scene().spawn();
    Sequence kept = tint_later(actor.add_circle(1, blue));
    actor.destroy();
    t.play.step();
    t.scene().spawn().add_circle(1, blue);
    EXPECT_THAT(error_of([&] { t.scene().start_sequence(std::move(kept)); }), HasSubstr("has been freed"));
}

TEST(SequenceTasks, FinishingThrowsInDraw) {
    Rig t;
    const Task task = t.scene().start_sequence(tint_later(t.scene().spawn().add_circle(1, blue)));
    struct Skipper : Behavior {
        void on_draw(Renderer&) const override { skipped.finish(); }
        Task skipped;
    };
    t.scene().spawn<Skipper>().skipped = task;
    EXPECT_THAT(error_of([&] { t.play.screenshot(); }), HasSubstr("Task::finish was called in draw"));
}

}  // namespace
}  // namespace parlor::test
