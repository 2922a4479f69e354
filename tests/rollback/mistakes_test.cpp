#include <iostream>
#include <regex>
#include <thread>

#include "rollback/toys.hpp"

namespace parlor::test {
namespace {

using ::testing::AllOf;

const auto names_a_global = AllOf(HasSubstr("the sync test failed in tick"),
                                  HasSubstr("a global or a function-local static"), HasSubstr("OutsideSimulation"));

TEST(Mistakes, AGameThatNoFactoryMadeIsShownTheFix) {
    Game game;
    Playtest play({}, game);
    EXPECT_THAT(error_of([&] { play.engine().snapshot(); }),
                AllOf(HasSubstr("Engine::snapshot() needs a game that a factory has made"),
                      HasSubstr("std::make_unique<MyGame>")));
    EXPECT_THAT(error_of([&] { Playtest({}, game, {"--sync-test"}); }),
                HasSubstr("--sync-test needs a game that a factory"));
    EXPECT_THAT(error_of([&] { Playtest({.rewind_seconds = 1}, game); }), HasSubstr("Config::rewind_seconds needs"));
}

struct Hoard {
    std::vector<std::vector<char>> piles;
};

TEST(Mistakes, AFullArenaStopsOnlySnapshotsAndItsLimitCanBeRaised) {
    const auto hoarder = toy<Hoard>([](Hoard& hoard, Context&) { hoard.piles.emplace_back(1 << 20, 'x'); });
    Playtest tight({.simulation_megabytes = 4}, hoarder);
    const Snapshot start = tight.engine().snapshot();
    tight.step(8);
    EXPECT_EQ(state_of<Hoard>(tight).piles.back().back(), 'x');
    const auto shows_the_limit = HasSubstr("more than its 4 MB of memory; raise Config::simulation_megabytes");
    EXPECT_THAT(error_of([&] { tight.engine().snapshot(); }), shows_the_limit);
    EXPECT_THAT(error_of([&] { tight.engine().restore(start); }), shows_the_limit);
    EXPECT_EQ(sync_error(hoarder, {.simulation_megabytes = 32}, 8), no_error);
}

std::vector<std::int64_t> global_ticks;

TEST(Mistakes, AGlobalVectorThatGrowsIsReportedAndStaysWhole) {
    const auto grower = toy([](Nothing&, Context& ctx) {
        if (ctx.tick() >= 4) global_ticks.push_back(ctx.tick());
    });
    EXPECT_THAT(sync_error(grower), names_a_global);

    global_ticks = std::vector<std::int64_t>();
    {
        Playtest play({}, grower);
        const Snapshot start = play.engine().snapshot();
        play.step(7);
        EXPECT_THAT(error_of([&] { play.engine().restore(start); }), HasSubstr("a global or a function-local static"));
        play.step();
    }
    global_ticks.push_back(99);
    EXPECT_THAT(global_ticks, ::testing::ElementsAre(4, 5, 6, 7, 99)) << "it outlives the engine";
}

TEST(Mistakes, AStaticStringAndASingletonAreReported) {
    const auto with_string = toy([](Nothing&, Context& ctx) {
        static const std::string greeting = "Welcome to a game with a static string";
        ctx.watch("greeting", greeting);
    });
    EXPECT_THAT(sync_error(with_string), AllOf(names_a_global, HasSubstr("tick 0"), HasSubstr("Welcome to a game")));
    const auto with_singleton = toy([](Nothing&, Context&) {
        static auto* const registry = new std::map<int, int>();
        ++(*registry)[1];
    });
    EXPECT_THAT(sync_error(with_singleton), names_a_global);
}

TEST(Mistakes, APlainGlobalIsFoundWhereverItShows) {
    static int count = 0;
    const auto in_watch = toy([](Nothing&, Context& ctx) { ctx.watch("count", ctx.tick() < 7 ? 0 : ++count); });
    EXPECT_THAT(sync_error(in_watch), AllOf(HasSubstr("in tick 7"), HasSubstr("the checksum of the watched values")));
    const auto in_drawing =
        toy([](Nothing&, Context&) { ++count; },
            [](Nothing&, Context&, Renderer& r) { r.fill_rect({count % 50 * 1.0f, 0, 4, 4}, pure_red); });
    EXPECT_THAT(sync_error(in_drawing), HasSubstr("the draw list, of 1 commands and then 1"));
    count = 0;
    const auto in_save = toy([](Nothing&, Context& ctx) { ctx.saves().write({"best"}, ++count); });
    EXPECT_THAT(sync_error(in_save),
                HasSubstr(R"(the outbox, with the save "best" "1" and then the save "best" "10")"));
}

TEST(Mistakes, AGlobalThatOnlyWrongInputChangesIsFound) {
    static bool has_fired = false;
    const auto game =
        toy([](Nothing&, Context& ctx) { ctx.watch("fired", has_fired = has_fired || ctx.input().down("action")); });
    Playtest idle({}, game, {"--sync-test"});
    EXPECT_THAT(error_of([&] { idle.step(100); }), HasSubstr("ran differently after a rollback"));
}

struct Label {
    std::string cache;
};

TEST(Mistakes, ACacheThatDrawFillsInTheGameIsReported) {
    const auto game = toy<Label>([](Label&, Context&) {},
                                 [](Label& label, Context& ctx, Renderer&) {
                                     label.cache = "the score is " + std::to_string(ctx.tick()) + " points";
                                 });
    EXPECT_THAT(sync_error(game), AllOf(HasSubstr("tick 0"), HasSubstr("draw changed the member at byte")));

    Playtest play({}, game);
    play.screenshot();
    const Snapshot start = play.engine().snapshot();
    play.step(10);
    play.screenshot();
    EXPECT_THAT(error_of([&] { play.engine().restore(start); }), HasSubstr("draw changed"));
    play.step();
    EXPECT_EQ(play.context().tick(), 11);
}

TEST(Mistakes, ACacheThatDrawFillsInAStaticIsHarmless) {
    const auto draw = [](Nothing&, Context& ctx, Renderer& r) {
        static std::map<std::int64_t, std::string> labels;
        ctx.font().draw(
            r, labels.try_emplace(ctx.tick(), "the score is " + std::to_string(ctx.tick()) + " points").first->second,
            {});
    };
    EXPECT_EQ(sync_error(toy([](Nothing&, Context&) {}, draw)), no_error);
}

struct Worker {
    std::jthread thread;
};

TEST(Mistakes, AThreadThatOutlastsItsTickIsReported) {
    const auto lasting = toy<Worker>([](Worker& worker, Context& ctx) {
        if (ctx.tick() != 2) return;
        worker.thread = std::jthread([](const std::stop_token& token) {
            while (!token.stop_requested()) std::this_thread::yield();
        });
    });
    EXPECT_THAT(sync_error(lasting), HasSubstr("held by a thread"));
    const auto joined = toy([](Nothing&, Context& ctx) {
        int sum = 0;
        std::thread([&sum, numbers = std::vector(100, 2)] { sum = numbers[0] + numbers[99]; }).join();
        ctx.watch("sum", sum);
    });
    EXPECT_EQ(sync_error(joined), no_error);
}

TEST(Mistakes, CaughtExceptionsStreamsAndRegularExpressionsAreNone) {
    ::testing::internal::CaptureStdout();
    const auto game = toy([](Nothing&, Context& ctx) {
        try {
            ctx.assets().texture("a file that does not exist.png");
        } catch (const Error& error) {
            ctx.watch("missing", std::regex_search(error.what(), std::regex(R"(\w+\s+exist\.(png|jpg))")));
        }
        std::cout << "tick " << ctx.tick() << ' ' << 1.5 << std::endl;
    });
    const std::string error = sync_error(game);
    EXPECT_THAT(::testing::internal::GetCapturedStdout(), HasSubstr("tick 29 1.5\n"));
    EXPECT_EQ(error, no_error);
}

TEST(Mistakes, ALocalOfTheCallerThatUpdateFillsIsReported) {
    std::vector<int> log;
    EXPECT_THAT(sync_error(toy([&log](Nothing&, Context&) { log.push_back(1); })), HasSubstr("a local of main"));
}

TEST(Mistakes, MemoryThatIsKeptOutsideIsLeftAlone) {
    static std::vector<std::string> log;
    Playtest play({}, toy([](Nothing&, Context& ctx) {
                      const OutsideSimulation outside;
                      log.push_back("a line of the log, written in tick " + std::to_string(ctx.tick()));
                  }));
    const Snapshot start = play.engine().snapshot();
    play.step(20);
    play.engine().restore(start);
    play.step();
    ASSERT_EQ(log.size(), 21U);
    EXPECT_EQ(log[19], "a line of the log, written in tick 19");
}

TEST(Mistakes, ChangingAGameBetweenTicksWithoutEditIsReported) {
    Playtest play({}, toy<Hoard>([](Hoard& hoard, Context&) { hoard.piles.emplace_back(100); }));
    play.step();
    const_cast<Hoard&>(state_of<Hoard>(play)).piles.resize(50);
    EXPECT_THAT(error_of([&] { play.engine().snapshot(); }), HasSubstr("only in Engine::edit"));
}

struct Devices {
    std::unique_ptr<Graphics> gfx;
    std::unique_ptr<Audio> audio;
    std::unique_ptr<Loader> loader;
};

TEST(Mistakes, DevicesOfTheGamesOwnAreReportedWhileTheyLast) {
    EXPECT_THAT(sync_error(toy<Devices>([](Devices& own, Context&) { own.gfx = std::make_unique<Graphics>(); })),
                HasSubstr("holds a Graphics of its own"));
    EXPECT_THAT(sync_error(toy<Devices>([](Devices& own, Context&) { own.audio = std::make_unique<Audio>(); })),
                HasSubstr("holds an Audio of its own"));
    EXPECT_THAT(sync_error(toy<Devices>(
                    [](Devices& own, Context&) { own.loader = std::make_unique<Loader>(files_beside_program()); })),
                HasSubstr("holds a Loader"));
    EXPECT_THAT(sync_error(toy([](Nothing&, Context& ctx) { ctx.open_window({}, Callbacks{}); })),
                HasSubstr("cannot be rolled back"));
    const auto briefly = toy([](Nothing&, Context& ctx) {
        Graphics gfx({.threads = 1});
        gfx.render({4, 4}, pure_red, [](Renderer&) {});
        Audio audio;
        audio.play(Sound(std::vector(100, 0.5f)));
        ctx.watch("sum", gfx.screenshot().get(0, 0).r + audio.render(0.01f).samples()[90]);
    });
    EXPECT_EQ(sync_error(briefly), no_error);
}

TEST(Mistakes, TheGamesOwnErrorPassesThroughTheSyncTest) {
    const auto game = toy([](Nothing&, Context& ctx) {
        if (ctx.tick() == 5) throw Error("the hero fell through the floor");
    });
    Playtest play({}, game, {"--sync-test"});
    EXPECT_EQ(error_of([&] { play.step(10); }), "the hero fell through the floor");
    EXPECT_EQ(play.context().tick(), 5);
}

TEST(Mistakes, AGlobalIsFoundInPostSettingsAndSoundsAndBesideATemporaryTexture) {
    static int count = 0;
    const auto in_post = toy([](Nothing&, Context& ctx) { ctx.gfx().set_post({.exposure = 1.0f + ++count}); });
    EXPECT_THAT(sync_error(in_post), HasSubstr("the draw list"));
    const auto in_sound = toy([](Nothing&, Context& ctx) {
        ctx.audio().play(synthesize({}), {.volume = 1.0f / static_cast<float>(++count)});
    });
    EXPECT_THAT(sync_error(in_sound), HasSubstr("the sound, with a voice at frame"));
    const auto in_drawing = toy([](Nothing&, Context&) { ++count; },
                                [](Nothing&, Context& ctx, Renderer& r) {
                                    ctx.gfx().destroy(ctx.gfx().texture(Image(1, 1)));
                                    r.fill_rect({count % 50 * 1.0f, 0, 4, 4}, pure_red);
                                });
    EXPECT_THAT(sync_error(in_drawing), HasSubstr("the draw list"));
}

TEST(Mistakes, CopiesOfAGlobalSharedPointerAreReported) {
    struct Enemies {
        std::vector<std::shared_ptr<const int>> kinds;
    };
    // The mistake spoils the pointer's count, so it is never destroyed.
    alignas(std::shared_ptr<const int>) static std::array<std::byte, sizeof(std::shared_ptr<const int>)> room;
    const auto* const kind = new (room.data()) std::shared_ptr<const int>(std::make_shared<int>(5));
    const auto sharer = [kind] {
        auto game = toy<Enemies>([](Enemies& enemies, Context&) { enemies.kinds.clear(); })();
        game->kinds.push_back(*kind);
        return game;
    };
    EXPECT_THAT(sync_error(sharer), HasSubstr("std::shared_ptr that was made outside it"));
}

struct Reading {
    std::unique_ptr<FileReader> file;
    std::optional<GifWriter> gif;
};

TEST(Mistakes, AnOpenFileIsAnObstacleThatOnlyEndsTheRewindHistory) {
    const TempDir dir;
    write_file(dir / "a.txt", "text");
    const auto reader = toy<Reading>([&dir](Reading& reading, Context& ctx) {
        if (ctx.tick() == 2) reading.file = open_file(dir / "a.txt");
        if (ctx.tick() == 4) reading.file.reset();
        if (ctx.tick() == 4) reading.gif.emplace(dir / "a.gif");
        if (ctx.tick() == 6) reading.gif.reset();
    });
    Playtest play({.rewind_seconds = 1}, reader);
    play.step(3);
    EXPECT_THAT(error_of([&] { play.engine().snapshot(); }), HasSubstr("an open FileReader"));
    play.step(2);
    EXPECT_THAT(error_of([&] { play.engine().snapshot(); }), HasSubstr("an unfinished GifWriter"));
    EXPECT_EQ(play.context().rewindable_ticks(), 0);
    play.step(4);
    EXPECT_EQ(play.context().rewindable_ticks(), 2);
}

TEST(Mistakes, AQueryOfCollidersInDrawIsNone) {
    struct Room {
        CollisionWorld world{YAxis::down};
        std::vector<Collider> boxes;
    };
    const auto laser =
        toy<Room>([](Room& room,
                     Context& ctx) { room.boxes.push_back(room.world.add(Rect{0, 0, 4, 4}, {ctx.tick() * 9.0f, 0})); },
                  [](Room& room, Context&, Renderer&) {
                      for (int ray = 0; ray < 20; ++ray)
                          std::ignore = std::as_const(room.world).raycast({-20, 0}, {900, 0});
                  });
    EXPECT_EQ(sync_error(laser), no_error);
}

TEST(Mistakes, ARecordedPlayCannotGoBackOverTheConsole) {
    const TempDir dir;
    Playtest play({.console = true}, toy([](Nothing&, Context&) {}), {"--record", (dir / "a.replay").string()});
    const Snapshot closed = play.engine().snapshot();
    play.press(Key::backquote);
    play.step();
    EXPECT_THAT(error_of([&] { play.engine().restore(closed); }), HasSubstr("the console has been used since"));
}

}  // namespace
}  // namespace parlor::test
