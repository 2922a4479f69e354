// Which saves a run gets.
#include <sys/stat.h>

#include <nlohmann/json.hpp>

#include "engine/loop/runtime.hpp"
#include "engine/run_with.hpp"
#include "files/os/os.hpp"
#include "support/fake_host.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;

class GameSaves : public ::testing::Test {
protected:
    void SetUp() override {
        if (const char* home = std::getenv("XDG_DATA_HOME")) usual_home_ = home;
        setenv("XDG_DATA_HOME", dir.path().c_str(), 1);
    }
    void TearDown() override {
        usual_home_ ? setenv("XDG_DATA_HOME", usual_home_->c_str(), 1) : unsetenv("XDG_DATA_HOME");
    }

    /// Starts a game in a window. With no words, it has no arguments at all.
    static void play(Config config, const std::vector<std::string>& words, const std::function<void(Saves&)>& use) {
        std::vector<const char*> argv(words.size());
        std::ranges::transform(words, argv.begin(), [](const std::string& word) { return word.c_str(); });
        config.args = {static_cast<int>(argv.size()), argv.data()};
        config.flight_recorder = false;
        Runtime runtime(prepare_launch(config), Callbacks{.init = [&](Context& ctx) { use(ctx.saves()); }});
        runtime.start(std::make_unique<FakeHost>());
    }

    /// Leaves saves where Parlor 1.0.0 did for a game with no id and no arguments.
    void store_shared_saves() {
        fs::copy(stored, dir / "parlor");
        fs::copy(stored / "progress.json", dir / "parlor/progress.json.bak");
    }

    TempDir dir;
    const SaveSlot slot{"progress"};
    const fs::path stored = source_dir() / "tests/compat/1.0/data/saves";

private:
    std::optional<std::string> usual_home_;
};

TEST_F(GameSaves, AMonkeyOrAScriptGetsRealOnesOnlyByTheFlag) {
    const std::string real = dir / "demo";
    const std::string script = dir.write("script", "1 quit");
    Saves(real).write(slot, 7);
    for (const std::string& pilot : {std::string("--monkey"), "--script=" + script}) {
        for (const Config& config : {Config{}, Config{.save_dir = real}, Config{.headless = true, .save_dir = real}}) {
            play(config, {"demo", pilot}, [&](Saves& saves) {
                EXPECT_FALSE(saves.read(slot));
                saves.remove("progress");
                saves.write(slot, 0);
                EXPECT_EQ(saves.read(slot), Json(0));
            });
        }
        play({}, {"demo", pilot, "--save-dir", real}, [&](Saves& saves) { EXPECT_EQ(saves.read(slot), Json(7)); });
    }
    EXPECT_THAT(os::names_in(real), ElementsAre("progress.json"));
}

TEST_F(GameSaves, WithNoIdOrArgumentsTheyGoByTheExecutablesName) {
    EXPECT_EQ(prepare_launch({}).config.id, "test-engine");
    play({}, {}, [&](Saves& saves) { saves.write(slot, 1); });
    EXPECT_THAT(os::names_in(dir.path()), ElementsAre("test-engine"));
    EXPECT_THAT(os::names_in(dir / "test-engine"), ElementsAre("progress.json"));
}

TEST_F(GameSaves, ThoseInTheSharedFolderAreCopiedOnce) {
    store_shared_saves();
    Saves(dir / "test-engine").write({"controls"}, "its own");
    play({}, {}, [&](Saves& saves) {
        EXPECT_THAT(saves.names(), ElementsAre("controls", "progress"));
        EXPECT_EQ(saves.read(slot)->at("hero"), "Zoë 星");
        EXPECT_EQ(saves.read({"controls"}), Json("its own"));
        EXPECT_EQ(content_of(dir / "test-engine/progress.json.bak"), content_of(stored / "progress.json"));
        saves.remove("progress");
    });
    play({}, {}, [&](Saves& saves) {
        EXPECT_FALSE(saves.read(slot));
        EXPECT_THAT(saves.names(), ElementsAre("controls"));
    });
    EXPECT_THAT(os::names_in(dir / "parlor"), ElementsAre("controls.json", "progress.json", "progress.json.bak"));
    EXPECT_EQ(content_of(dir / "parlor/progress.json"), content_of(stored / "progress.json"));
}

TEST_F(GameSaves, AGameThatHadItsOwnFolderTakesNoneFromTheSharedOne) {
    store_shared_saves();
    const auto expect_none = [&](Saves& saves) { EXPECT_TRUE(saves.names().empty()); };
    play({.id = "farm"}, {}, expect_none);
    play({}, {"farm"}, expect_none);
    play({.save_dir = dir / "own"}, {}, expect_none);
}

TEST_F(GameSaves, TheGamesOwnFolderBecomesPrivate) {
    fs::copy(stored, dir / "demo");
    chmod((dir / "demo").c_str(), 0755);
    play({}, {"demo"}, [&](Saves& saves) { EXPECT_TRUE(saves.read(slot)); });
    EXPECT_EQ(fs::status(dir / "demo").permissions(), fs::perms::owner_all);
}

