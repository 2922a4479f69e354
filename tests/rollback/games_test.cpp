#include "support/games.hpp"
#include "examples/programs.hpp"

namespace parlor::test {
namespace {

class EachGame : public ::testing::TestWithParam<std::string> {
protected:
    Config config() const { return make_game(GetParam()).config; }
    auto factory() const {
        return [name = GetParam()] { return make_game(name).stage; };
    }

    void sync_test_each_level(int ticks) {
        testing::Playtest play(config(), factory(), {"--monkey", "--sync-test"});
        int levels = 1;
        for (int level = 0; level < levels; ++level) {
            play.engine().edit<Stage>([&](Stage& stage) {
                const std::vector<Start> starts = starts_of(stage);
                levels = static_cast<int>(starts.size());
                starts[level]();
            });
            play.step(ticks / levels);
        }
    }
};

using EachGameAtLength = EachGame;

TEST_P(EachGame, PassesTheSyncTestInEachLevel) {
    EXPECT_EQ(error_of([&] { sync_test_each_level(1000); }), "(no error)");
}
TEST_P(EachGameAtLength, PassesTheSyncTestInEachLevel) {
    EXPECT_EQ(error_of([&] { sync_test_each_level(30'000); }), "(no error)");
}

TEST_P(EachGame, GivesTheSameFramesAndSoundWithAndWithoutRollbacks) {
    const TempDir dir;
    const auto play = [&](const std::string& name, std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--script", source_dir() / "games" / GetParam() / "demo.script", "--frames", "400",
                                   "--resolution", "160x90", "--hashes", dir / (name + ".hashes"), "--checksums",
                                   dir / (name + ".sums"), "--wav", dir / (name + ".wav")});
        testing::Playtest(config(), factory(), flags).play_to_end();
    };
    play("plain", {});
    play("tested", {"--sync-test"});
    for (const std::string kind : {".hashes", ".sums", ".wav"})
        EXPECT_TRUE(content_of(dir / ("plain" + kind)) == content_of(dir / ("tested" + kind))) << kind;
    EXPECT_GT(std::ranges::max(Sound::load(dir / "tested.wav").samples()), 0.01f);
}

TEST_P(EachGame, ComesBackFromFarAhead) {
    testing::Playtest play(config(), factory(), {"--monkey"});
    std::vector<std::pair<Snapshot, Image>> past;
    for (int stop = 0; stop < 6; ++stop) {
        play.step(400);
        past.emplace_back(play.engine().snapshot(), play.screenshot());
    }
    for (const int stop : {0, 4, 2, 5, 1}) {
        play.engine().restore(past[stop].first);
        EXPECT_TRUE(play.screenshot() == past[stop].second) << stop;
    }
}

INSTANTIATE_TEST_SUITE_P(Games, EachGame, ::testing::ValuesIn(game_names()),
                         [](const auto& each) { return each.param; });
INSTANTIATE_TEST_SUITE_P(Slow, EachGameAtLength, ::testing::ValuesIn(game_names()),
                         [](const auto& each) { return each.param; });

TEST(Examples, ThoseWithAFactoryPassTheSyncTest) {
    int count = 0;
    for (const std::string& name : example_names()) {
        if (content_of(source_dir() / "examples" / (name + ".cpp")).find("return run<") == std::string::npos) continue;
        const Outcome outcome =
            run_command({program("example-" + name), "--headless", "--sync-test", "--monkey", "--frames", "200"});
        EXPECT_EQ(outcome.exit_code, 0) << name << ": " << outcome.err;
        ++count;
    }
    EXPECT_GE(count, 7);
}

TEST(Examples, OneWithoutTheTargetIsShownTheFix) {
    const Outcome outcome = run_command({binary_dir() / "tests/unlinked", "--headless", "--sync-test"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err,
                HasSubstr("--sync-test needs snapshots; add target_link_libraries(my_game PRIVATE parlor::rollback)"));
}

}  // namespace
}  // namespace parlor::test
