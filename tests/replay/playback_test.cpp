#include "engine/replay/blocks.hpp"
#include "engine/replay/replay.hpp"
#include "engine/run_with.hpp"
#include "files/os/os.hpp"
#include "parlor/testing.hpp"
#include "replay/sample.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::Not;
using testing::Playtest;

constexpr std::string_view whole_diary =
    "3 true Zoë en q;saved 103 in 1;secret;{\"day\":25};not saved;pt-BR Z Pad 40x30 true;\"2026-12-25\";";

class Playback : public ::testing::Test {
protected:
    /// Records a play that uses all that is outside the game.
    void record(Sample& game, Config config) {
        Saves(dir / "saves").write(game.slot, 100);
        game.today = 25;
        Playtest play(config, game,
                      {"--record", file, "--hashes", dir / "recorded", "--save-dir", dir / "saves", "--seed", "77",
                       "--level", "3", "--hard", "--name", "Zoë"});
        play.hold("right", 10);
        play.press("action");
        play.context().set_clipboard("secret");
        play.press("confirm");
        play.press("pause");
        play.hold("down", 100);
        fs::rename(dir / "saves", dir / "moved");
        dir.write("saves", "a file where the folder was");
        play.press("action");
        for (const Event& event :
             std::vector<Event>{LanguageEvent{"pt-BR"}, KeyLabelEvent{Key::w, "Z"}, PadEvent{5, true, {"Pad"}},
                                CanvasEvent{{40, 30}}, FullscreenEvent{true}}) {
            play.post(event);
        }
        play.type("?");
        play.step(70);
        for (const Event& event : std::span(every_event).first(27)) play.post(event);
        play.play_to_end();
        fs::remove(dir / "saves");
    }

    void record() {
        Sample game;
        record(game, game.config());
    }

    Outcome replay(Sample& game, std::vector<std::string> flags = {}, std::optional<Config> config = {}) {
        flags.insert(flags.end(), {"--replay", file});
        return run_with(flags,
                        {[&](Context& ctx) { game.init(ctx); }, [&](Context& ctx) { game.update(ctx); },
                         [&](Context& ctx, Renderer& r) { game.draw(ctx, r); }},
                        config.value_or(game.config()));
    }

    TempDir dir;
    std::string file = dir / "play.replay";
    Sample again;
};

TEST_F(Playback, BringsBackAllThatSteeredTheGameInBothConventions) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        Sample first;
        Sample second;
        Config config = first.config();
        config.y_axis = y_axis;
        record(first, config);
        EXPECT_EQ(first.diary, whole_diary);
        fs::remove_all(dir / "moved");

        config.flags = second.config().flags;
        const Outcome outcome = replay(second, {"--hashes", dir / "replayed", "--simd", "scalar"}, config);
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_EQ(outcome.err, "");
        EXPECT_EQ(second.diary, first.diary);
        EXPECT_EQ(content_of(dir / "replayed"), content_of(dir / "recorded"));
    }
}

TEST_F(Playback, OpensTheKeptFileOfFormat1) {
    file = source_dir() / "tests/replay/data/format-1.replay";
    const Outcome outcome = replay(again);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(again.diary, whole_diary);
    EXPECT_EQ(again.position, (Vec2{5, -50}));
    std::vector<Event> last;
    replay::Replay::load(file).for_each_entry([&](const replay::Entry& entry, std::int64_t) {
        if (const auto* tick = std::get_if<replay::Tick>(&entry)) last = tick->events;
    });
    EXPECT_TRUE(last == std::vector(every_event.begin(), every_event.begin() + 26));
}

TEST_F(Playback, AHashSaysWhenALargeCheckBeganToDiffer) {
    int jolt = -1;
    const Callbacks crowd{.update = [&](Context& ctx) {
        for (int i = 0; i < 50; ++i)
            ctx.watch(std::to_string(i), ctx.tick() * 1000 + (i == 7 && jolt > 0 && ctx.tick() > jolt));
    }};
    Playtest({.id = "crowd"}, crowd, {"--record", file, "--frames", "600"}).play_to_end();
    // With no id of its own, a playtest takes the replay's.
    Playtest({}, crowd, {"--replay", file}).play_to_end();
    jolt = 130;
    EXPECT_THAT(error_of([&] { Playtest({}, crowd, {"--replay", file}).play_to_end(); }),
                AllOf(HasSubstr("after tick 120 was good"), HasSubstr("\n  7 was"), HasSubstr("since tick 180")));

    jolt = -1;
    fs::remove(file);
    Playtest killed({.id = "crowd"}, crowd, {"--record", file});
    killed.step(250);
    jolt = 130;
    EXPECT_THAT(error_of([&] { Playtest({}, crowd, {"--replay", file}).play_to_end(); }),
                HasSubstr("after tick 180 (the one after tick 120 was good), in the watched values"))
        << "a recording that ends before its next whole check";
}

