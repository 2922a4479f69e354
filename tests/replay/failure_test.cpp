// What becomes of a play that goes wrong: the flight recorder, and shrinking.
#include "engine/replay/replay.hpp"
#include "files/os/os.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using replay::Replay;
using ::testing::AllOf;
using ::testing::ElementsAre;

std::string toy() { return binary_dir() / "tests/toy"; }

std::vector<std::string> presses_in(const Replay& replay) {
    std::vector<std::string> presses;
    replay.for_each_entry([&](const replay::Entry& entry, std::int64_t) {
        const auto* tick = std::get_if<replay::Tick>(&entry);
        for (const Event& event : tick != nullptr ? tick->events : std::vector<Event>{}) {
            const auto* action = std::get_if<ActionEvent>(&event);
            presses.push_back(action != nullptr && action->down ? action->action : "something else");
        }
    });
    return presses;
}

class Flight : public ::testing::Test {
protected:
    void start(std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), toy());
        game.emplace(display.command(flags));
        ASSERT_TRUE(game->prints("tick 0\n"));
        window = display.focus_window("toy");
    }

    void press(const std::string& key, const std::string& action) {
        display.xdotool({"key", key});
        ASSERT_TRUE(game->prints("pressed " + action));
    }

    void set_off_the_bug() {
        press("Up", "up");
        press("Left", "left");
        press("space", "action");
    }

    VirtualDisplay display;
    const fs::path folder = display.data_folder() / "toy/replays";
    const std::string first = folder / "play-000001.replay";
    std::optional<Process> game;
    std::string window;
};

TEST_F(Flight, AnErrorSaysWhereItsPlayIsAndThatFailsTheSameWay) {
    start();
    set_off_the_bug();
    display.focus_window("toy has stopped");
    display.xdotool({"keydown", "Escape"});
    EXPECT_EQ(game->wait(), 1);
    EXPECT_THAT(game->err(), HasSubstr("This play is recorded in " + first));
    EXPECT_THAT(os::names_in(folder), ElementsAre("play-000001.replay"));

    const Outcome again = run_command({toy(), "--headless", "--replay", first});
    EXPECT_EQ(again.exit_code, 1);
    EXPECT_EQ(again.out, game->out());
    EXPECT_THAT(game->err(), HasSubstr(again.err));
}

TEST_F(Flight, ACrashLeavesItsFatalTick) {
    start({"--fault", "abort"});
    set_off_the_bug();
    EXPECT_EQ(game->wait(), 128 + SIGABRT);
    EXPECT_THAT(game->err(), HasSubstr("crashed. This play is recorded in " + first));
    const Outcome again = run_command({toy(), "--headless", "--replay", first});
    EXPECT_EQ(again.exit_code, 128 + SIGABRT);
    EXPECT_EQ(again.out, game->out());
}

TEST_F(Flight, AKillLosesLessThanASecond) {
    start();
    press("Down", "down");
    const std::string before = game->out();
    const int hundreds = std::stoi(before.substr(before.rfind(" at ") + 4)) / 100 + 2;
    ASSERT_TRUE(game->prints("tick " + std::to_string(100 * hundreds) + "\n"));
    game->signal(SIGKILL);
    game->wait();
    EXPECT_GT(Replay::load(first).ticks, 100 * hundreds - 60);
    const Outcome again = run_command({toy(), "--headless", "--replay", first});
    EXPECT_EQ(again.exit_code, 0);
    EXPECT_THAT(again.out, HasSubstr(before));
}

TEST_F(Flight, KeepsTheLastFivePlaysAndNeverStopsAGame) {
    const auto play = [&](std::vector<std::string> flags) {
        flags.insert(flags.begin(), {toy(), "--frames", "1"});
        const Outcome outcome = run_command(display.command(flags));
        EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
        return outcome.err;
    };
    play({"--no-flight-recorder"});
    play({"--headless"});
    EXPECT_FALSE(fs::exists(display.data_folder()));
    play({});
    fs::copy(first, folder / "play-000001 (mine).replay");
    fs::permissions(folder / "play-000001 (mine).replay", fs::perms::others_read, fs::perm_options::add);
    for (int i = 0; i < 6; ++i) play({});
    EXPECT_THAT(os::names_in(folder),
                ElementsAre("play-000001 (mine).replay", "play-000003.replay", "play-000004.replay",
                            "play-000005.replay", "play-000006.replay", "play-000007.replay"));
    for (const auto& entry : fs::directory_iterator(folder))
        EXPECT_EQ(entry.status().permissions(), fs::perms::owner_read | fs::perms::owner_write) << entry;
    play({"--monkey"});
    EXPECT_TRUE(fs::exists(folder / "play-000003.replay") && fs::exists(folder / "automatic/play-000001.replay"));
    EXPECT_THAT(play({"--save-dir", "/dev/null/x"}), HasSubstr("warning: the flight recorder is off"));
}

TEST_F(Flight, AReplayInAWindowGoesBackAndIsTakenOver) {
    const TempDir dir;
    dir.write("script", "10 press up\n20 press left\n5000 press down");
    ASSERT_EQ(run_command({toy(), "--headless", "--script", dir / "script", "--record", dir / "a"}).exit_code, 0);
    start({"--replay", dir / "a", "--seek", "30"});
    ASSERT_TRUE(game->prints("pressed left at 20\n"));
    EXPECT_TRUE(eventually([&] { return display.grab(window).get(2, 358).b < 100; })) << "the bar dims the foot";
    display.xdotool({"key", "F6"});
    ASSERT_TRUE(game->prints("pressed left at 20\n"));
    display.xdotool({"key", "F8"});
    ASSERT_TRUE(eventually([&] { return display.grab(window).get(2, 358).b == 255; }));
    press("space", "action");
    display.focus_window("toy has stopped");
    EXPECT_THAT(run_command({toy(), "--headless", "--replay", first}).err, HasSubstr("the planted bug"));
}

