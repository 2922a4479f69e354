#include "engine/replay/viewer.hpp"
#include "rollback/toys.hpp"
#include "support/fake_host.hpp"

namespace parlor::test {
namespace {

/// It walks, counts the presses of "action", and rewinds while "cancel" is held.
struct Walker : Game {
    void init(Context& ctx) override {
        if (ctx.config().rewind_seconds > 0) ctx.keep_through_rewind(ticks_rewound);
    }

    void update(Context& ctx) override {
        const Input& input = ctx.input();
        ctx.watch("x", position += input.axis("move").x);
        trail.push_back(position);
        presses += input.pressed("action") ? 1 : 0;
        for (const Event& event : input.events()) joins += std::holds_alternative<PadEvent>(event) ? 1 : 0;
        if (input.pressed("confirm")) ctx.clear_rewind_history();
        if (!input.down("cancel") || ctx.config().rewind_seconds == 0) return;
        ctx.watch("rewound", ticks_rewound += std::min(2, ctx.rewindable_ticks()));
        ctx.rewind(2);
    }

    float position = 0;
    std::vector<float> trail;
    int presses = 0;
    int joins = 0;
    int ticks_rewound = 0;
};

std::unique_ptr<Walker> make_walker() { return std::make_unique<Walker>(); }

TEST(PlayerRewind, TakesTheGameBackButForWhatIsKept) {
    Playtest play({.rewind_seconds = 1}, make_walker);
    const Walker& game = play.engine().game<Walker>();
    play.hold("right", 100);
    EXPECT_EQ(play.context().rewindable_ticks(), 60);
    play.hold("cancel", 10);
    EXPECT_EQ(game.position, 80);
    EXPECT_EQ(game.trail.size(), 80U);
    EXPECT_EQ(play.context().tick(), 80);
    EXPECT_EQ(game.ticks_rewound, 20);
    play.step(5);
    EXPECT_EQ(game.position, 80) << "the key that was held then has been released since";

    play.hold("cancel", 100);
    EXPECT_EQ(game.position, 40) << "that is as far back as it remembers";
    EXPECT_EQ(game.ticks_rewound, 65);
    play.press("confirm");
    play.hold("left", 3);
    play.hold("cancel", 20);
    EXPECT_EQ(play.context().tick(), 41);
}

TEST(PlayerRewind, PressesNoHeldButtonAgainAndStillTellsOfANewPad) {
    Playtest play({.rewind_seconds = 1}, make_walker);
    const Walker& game = play.engine().game<Walker>();
    play.step(20);
    play.down("action");
    play.step();
    play.hold("cancel", 5);
    play.step(2);
    EXPECT_TRUE(play.context().input().down("action"));
    EXPECT_EQ(game.presses, 0);

    play.post(PadEvent{3});
    play.step();
    const int joins = game.joins;
    ASSERT_GT(joins, 0);
    play.hold("cancel", 3);
    play.step(2);
    EXPECT_EQ(game.joins, joins);
}

TEST(PlayerRewind, IsInReplaysSnapshotsAndTheSyncTest) {
    const TempDir dir;
    const Config config{.id = "walk", .rewind_seconds = 1};
    Playtest play(config, make_walker, {"--monkey", "--record", dir / "play", "--frames", "900"});
    play.step(400);
    const Snapshot midway = play.engine().snapshot();
    play.step(500);
    const std::uint64_t checksum = play.engine().checksum();
    EXPECT_GT(play.engine().game<Walker>().ticks_rewound, 50);
    play.engine().restore(midway);
    play.step(500);
    EXPECT_EQ(play.engine().checksum(), checksum);
    EXPECT_FALSE(play.engine().running()) << "--frames counts the ticks that were played";
    play.engine().close();

    Playtest again(config, make_walker, {"--replay", dir / "play", "--sync-test"});
    again.step(900);
    EXPECT_EQ(again.engine().checksum(), checksum);
}

TEST(PlayerRewind, RefusesMisuse) {
    EXPECT_THAT(error_of([] { Playtest({}, toy([](Nothing&, Context& ctx) { ctx.rewind(); })).step(); }),
                HasSubstr("set Config::rewind_seconds"));
    EXPECT_THAT(
        error_of([] { Playtest({.rewind_seconds = 1}, toy([](Nothing&, Context& ctx) { ctx.rewind(-1); })).step(); }),
        HasSubstr("cannot be negative"));
    struct Keeper : Game {
        void init(Context& ctx) override { ctx.keep_through_rewind(*meter); }
        std::unique_ptr<float> meter = std::make_unique<float>();
    };
    EXPECT_THAT(error_of([] { Playtest({.rewind_seconds = 1}, std::make_unique<Keeper>); }),
                HasSubstr("only a member of the game object"));
}

TEST(ConsoleRewind, GoesBackWhileF4IsHeldAndLeavesAValidRecording) {
    const TempDir dir;
    Playtest play({.id = "walk", .console = true}, make_walker, {"--record", dir / "play"});
    const Walker& game = play.engine().game<Walker>();
    play.post(KeyEvent{Key::d});
    play.step(100);
    play.post(KeyEvent{Key::f4});
    play.step(15);
    play.post(KeyEvent{Key::d, false});
    play.post(KeyEvent{Key::a});
    play.step(15);
    EXPECT_EQ(play.context().tick(), 70);
    EXPECT_EQ(game.position, 70);
    play.post(KeyEvent{Key::f4, false});
    play.step(20);
    EXPECT_EQ(game.position, 50) << "the game has learnt which keys are held now";
    play.engine().close();

    Playtest again({}, make_walker, {"--replay", dir / "play"});
    again.play_to_end();
    EXPECT_EQ(again.engine().game<Walker>().trail, game.trail);
}

TEST(ConsoleRewind, StopsAtTheStartOfItsPastAndIsOffWithoutTheConsole) {
    for (const bool has_console : {true, false}) {
        Playtest play({.console = has_console}, make_walker);
        play.step(10);
        play.post(KeyEvent{Key::f4});
        play.step(50);
        EXPECT_EQ(play.context().tick(), has_console ? 1 : 60);
    }
}

TEST(ConsoleRewind, WarnsOfAGlobalAndPlaysOn) {
    static std::vector<int> global;
    Playtest play({.console = true}, toy([](Nothing&, Context&) { global.push_back(1); }));
    play.step(10);
    play.post(KeyEvent{Key::f4});
    EXPECT_THAT(errors_of([&] { play.step(5); }), HasSubstr("cannot rewind: cannot restore a snapshot: a global"));
    EXPECT_EQ(global.size(), 15U);
}

/// A watcher of a play in which "right" is held for all of its 6000 ticks.
class Scrubbing : public ::testing::Test {
protected:
    using Next = replay::Viewer::Next;

