#include "engine/replay/viewer.hpp"

#include "files/os/os.hpp"
#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/fake_host.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using Next = replay::Viewer::Next;

/// A watcher of a play in which "right" is held for all of its 1200 ticks, and a pad is plugged in.
class Watching : public ::testing::Test {
protected:
    Watching() {
        testing::Playtest play({.id = "walk"}, game, {"--record", file});
        play.post(PadEvent{1});
        play.hold("right", 1200);
        host->status.picture = {1280, 720};
    }

    void open(std::vector<const char*> flags = {}, bool can_rewind = true) {
        flags.insert(flags.begin(), {"walk", "--replay", file.c_str()});
        launch = prepare_launch({.args = {static_cast<int>(flags.size()), flags.data()}, .save_dir = dir / "data"});
        viewer.emplace(launch, *host, can_rewind);
        restart();
    }

    void restart() {
        runtime.emplace(launch, game).start(host);
        ++starts;
    }

    Next run(int frames, const std::vector<Event>& events = {}) {
        host->events = events;
        for (int frame = 0; frame < frames; ++frame) {
            Next next = viewer->frame(*runtime);
            for (; next == Next::rewind; next = viewer->frame(*runtime)) restart();
            if (next != Next::frame) return next;
        }
        return Next::frame;
    }

    Next press(Key key) { return run(1, {KeyEvent{key}, KeyEvent{key, false}}); }
    std::int64_t tick() { return runtime->context().tick(); }

    TempDir dir;
    std::string file = dir / "walk.replay";
    Vec2 position;
    int starts = 0;
    int frames = 0;
    Callbacks game{.init = [this](Context&) { position = {}; },
                   .update = [this](Context& ctx) { ctx.watch("position", position += ctx.input().axis("move")); },
                   .draw = [this](Context&, Renderer&) { ++frames; }};
    std::shared_ptr<FakeHost> host = std::make_shared<FakeHost>();
    Launch launch;
    std::optional<replay::Viewer> viewer;
    std::optional<Runtime> runtime;
};

TEST_F(Watching, PlaysInRealTimeWhateverIsPressedAndEndsWithTheRecording) {
    host->blocking_rate = 60;
    open();
    run(60, {KeyEvent{Key::left}, KeyEvent{Key::escape}, KeyEvent{Key::space}, FocusEvent{false}});
    EXPECT_NEAR(tick(), 60, 1);
    EXPECT_NE(host->overlay, Size{});
    run(200);
    EXPECT_EQ(host->overlay, Size{}) << "the bar gets out of the way";
    EXPECT_EQ(run(2000), Next::end);
    EXPECT_EQ(position, (Vec2{1200, 0}));
    EXPECT_FALSE(std::filesystem::exists(dir / "data"));
}

TEST_F(Watching, PausesStepsAndChangesSpeed) {
    open();
    run(10);
    press(Key::f5);
    const std::int64_t paused = tick();
    run(30);
    EXPECT_EQ(tick(), paused);
    press(Key::f7);
    run(5);
    EXPECT_EQ(tick(), paused + 1);

    press(Key::f10);
    press(Key::f10);
    press(Key::f5);
    run(50);
    EXPECT_NEAR(tick(), paused + 200, 6);
    for (int i = 0; i < 3; ++i) press(Key::f9);
    const std::int64_t slowed = tick();
    run(50);
    EXPECT_NEAR(tick(), slowed + 25, 1);
    EXPECT_EQ(run(1, {QuitEvent{}}), Next::end);
}

TEST_F(Watching, SeeksBothWaysWithoutDrawing) {
    open({"--seek", "777"});
    run(1);
    EXPECT_EQ(position.x, 777);
    EXPECT_EQ(frames, 1);
    press(Key::f6);
    EXPECT_EQ(position.x, 776);
    EXPECT_EQ(frames, 2);
    EXPECT_EQ(starts, 2);
    press(Key::page_up);
    EXPECT_EQ(position.x, 476);
    press(Key::page_down);
    EXPECT_EQ(position.x, 776);

    run(1, {PointerEvent{{160, 20}}, MouseButtonEvent{}});
    EXPECT_EQ(tick(), 776) << "that click missed the bar";
    run(1, {PointerEvent{{160, 170}}, MouseButtonEvent{}});
    EXPECT_EQ(position.x, 600);
    press(Key::home);
    EXPECT_EQ(tick(), 0);
    press(Key::f5);
    press(Key::end);
    EXPECT_EQ(run(10), Next::frame) << "it waits at the end";
    EXPECT_EQ(position.x, 1200);
    EXPECT_EQ(press(Key::f5), Next::end);
}

TEST_F(Watching, CannotGoBackWithoutAFactory) {
    open({"--seek", "100"}, false);
    run(1);
    press(Key::home);
    EXPECT_EQ(tick(), 100);
    EXPECT_EQ(starts, 1);
}

TEST_F(Watching, ATakeOverSwapsTheRecordedHandsForThePlayersAndIsRecordedWhole) {
    open({"--seek", "100"});
    run(2, {KeyEvent{Key::down}, KeyEvent{Key::left}, KeyEvent{Key::left, false}, PadEvent{9, true, {"Mine"}}});
    ASSERT_EQ(press(Key::f8), Next::take_over);
    EXPECT_EQ(host->overlay, Size{});
    EXPECT_FALSE(runtime->unattended());
    for (int i = 0; i < 2000; ++i) runtime->step();
    EXPECT_TRUE(runtime->running());
    EXPECT_EQ(position, (Vec2{100, 2000}));
    EXPECT_EQ(runtime->context().input().pad_abilities().name, "Mine");
    runtime->close();

    position = {};
    testing::Playtest({.id = "walk"}, game, {"--replay", dir / "data/replays/play-000001.replay"}).play_to_end();
    EXPECT_EQ(position, (Vec2{100, 2000}));
}

}  // namespace
}  // namespace parlor::test