class Shrink : public ::testing::Test {
protected:
    Outcome shrink(std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {program("parlor"), "shrink", found, "-o", small});
        flags.insert(flags.end(), {"--", toy()});
        return run_command(flags);
    }

    Outcome play_script(const std::string& fault) {
        dir.write("script", "5 press down\n40 press up\n80 press left\n90 pointer 3 3\n120 press action\n200 quit");
        return run_command({toy(), "--headless", "--script", dir / "script", "--record", found, "--fault", fault,
                            "--hashes", "/dev/null"});
    }

    TempDir dir;
    const std::string found = dir / "found.replay";
    const std::string small = dir / "small.replay";
};

TEST_F(Shrink, TheMonkeyFindsThePlantedBugAndThreePressesAreLeft) {
    const Outcome monkey = run_command({toy(), "--headless", "--monkey", "--frames", "200000", "--record", found});
    ASSERT_THAT(monkey.err, HasSubstr("the planted bug"));
    EXPECT_GT(presses_in(Replay::load(found)).size(), 100u);

    const Outcome outcome = shrink();
    ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("the failure: the planted bug"), HasSubstr("\nrun ")));
    const Replay result = Replay::load(small);
    EXPECT_THAT(presses_in(result), ElementsAre("up", "left", "action"));
    EXPECT_EQ(result.ticks, 1);
    EXPECT_EQ(run_command({toy(), "--headless", "--replay", small}).err, "the planted bug struck in tick 0\n");
}

TEST_F(Shrink, WorksOnCrashesExitsAndFaultsInDraw) {
    for (const std::string fault : {"abort", "exit", "draw"}) {
        const int exit_code = play_script(fault).exit_code;
        ASSERT_NE(exit_code, 0);
        ASSERT_EQ(shrink().exit_code, 0) << fault;
        EXPECT_THAT(presses_in(Replay::load(small)), ElementsAre("up", "left", "action")) << fault;
        EXPECT_EQ(run_command({toy(), "--headless", "--replay", small}).exit_code, exit_code) << fault;
    }
}

TEST_F(Shrink, WorksOnAHang) {
    ASSERT_EQ(play_script("throw").exit_code, 1);
    const Outcome outcome = run_command(
        {program("parlor"), "shrink", found, "-o", small, "--timeout", "0.5", "--", toy(), "--fault", "hang"});
    ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("it hangs"));
    EXPECT_THAT(presses_in(Replay::load(small)), ElementsAre("up", "left", "action"));
}

TEST_F(Shrink, ASlowPlayIsNoHangAndPostedDataStays) {
    dir.write("script", "5 press down\n40 press up\n80 press left\n900 press action");
    ASSERT_EQ(
        run_command({toy(), "--headless", "--script", dir / "script", "--record", found, "--fault", "slow"}).exit_code,
        1);
    const Outcome outcome = shrink({"--timeout", "0.7"});
    EXPECT_THAT(outcome.err, HasSubstr("the failure: the planted bug"));
    EXPECT_THAT(presses_in(Replay::load(small)), ElementsAre("something else", "up", "left", "action"));
}

TEST_F(Shrink, ACrashKeepsTheHashesAndTheGifOfItsReplay) {
    ASSERT_NE(play_script("abort").exit_code, 0);
    EXPECT_NE(run_command({toy(), "--headless", "--replay", found, "--hashes", dir / "hashes", "--gif", dir / "gif"})
                  .exit_code,
              0);
    EXPECT_EQ(std::ranges::count(content_of(dir / "hashes"), '\n'), 120);
    EXPECT_TRUE(content_of(dir / "gif").ends_with(std::string("\0;", 2)));
}

TEST_F(Shrink, ACrashOfAnyThreadOrOfTheStackIsRecorded) {
    for (const auto& [fault, signal] : {std::pair{"thread", "SIGFPE"}, {"overflow", "SIGSEGV"}}) {
        EXPECT_NE(play_script(fault).exit_code, 0);
        const Replay replay = Replay::load(found);
        ASSERT_TRUE(replay.ending) << fault;
        EXPECT_EQ(replay.ending->message, signal);
        EXPECT_EQ(replay.ticks, 121);
    }
}

TEST_F(Shrink, SaysWhyItCannotStart) {
    ASSERT_EQ(play_script("none").exit_code, 0);
    EXPECT_THAT(shrink().err, HasSubstr("nothing to shrink"));
    const auto with = [&](const std::string& output, const std::string& game) {
        const Outcome outcome = run_command({program("parlor"), "shrink", found, "-o", output, "--", game});
        EXPECT_EQ(outcome.exit_code, 1);
        return outcome.err;
    };
    EXPECT_THAT(with(small, dir / "absent"), HasSubstr("absent: cannot be run: there is no such file"));
    EXPECT_THAT(with(small, "false"), HasSubstr("did not start the replay"));
    EXPECT_THAT(with(found, toy()), HasSubstr("the replay itself"));
    EXPECT_FALSE(fs::exists(small));
    EXPECT_EQ(run_command({program("parlor"), "shrink", found, "-o", small}).exit_code, 2);
}

}  // namespace
}  // namespace parlor::test
