#include "examples/programs.hpp"
#include "parlor/image.hpp"

namespace parlor::test {
namespace {

using Example = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(All, Example, testing::ValuesIn(example_names()), [](const auto& test) { return test.param; });

TEST_P(Example, SurvivesTheMonkeyAndEndsOnOnePictureHoweverItIsDrawn) {
    const TempDir dir;
    const std::string example = program("example-" + GetParam());
    const auto last_frame = [&](std::vector<std::string> words, const std::vector<std::string>& input) {
        words.insert(words.begin(), {example, "--headless", "--capture", dir / "last.png"});
        words.insert(words.end(), input.begin(), input.end());
        const Outcome outcome = run_command(words);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
        return Image::load(dir / "last.png");
    };
    std::vector<std::string> first{"--monkey", "--frames", "300"};
    std::vector<std::string> second = first;
    if (keeps_real_time(example)) {
        first = {"--monkey", "--frames", "60", "--bind", "127.0.0.1", "--port", "0", "--record", dir / "play"};
        second = {"--replay", dir / "play"};
    }
    const Image every_tick = last_frame({"--threads", "2", "--hashes", dir / "hashes"}, first);
    EXPECT_TRUE(every_tick == last_frame({"--threads", "1", "--simd", "scalar"}, second));
    EXPECT_FALSE(every_tick == Image(every_tick.width(), every_tick.height(), every_tick.get(0, 0)));
}

}  // namespace
}  // namespace parlor::test
