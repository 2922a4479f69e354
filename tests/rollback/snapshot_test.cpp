#include <thread>

#include "engine/loop/runtime.hpp"
#include "rollback/toys.hpp"

namespace parlor::test {
namespace {

struct Ledger {
    std::vector<int> rolls;
    std::map<std::string, std::unique_ptr<int>> names;
    std::function<int()> closure = [] { return 0; };
    Vec2 position;
};

auto ledger_game() {
    return toy<Ledger>([](Ledger& game, Context& ctx) {
        game.rolls.push_back(ctx.random().integer(1, 1000));
        game.names["a name that is too long for a short string " + std::to_string(ctx.tick())] =
            std::make_unique<int>(game.rolls.back());
        if (game.names.size() > 5) game.names.erase(game.names.begin());
        game.closure = [copy = game.rolls] { return static_cast<int>(copy.size()); };
        ctx.watch("position", game.position += ctx.input().axis("move"));
    });
}

TEST(Snapshots, PutContainersClosuresAndRandomNumbersBackAndForward) {
    Playtest play({}, ledger_game());
    const Ledger& game = state_of<Ledger>(play);
    play.step(10);
    const std::vector<int> first_rolls = game.rolls;
    const Snapshot early = play.engine().snapshot();
    play.step(500);
    const std::vector<int> all_rolls = game.rolls;
    const std::uint64_t checksum = play.engine().checksum();
    const Snapshot late = play.engine().snapshot();
    EXPECT_EQ(early.tick(), 10);

    for (int time = 0; time < 2; ++time) {
        play.engine().restore(early);
        EXPECT_EQ(play.context().tick(), 10);
        EXPECT_EQ(game.rolls, first_rolls);
        EXPECT_EQ(game.closure(), 10);
        EXPECT_EQ(*game.names.rbegin()->second, first_rolls.back());
        time == 0 ? play.step(500) : play.engine().restore(late);
        EXPECT_EQ(game.rolls, all_rolls);
        EXPECT_EQ(play.engine().checksum(), checksum);
    }
}

TEST(Snapshots, BringBackHeldInputAndDropTheEventsThatWerePostedSince) {
    Playtest play({}, ledger_game());
    play.down("right");
    play.step(3);
    play.down("down");
    const Snapshot snapshot = play.engine().snapshot();
    play.up("right");
    play.up("down");
    play.step(2);
    play.down("left");
    play.engine().restore(snapshot);
    play.step();
    EXPECT_TRUE(play.context().input().down("right"));
    EXPECT_TRUE(play.context().input().pressed("down")) << "it was waiting when the snapshot was taken";
    EXPECT_FALSE(play.context().input().down("left"));
}

class Ending : public Scene {};

class Story : public Scene {
public:
    void on_enter(Context&) override {
        hero = spawn({.position = {10, 10}});
        hero.add_rect({8, 8}, Color::white);
        start_sequence(tell(*this));
    }

    static Sequence tell(Story& story) {
        std::string words = "a local of the coroutine, too long for a short string";
        for (int line = 1; line <= 3; ++line) {
            co_await Ticks{10};
            story.told.push_back(words += '!');
            story.hero.set_velocity({60.0f * line, 0});
        }
        story.stage().replace_with<Ending>(Transition::fade());
    }

    Actor hero;
    std::vector<std::string> told;
};

auto story_game() {
    return [] {
        auto stage = std::make_unique<Stage>();
        stage->push<Story>();
        return stage;
    };
}

TEST(Snapshots, BringBackADestroyedSceneWithItsSequenceInMidAwait) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        Playtest play({.y_axis = y_axis}, story_game());
        const Stage& stage = play.engine().game<Stage>();
        play.step(15);
        const Snapshot midway = play.engine().snapshot();
        const Image frame = play.screenshot();
        play.step(25);
        const Snapshot fading = play.engine().snapshot();
        const Image faded = play.screenshot();
        play.step(60);
        ASSERT_EQ(stage.find<Story>(), nullptr);

        play.engine().restore(fading);
        EXPECT_TRUE(play.screenshot() == faded);
        play.engine().restore(midway);
        EXPECT_TRUE(play.screenshot() == frame);
        ASSERT_EQ(stage.find<Story>()->told.size(), 1U);
        play.step(10);
        EXPECT_EQ(stage.find<Story>()->told.back(), "a local of the coroutine, too long for a short string!!");
        play.step(15);
        EXPECT_TRUE(play.screenshot() == faded);
    }
}

struct Form {
    std::string name;
    int clicks = 0;
};

TEST(Snapshots, BringBackTheUiWithItsFocusAndTextAndTakeItAwayAgain) {
    Playtest play({}, toy<Form>([](Form& form, Context& ctx) {
                      if (ctx.tick() < 2) return;
                      ctx.ui().text_input("Name", form.name, {}, {.anchor = anchor::top});
                      if (ctx.ui().button("OK", {.anchor = anchor::bottom})) ++form.clicks;
                  }));
    const Form& form = state_of<Form>(play);
    const Snapshot before_ui = play.engine().snapshot();
    play.step(4);
    play.click_widget("Name");
    play.type("Ada");
    const Snapshot typing = play.engine().snapshot();
    play.click_widget("OK");
    play.step();
    ASSERT_EQ(form.clicks, 1);

    play.engine().restore(before_ui);
    play.type("x");
    EXPECT_EQ(form.name, "");
    play.engine().restore(typing);
    play.type(" L");
    EXPECT_EQ(form.name, "Ada L");
    EXPECT_EQ(form.clicks, 0);
}

