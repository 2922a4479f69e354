// Saves, sound and the recording, none of which a restore may simply put back.
#include <nlohmann/json.hpp>

#include "rollback/toys.hpp"
#include "support/full_disk.hpp"

namespace parlor::test {
namespace {

struct Progress {
    int seen = 0;
    std::string failure;
};

/// It adds 1 to its save at each press of "action", and reads the save in each tick.
auto saving_game() {
    return toy<Progress>([](Progress& game, Context& ctx) {
        const auto read = [&] { return ctx.saves().read({"count"}).value_or(0).get<int>(); };
        if (ctx.input().pressed("action")) ctx.saves().write({"count"}, read() + 1);
        ctx.watch("seen", game.seen = read());
        ctx.watch("slots", ctx.saves().names().size());
        for (const Json& report : ctx.posted("parlor.save_failed")) game.failure = report.dump();
    });
}

TEST(RolledBackSaves, OfAGamesOwnFolderAreWrittenInTheBackgroundAfterARestore) {
    const TempDir dir;
    Playtest play({}, toy<std::optional<Saves>>([&](std::optional<Saves>& saves, Context& ctx) {
                      if (!saves) saves.emplace(dir.path());
                      saves->write_in_background({"tick"}, ctx.tick());
                  }));
    play.step();
    const Snapshot start = play.engine().snapshot();
    play.engine().restore(start);
    play.step(2);
    EXPECT_EQ(Saves(dir.path()).read({"tick"}), 2);
}

TEST(RolledBackSaves, StayWrittenAfterARestoreAndItsRecordingKnowsThat) {
    for (const bool is_on_disk : {true, false}) {
        const TempDir dir;
        const std::string file = dir / "play.replay";
        Playtest play({.id = "saver", .save_dir = is_on_disk ? dir / "saves" : ""}, saving_game(), {"--record", file});
        play.step(2);
        const Snapshot start = play.engine().snapshot();
        for (int time = 1; time <= 2; ++time) {
            play.press("action");
            play.step();
            play.engine().restore(start);
            EXPECT_EQ(state_of<Progress>(play).seen, 0);
            if (is_on_disk) EXPECT_EQ(Saves(dir / "saves").read({"count"}), time);
            play.step();
            EXPECT_EQ(state_of<Progress>(play).seen, time);
        }
        play.engine().close();

        Playtest again({}, saving_game(), {"--replay", file});
        again.play_to_end();
        EXPECT_EQ(again.context().tick(), 3);
        EXPECT_EQ(state_of<Progress>(again).seen, 2);
    }
}

TEST(RolledBackSaves, AreWrittenOnlyByConfirmedTicks) {
    const TempDir dir;
    Playtest play({.save_dir = dir.path()}, saving_game(), {"--sync-test"});
    play.step(100);
    EXPECT_EQ(Saves(dir.path()).read({"count"}), std::nullopt) << "the wrong ticks have pressed it often";
    play.press("action");
    EXPECT_EQ(state_of<Progress>(play).seen, 1) << "a read sees the write that is waiting";
    EXPECT_EQ(Saves(dir.path()).read({"count"}), 1);
}

TEST(RolledBackSaves, ReportALateFailureAsAnEvent) {
    const TempDir dir;
    Playtest play({.save_dir = dir.path()}, saving_game(), {"--sync-test"});
    {
        const FullDisk full(0);
        play.press("action");
    }
    EXPECT_EQ(state_of<Progress>(play).failure, "");
    play.step();
    EXPECT_THAT(state_of<Progress>(play).failure,
                ::testing::AllOf(HasSubstr(R"("name":"count")"), HasSubstr("cannot")));
}

TEST(RolledBackClipboard, IsSetOnlyByConfirmedTicksAndReadsBackAtOnce) {
    const auto game = toy([](Nothing&, Context& ctx) {
        if (!ctx.input().pressed("action")) return;
        ctx.set_clipboard("copied");
        if (ctx.clipboard() != "copied") throw Error("the clipboard is stale");
    });
    Playtest play({}, game, {"--sync-test"});
    play.step(100);
    EXPECT_EQ(play.context().clipboard(), "");
    play.press("action");
    EXPECT_EQ(play.context().clipboard(), "copied");
}

struct Speaker {
    /// A second that rises evenly, so that a sample tells how far the voice has got.
    Sound ramp = [] {
        std::vector<float> samples(mix_rate);
        for (int i = 0; i < mix_rate; ++i) samples[i] = 0.2f + 0.4f * i / mix_rate;
        return Sound(samples);
    }();
};

/// Returns the left channel of a game that plays the ramp at each press of "action".
std::vector<float> sound_of(const std::function<void(Playtest&)>& steps) {
    const TempDir dir;
    Playtest play({}, toy<Speaker>([](Speaker& game, Context& ctx) {
                      Audio& audio = ctx.audio();
                      if (ctx.input().pressed("action")) audio.play(game.ramp);
                  }),
                  {"--wav", dir / "out.wav"});
    steps(play);
    play.engine().close();
    const Sound sound = Sound::load(dir / "out.wav");
    return {sound.samples(0).begin(), sound.samples(0).end()};
}

float largest_step(std::span<const float> samples) {
    float largest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) largest = std::max(largest, std::abs(samples[i] - samples[i - 1]));
    return largest;
}

constexpr int frames_a_tick = mix_rate / 60;

TEST(RolledBackSound, AVoiceThatStillExistsPlaysOn) {
    const std::vector<float> plain = sound_of([](Playtest& play) {
        play.press("action");
        play.step(29);
    });
    const std::vector<float> rolled_back = sound_of([](Playtest& play) {
        const Snapshot start = play.engine().snapshot();
        play.press("action");
        play.step(3);
        play.engine().restore(start);
        play.press("action");
        play.step(25);
    });
    EXPECT_GT(plain.back(), 0.2f);
    EXPECT_EQ(rolled_back, plain);
}

TEST(RolledBackSound, AVoiceThatNeverHappenedFadesOutAndOneFromThePastFadesInPartWay) {
    const std::vector<float> samples = sound_of([](Playtest& play) {
        const Snapshot silent = play.engine().snapshot();
        play.press("action");
        play.step(29);
        const Snapshot halfway = play.engine().snapshot();
        play.engine().restore(silent);
        play.step(10);
        play.engine().restore(halfway);
        play.step(6);
    });
    const auto at_tick = [&](int tick) { return samples[tick * frames_a_tick - 1]; };
    EXPECT_EQ(at_tick(32), 0);
    EXPECT_NEAR(at_tick(46) / at_tick(30), (0.2 + 0.4 * 36 / 60) / (0.2 + 0.4 * 30 / 60), 0.005);
    EXPECT_LT(largest_step(std::span(samples).subspan(frames_a_tick)), 0.002f);
}

struct Walk {
    Vec2 position;
    std::string typed;
};

auto walking_game() {
    return toy<Walk>([](Walk& walk, Context& ctx) {
        ctx.watch("position", walk.position += ctx.input().axis("move") + ctx.input().pointer() / 64);
        ctx.watch("typed", walk.typed += ctx.input().text());
    });
}

TEST(RolledBackRecording, IsAValidReplayOfWhatFinallyHappened) {
    const TempDir dir;
    const std::string file = dir / "play.replay";
    Playtest play({.id = "walk"}, walking_game(), {"--record", file});
    Random random(5);
    const std::array keys{Key::d, Key::w, Key::q};
    std::vector<Snapshot> past{play.engine().snapshot()};
    // That is enough input for the file to be packed many times.
    for (int round = 0; round < 60; ++round) {
        for (int tick = random.integer(0, 400); tick > 0; --tick) {
            for (int move = random.integer(-9, 12); move > 0; --move)
                play.post(PointerEvent{random.point_in(Rect{0, 0, 320, 180})});
            if (random.chance(0.1f)) play.post(KeyEvent{random.pick(keys), random.chance(0.5f)});
            random.chance(0.02f) ? play.type("x") : play.step(random.chance(0.01f) ? 50 : 1);
        }
        past.push_back(play.engine().snapshot());
        if (random.chance(0.6f)) play.engine().restore(past[std::max(0, round - random.integer(0, 4))]);
    }
    play.step(5);
    const std::int64_t ticks = play.context().tick();
    const std::uint64_t checksum = play.engine().checksum();
    play.engine().close();

    Playtest again({}, walking_game(), {"--replay", file});
    ASSERT_TRUE(again.step_until([&] { return !again.engine().running(); }, 100'000));
    EXPECT_GT(ticks, 2000);
    EXPECT_EQ(again.context().tick(), ticks);
    EXPECT_EQ(again.engine().checksum(), checksum);
}

TEST(RolledBackRecording, OfASyncTestIsThatOfThePlainRun) {
    const TempDir dir;
    Playtest({.id = "walk"}, walking_game(), {"--monkey", "--record", dir / "plain"}).step(500);
    Playtest({.id = "walk"}, walking_game(), {"--monkey", "--record", dir / "tested", "--sync-test"}).step(500);
    EXPECT_TRUE(content_of(dir / "plain") == content_of(dir / "tested"));
    EXPECT_EQ(error_of([&] { testing::sync_test({}, walking_game(), 1000, {"--replay", dir / "plain"}); }), no_error);
}

}  // namespace
}  // namespace parlor::test