    Scrubbing() {
        Playtest({.id = "walk"}, make_walker, {"--record", file}).hold("right", 6000);
        host->status.picture = {1280, 720};
        launch = prepare_launch({.args = {5, flags.data()}, .save_dir = dir / "data"});
        viewer.emplace(launch, *host, true);
        restart();
        run({});
    }

    struct Counted : Walker {
        explicit Counted(Scrubbing& owner) : test(owner) {}
        void update(Context& ctx) override {
            ++test.updates;
            if (test.has_leak) test.leak.push_back(1);
            Walker::update(ctx);
        }
        Scrubbing& test;
    };

    void restart() {
        const auto make = [this]() -> std::unique_ptr<Game> { return std::make_unique<Counted>(*this); };
        runtime.emplace(launch, detail::GameFactory(make)).start(host);
        ++starts;
    }

    Next run(const std::vector<Event>& events) {
        host->events = events;
        updates = 0;
        Next next = viewer->frame(*runtime);
        for (; next == Next::rewind; next = viewer->frame(*runtime)) restart();
        return next;
    }

    Next press(Key key) { return run({KeyEvent{key}, KeyEvent{key, false}}); }
    float position() const { return static_cast<Walker&>(*runtime->made_game()).position; }

    TempDir dir;
    std::string file = dir / "walk.replay";
    std::array<const char*, 5> flags{"walk", "--replay", file.c_str(), "--seek", "5000"};
    int starts = 0;
    int updates = 0;
    bool has_leak = false;
    std::vector<int> leak;
    std::shared_ptr<FakeHost> host = std::make_shared<FakeHost>();
    Launch launch;
    std::optional<replay::Viewer> viewer;
    std::optional<Runtime> runtime;
};

TEST_F(Scrubbing, SeeksBothWaysInAFewTicksWithNoFreshGame) {
    for (const auto& [key, place] :
         {std::pair{Key::f6, 4999}, {Key::page_up, 4699}, {Key::home, 0}, {Key::page_down, 300}}) {
        press(key);
        EXPECT_EQ(position(), place);
        EXPECT_LT(updates, 15);
    }
    EXPECT_EQ(starts, 1);
}

TEST_F(Scrubbing, FollowsADragAlongTheTimelineAndOffIt) {
    // The bar is 640 pixels wide, with a margin of 6.
    const auto at_share = [](float share, float y) { return PointerEvent{{(6 + 628 * share) / 2, y}}; };
    run({at_share(0.5f, 175), MouseButtonEvent{}});
    EXPECT_NEAR(position(), 3000, 1);
    run({at_share(0.25f, 20)});
    EXPECT_NEAR(position(), 1500, 1);
    run({at_share(0.75f, 175), MouseButtonEvent{MouseButton::left, false}});
    run({at_share(0.1f, 175)});
    EXPECT_NEAR(position(), 4500, 1);
}

TEST_F(Scrubbing, TakesOverAfterSeeksWithAValidRecording) {
    press(Key::home);
    press(Key::page_down);
    press(Key::end);
    press(Key::page_up);
    ASSERT_EQ(press(Key::f8), Next::take_over);
    for (int tick = 0; tick < 10; ++tick) runtime->step();
    const std::string recording = runtime->recording();
    runtime->close();

    Playtest again({}, make_walker, {"--replay", recording});
    again.play_to_end();
    EXPECT_EQ(again.context().tick(), 5710);
    EXPECT_EQ(again.engine().game<Walker>().position, 5700);
}

TEST_F(Scrubbing, StartsAfreshIfTheGameCannotBeRestored) {
    has_leak = true;
    press(Key::f7);
    EXPECT_THAT(errors_of([&] { press(Key::page_up); }), HasSubstr("seeking back will start the game afresh"));
    EXPECT_EQ(position(), 4701);
    EXPECT_EQ(starts, 2);
}

}  // namespace
}  // namespace parlor::test