TEST(Snapshots, OfTwoEnginesInOneProcessAreApart) {
    Playtest one({.seed = 1}, ledger_game());
    Playtest two({.seed = 2}, ledger_game());
    const Snapshot start = one.engine().snapshot();
    const Snapshot other = two.engine().snapshot();
    for (int tick = 0; tick < 20; ++tick) {
        one.step();
        two.step();
    }
    one.engine().restore(start);
    EXPECT_EQ(state_of<Ledger>(one).rolls.size(), 0U);
    EXPECT_EQ(state_of<Ledger>(two).rolls.size(), 20U);
    EXPECT_THAT(error_of([&] { one.engine().restore(other); }), HasSubstr("this snapshot is of another engine"));
    EXPECT_THAT(error_of([&] { one.engine().restore({}); }), HasSubstr("an empty Snapshot"));
}

TEST(Snapshots, WorkForEnginesOnTwoThreads) {
    std::array<std::size_t, 2> sizes{};
    const auto play_and_restore = [](std::size_t& size) {
        Playtest play({}, ledger_game());
        for (int round = 0; round < 100; ++round) {
            const Snapshot snapshot = play.engine().snapshot();
            play.step(5);
            play.engine().restore(snapshot);
            play.step();
        }
        size = state_of<Ledger>(play).rolls.size();
    };
    std::thread other(play_and_restore, std::ref(sizes[0]));
    play_and_restore(sizes[1]);
    other.join();
    EXPECT_THAT(sizes, ::testing::Each(100U));
}

TEST(Snapshots, MayOutliveTheirEngine) {
    Snapshot kept;
    {
        Playtest gone({}, ledger_game());
        gone.step(3);
        kept = gone.engine().snapshot();
    }
    Playtest play({}, ledger_game());
    EXPECT_EQ(kept.tick(), 3);
    EXPECT_THAT(error_of([&] { play.engine().restore(kept); }), HasSubstr("another engine"));
}

TEST(Snapshots, HoldWhatEditAllocates) {
    Playtest play({}, ledger_game());
    play.step(2);
    play.engine().edit<Toy<Ledger>>([](Ledger& game) { game.rolls.assign(1000, 7); });
    const Snapshot snapshot = play.engine().snapshot();
    play.engine().edit<Toy<Ledger>>([](Ledger& game) { game.rolls[500] = 8; });
    play.engine().restore(snapshot);
    EXPECT_EQ(state_of<Ledger>(play).rolls, std::vector<int>(1000, 7));
}

struct OwnError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

TEST(Snapshots, LeaveAnExceptionFromUpdateWhole) {
    Playtest play({}, toy([](Nothing&, Context& ctx) {
                      if (ctx.tick() == 3) throw OwnError("a message that is too long for a short string");
                  }));
    const Snapshot start = play.engine().snapshot();
    try {
        play.step(5);
        ADD_FAILURE() << "it did not throw";
    } catch (const OwnError& error) {
        play.engine().restore(start);
        play.step(2);
        EXPECT_STREQ(error.what(), "a message that is too long for a short string");
    }
    play.engine().restore(start);
    EXPECT_EQ(play.context().tick(), 0);
}

struct Large {
    std::vector<int> cells = std::vector<int>(1 << 20);
};

TEST(Snapshots, ShareTheMemoryThatDidNotChange) {
    const auto factory = toy<Large>([](Large& game, Context& ctx) { ++game.cells[ctx.tick() * 997 % (1 << 20)]; });
    const auto make = [&]() -> std::unique_ptr<Game> { return factory(); };
    Runtime runtime(prepare_launch({.headless = true}), detail::GameFactory(make));
    runtime.start(open_headless(nullptr));
    std::vector<std::shared_ptr<const detail::SnapshotData>> history;
    for (int tick = 0; tick < 500; ++tick) {
        runtime.step();
        history.push_back(runtime.snapshot());
    }
    EXPECT_LT(runtime.rollback()->bytes(), 30U << 20) << "whole copies would take 2,000 MB";
}

struct Level {
    Future<std::vector<int>> tiles;
    int ready_at = 0;
};

auto loading_game() {
    return toy<Level>([](Level& level, Context& ctx) {
        if (ctx.tick() == 1)
            level.tiles = ctx.assets().loader().load("tiles", [](LoadContext&) { return std::vector<int>(1000, 5); });
        if (!level.tiles.ready()) return;
        if (level.ready_at == 0) level.ready_at = static_cast<int>(ctx.tick());
        ctx.watch("tile", ++level.tiles.get()[7]);
    });
}

TEST(Snapshots, HoldLoadsAndWhatTheirWorkersMake) {
    Playtest play({}, loading_game());
    const Level& level = state_of<Level>(play);
    const Snapshot before = play.engine().snapshot();
    play.step(2);
    const Snapshot loading = play.engine().snapshot();
    play.step();
    const Snapshot loaded = play.engine().snapshot();
    play.step(10);
    ASSERT_EQ(level.tiles.get()[7], 16);

    play.engine().restore(loaded);
    EXPECT_EQ(level.tiles.get()[7], 6);
    play.engine().restore(before);
    EXPECT_FALSE(play.context().assets().loader().busy());
    play.engine().restore(loading);
    EXPECT_FALSE(level.tiles.ready());
    play.step(2);
    EXPECT_EQ(level.ready_at, 2);
    EXPECT_EQ(level.tiles.get()[7], 7);
    EXPECT_EQ(sync_error(loading_game()), no_error);
}

}  // namespace
}  // namespace parlor::test
