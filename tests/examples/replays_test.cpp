#include "examples/programs.hpp"
#include "parlor/image.hpp"

namespace parlor::test {
namespace {

using Words = std::vector<std::string>;

/// What can be seen and heard of a headless run.
struct Traces {
    Image last_frame;
    std::string sound;
};

/// A replay also exits 1 if the random state or a watched value is not what was recorded.
Traces traces_of(Words command, const Words& flags) {
    const TempDir dir;
    command.insert(command.end(), flags.begin(), flags.end());
    command.insert(command.end(), {"--headless", "--capture", dir / "last.png", "--wav", dir / "sound.wav"});
    const Outcome outcome = run_command(command);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(outcome.err, "");
    return {Image::load(dir / "last.png"), content_of(dir / "sound.wav")};
}

/// Records the monkey, and replays it twice: drawing every tick, and none but the last.
void expect_one_result_however_it_is_drawn(const Words& command, int ticks) {
    const TempDir dir;
    Words monkey{"--monkey", "--frames", std::to_string(ticks), "--record", dir / "play"};
    if (can_listen(command[0])) monkey.insert(monkey.end(), {"--bind", "127.0.0.1", "--port", "0"});
    const Traces live = traces_of(command, monkey);
    const Traces drawn = traces_of(command, {"--replay", dir / "play", "--threads", "2", "--hashes", dir / "hashes"});
    const Traces undrawn = traces_of(command, {"--replay", dir / "play", "--threads", "1", "--simd", "scalar"});

    EXPECT_EQ(std::ranges::count(content_of(dir / "hashes"), '\n'), ticks);
    const Image& frame = live.last_frame;
    EXPECT_FALSE(frame == Image(frame.width(), frame.height(), frame.get(0, 0)));
    for (const Traces* replayed : {&drawn, &undrawn}) {
        SCOPED_TRACE(replayed == &drawn ? "drawing every tick" : "drawing none");
        EXPECT_TRUE(replayed->last_frame == frame);
        EXPECT_TRUE(replayed->sound == live.sound);
    }
}

const auto by_name = [](const auto& test) { return test.param; };

using Example = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(All, Example, testing::ValuesIn(example_names()), by_name);

TEST_P(Example, ReplaysTheMonkeyAlikeHoweverItIsDrawn) {
    const std::string example = program("example-" + GetParam());
    expect_one_result_however_it_is_drawn({example}, can_listen(example) ? 60 : 300);
}

using WholeGame = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(All, WholeGame, testing::ValuesIn(game_names()), by_name);

TEST_P(WholeGame, ReplaysTheMonkeyAlikeHoweverItIsDrawn) {
    expect_one_result_however_it_is_drawn({program(GetParam())}, 1500);
}

TEST(Starter, ReplaysTheMonkeyAlikeHoweverItIsDrawn) {
    expect_one_result_however_it_is_drawn(
        {binary_dir() / "tests/starter-game", "--assets", source_dir() / "starter/assets"}, 600);
}

}  // namespace
}  // namespace parlor::test