TEST_F(GameSaves, AReplayOfTheSharedIdPlaysInAGameWithNoId) {
    ASSERT_EQ(run_with({"--frames", "3", "--record", dir / "play"}, {}, {.id = "parlor"}).exit_code, 0);
    EXPECT_EQ(run_with({"--replay", dir / "play"}).exit_code, 0);
    EXPECT_THAT(run_with({"--replay", dir / "play"}, {}, {.id = "farm"}).err, HasSubstr("a replay of the game"));
}

TEST_F(GameSaves, OneThatTheGameThrowsOverIsKeptWhenShutdownSaves) {
    const TempDir own;
    Saves(own.path()).write({"slot"}, "not a number");
    run_with({"--save-dir", own.path()},
             {.update = [](Context& ctx) { ctx.watch("level", ctx.saves().read({"slot"})->get<int>()); },
              .shutdown = [](Context& ctx) { ctx.saves().write({"slot"}, 1); }});
    EXPECT_EQ(Saves(own.path()).read_copy({"slot"}, 1), "not a number");
}

TEST_F(GameSaves, AnUnreadOneIsKeptAndItsRecoveryIsInTheReplay) {
    Saves(dir / "saves").write(slot, 42);
    std::vector<int> recovered;
    const Callbacks game{.init = [&](Context& ctx) {
        Saves& saves = ctx.saves();
        saves.try_read(slot, [](const Json&) { throw Error("no such level"); });
        for (const int value : {1, 2}) saves.write(slot, value);
        for (const int number : saves.unread_copies("progress")) {
            recovered.push_back(saves.read_copy(slot, number)->get<int>());
            saves.remove_copy("progress", number);
        }
    }};
    const Outcome played = run_with({"--frames", "1", "--save-dir", dir / "saves", "--record", dir / "play"}, game);
    EXPECT_THAT(played.err, HasSubstr("it is kept as progress.json.unread-1"));
    EXPECT_THAT(os::names_in(dir / "saves"), ElementsAre("progress.json", "progress.json.bak"));
    EXPECT_EQ(run_with({"--replay", dir / "play"}, game).exit_code, 0);
    EXPECT_THAT(recovered, ElementsAre(42, 42));
}

TEST_F(GameSaves, AWriteInTheBackgroundIsReadAtOnceAndIsOnTheDiskWhenTheGameEnds) {
    {
        const Engine engine({.headless = true, .save_dir = dir.path()},
                            {.init =
                                 [&](Context& ctx) {
                                     ctx.saves().write_in_background(slot, 1);
                                     EXPECT_EQ(ctx.saves().read(slot), Json(1));
                                 },
                             .shutdown = [&](Context& ctx) { ctx.saves().write_in_background(slot, 2); }});
    }
    EXPECT_EQ(Saves(dir.path()).read(slot), Json(2));
}

TEST_F(GameSaves, ReadingAfterAWriteInTheBackgroundThatIsTooLargeDoesNotThrow) {
    Saves(dir.path()).write(slot, "old");
    const auto saves_too_much = [&](Context& ctx) {
        ctx.saves().read(slot);
        ctx.saves().write_in_background(slot, std::string(Saves::max_bytes, 'x'));
        EXPECT_TRUE(ctx.saves().read(slot).has_value());
    };
    EXPECT_THAT(
        errors_of([&] { const Engine engine({.headless = true, .save_dir = dir.path()}, {.init = saves_too_much}); }),
        HasSubstr("the limit is"));
    EXPECT_EQ(Saves(dir.path()).read(slot), Json("old"));
}

TEST_F(GameSaves, AWriteThatFailsInTheBackgroundIsPostedInTheSameTickOfAReplay) {
    Saves(dir.path()).write({"progress", 2}, "newer");
    const std::string replay = dir / "play.replay";
    const auto tick_of_failure = [&](const char* flag) {
        std::int64_t tick = -1;
        const std::array args{"demo", flag, replay.c_str()};
        Engine engine({.headless = true, .args = {3, args.data()}, .save_dir = dir.path()},
                      {.update = [&](Context& ctx) {
                          if (ctx.tick() == 0) ctx.saves().write_in_background(slot, 1);
                          // This waits for the disk.
                          if (ctx.tick() == 1) ctx.saves().unread_copies(slot.name);
                          for (const Json& failure : ctx.posted("parlor.save_failed"))
                              tick = failure.at("name") == slot.name ? ctx.tick() : -2;
                      }});
        for (int i = 0; i < 4; ++i) engine.step();
        return tick;
    };
    std::int64_t played = 0;
    EXPECT_THAT(errors_of([&] { played = tick_of_failure("--record"); }), HasSubstr("newer game"));
    EXPECT_GT(played, 0);
    EXPECT_EQ(tick_of_failure("--replay"), played);
}

}  // namespace
}  // namespace parlor::test