TEST_F(Playback, TwoFlagsCannotShareAFile) {
    dir.write("script", "1 quit");
    EXPECT_EQ(run_with({"--script", dir / "script", "--record", dir / "." / "script"}, {}).exit_code, 2);
    EXPECT_EQ(content_of(dir / "script"), "1 quit");
    EXPECT_THAT(run_with({"--gif", dir / "new", "--hashes", dir / "new"}, {}).err,
                HasSubstr("both --hashes and --gif"));
}

TEST_F(Playback, AGifCanStartLate) {
    std::vector<std::int64_t> drawn;
    const Callbacks game{.draw = [&](Context& ctx, Renderer&) { drawn.push_back(ctx.tick()); }};
    Playtest({}, game, {"--gif", dir / "gif", "--gif-from", "100", "--frames", "106"}).play_to_end();
    EXPECT_THAT(drawn, ::testing::ElementsAre(102, 104, 106));
    EXPECT_THAT(run_with({"--gif", dir / "gif", "--gif-from", "100", "--frames", "5"}, {}).err,
                HasSubstr("ended before"));
    EXPECT_EQ(run_with({"--gif-from", "100"}, {}).exit_code, 2);
}

TEST_F(Playback, IgnoresLiveInputAndNeverTouchesTheRealSaves) {
    record();
    fs::create_directory(dir / "real");
    dir.write("real/gold.json", "corrupt");
    dir.write("script", "0 hold left 500\n3 quit\n5 capture " + (dir / "five.png").string());
    const Outcome outcome =
        replay(again, {"--save-dir", dir / "real", "--monkey", "--seed", "5", "--script", dir / "script"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(again.diary, whole_diary);
    EXPECT_EQ(again.frames, 1) << "only the script's capture is drawn";
    EXPECT_EQ(os::names_in(dir / "real"), std::vector<std::string>{"gold.json"});
    EXPECT_EQ(content_of(dir / "real/gold.json"), "corrupt");

    Sample third;
    Playtest play(third.config(), third, {"--replay", file});
    play.hold("left", 50);
    play.play_to_end();
    EXPECT_EQ(third.position, again.position);
}

TEST_F(Playback, AMismatchNamesTheFirstBadCheckAndWhatDiffered) {
    record();
    Playtest play(again.config(), again, {"--replay", file});
    play.step(20);
    again.gold += 1000;
    const std::string error = error_of([&] { play.play_to_end(); });
    EXPECT_THAT(error, AllOf(HasSubstr(file + ": desync: the play differs"), HasSubstr("the one after tick 0 was good"),
                             HasSubstr("after tick " + std::to_string(play.context().tick() - 1)),
                             HasSubstr(fmt::format("gold was {}, but is now {}", again.gold - 1000, again.gold)),
                             Not(HasSubstr("position")), Not(HasSubstr("random"))));

    Sample faster;
    faster.speed = 0.75f;
    const Outcome outcome = replay(faster);
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("position was (0.5, 0), but is now (0.75, 0)"));
}

TEST_F(Playback, ChecksTheRandomStateAndQuittingEvenInTheLastTick) {
    const auto game = [](int extra_at, int quit_at) {
        return Callbacks{.update = [=](Context& ctx) {
            if (ctx.tick() == extra_at) ctx.random().next();
            if (ctx.tick() == quit_at) ctx.quit();
        }};
    };
    ASSERT_EQ(run_with({"--record", file}, game(-1, 70)).exit_code, 0);
    EXPECT_EQ(run_with({"--replay", file}, game(-1, 70)).exit_code, 0);
    EXPECT_THAT(run_with({"--replay", file}, game(70, 70)).err, HasSubstr("the random state was"));
    EXPECT_THAT(run_with({"--replay", file}, game(-1, 20)).err, HasSubstr("ctx.quit() was \"never\", but is now 20"));
}

TEST_F(Playback, OtherVersionsAssetsAndSettingsOpenWithAWarning) {
    record();
    replay::Replay old = replay::Replay::load(file);
    old.header.engine_version = "0.0.1\x1b[2J";
    std::string stream;
    encode(stream, old.header);
    std::string bytes = replay::signature();
    replay::append_plain_blocks(bytes, stream + old.entries, 0);
    dir.write("play.replay", bytes);

    again.art = Color::black;
    again.map.push_back(4);
    Config config = again.config();
    config.version = "2.0";
    config.tick_rate = 30;
    const Outcome outcome = replay(again, {}, config);
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("version \"1.2\" of the game, and this is \"2.0\""),
                                   HasSubstr("version \"0.0.1?[2J\" of the engine"), HasSubstr("tick rate"),
                                   HasSubstr("differently: map.txt"), HasSubstr("differently: the textures")));

    config.id = "another";
    EXPECT_THAT(replay(again, {}, config).err, HasSubstr(file + ": it is a replay of the game \"sample\""));
    Sample harder;
    EXPECT_THAT(replay(harder, {"--level", "9"}).err,
                AllOf(HasSubstr("recorded with --level=3"), HasSubstr("diary was")));
}

TEST_F(Playback, CutShortItPlaysWhatThereIsWithAWarning) {
    ASSERT_EQ(run_with({"--record", file, "--monkey", "--frames", "2000", "--hashes", dir / "all"}).exit_code, 0);
    fs::resize_file(file, fs::file_size(file) / 2);
    const Outcome outcome = run_with({"--replay", file, "--hashes", dir / "some"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.err, HasSubstr("warning: " + file + ": the replay is cut short"));
    EXPECT_NEAR(std::ranges::count(content_of(dir / "some"), '\n'), 1000, 300);
}

TEST_F(Playback, AMonkeysPlayOutlastsItsQuits) {
    Sample first;
    Playtest(first.config(), first, {"--monkey", "--frames", "3000", "--record", file}).play_to_end();
    EXPECT_EQ(replay::Replay::load(file).ticks, 3000);
    EXPECT_EQ(replay(again, {"--record", dir / "copy"}).exit_code, 0);
    EXPECT_EQ(again.diary, first.diary);
    EXPECT_TRUE(content_of(dir / "copy") == content_of(file)) << "a recording of a replay is that replay";
}

TEST_F(Playback, AnErrorInAnyCallbackHappensAgainUntilItIsMended) {
    const auto fail = [](auto&...) { throw Error("the bug"); };
    for (const Callbacks& game : {Callbacks{.init = fail}, {.update = fail}, {.draw = fail}, {.shutdown = fail}}) {
        fs::remove(file);
        const Outcome first = run_with({"--record", file, "--frames", "9", "--capture", dir / "last.png"}, game);
        EXPECT_THAT(first.err, HasSubstr("the bug\nThis play is recorded in " + file));
        EXPECT_EQ(run_with({"--replay", file}, game).err, "the bug\n");
        const Outcome mended = run_with({"--replay", file});
        EXPECT_EQ(mended.exit_code, 0);
        EXPECT_THAT(mended.err, HasSubstr("did not happen again: the bug"));
    }
}

TEST_F(Playback, RefusesMisuseAndLosesNoFile) {
    record();
    const std::string before = content_of(file);
    EXPECT_EQ(replay(again, {"--record", dir / "./play.replay"}).exit_code, 2);
    EXPECT_EQ(run_with({"--record", file, "--script", dir / "missing"}).exit_code, 1);
    EXPECT_TRUE(content_of(file) == before);
    EXPECT_EQ(run_with({"--seek", "5"}).exit_code, 2);
    EXPECT_THAT(run_with({"--record", "/dev/full", "--frames", "1"}).err, HasSubstr("the disk is full"));
    EXPECT_THAT(run_with({}, {}, {.id = "../x"}).err, HasSubstr("Config::id \"../x\" cannot name a file"));
    EXPECT_THAT(run_with({}, {.init = [](Context& ctx) { ctx.watch("x", 1); }}).err, HasSubstr("call it in update"));
    for (const auto& misuse : std::vector<std::function<void(Context&)>>{
             [](Context& ctx) { ctx.saves(); }, [](Context& ctx) { ctx.clipboard(); },
             [](Context& ctx) { ctx.post("x", 1); }, [](Context& ctx) { ctx.watch("x", "text"); }}) {
        Playtest play({}, {.draw = [&](Context& ctx, Renderer&) { misuse(ctx); }});
        EXPECT_THAT(error_of([&] { play.screenshot(); }), HasSubstr("was called in draw"));
    }
}

TEST_F(Playback, HeadlessSavesStayInMemory) {
    Playtest play(again.config(), again);
    play.press("action");
    EXPECT_THAT(again.diary, HasSubstr(" in 1;"));
    EXPECT_FALSE(fs::exists(os::user_data_folder() / "sample"));
    Saves& saves = play.context().saves();
    saves.write({"gold", 2}, 5);
    EXPECT_THAT(error_of([&] { saves.read(again.slot); }), HasSubstr("newer"));
    saves.remove("gold");
    EXPECT_TRUE(saves.names().empty());
}

TEST_F(Playback, InspectSummarisesIt) {
    record();
    const Json report = Json::parse(run_command({program("parlor"), "inspect", file}).out);
    EXPECT_EQ(report["game"], "sample");
    EXPECT_EQ(report["seed"], 77);
    EXPECT_EQ(report["ticks"], 10 + 3 + 100 + 2 + 70 + 1);
    EXPECT_EQ(report["flags"]["--name"], "Zoë");
    EXPECT_EQ(report["events_by_kind"]["data"], 2);
    EXPECT_EQ(report["answers"]["write save gold"], 2);
    EXPECT_EQ(report["last_check"]["position"], "(5, 50)");
    EXPECT_EQ(report["ending"]["kind"], "finished");
}

}  // namespace
}  // namespace parlor::test
