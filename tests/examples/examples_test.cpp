#include "parlor/image.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

std::vector<std::string> example_names() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "examples")) {
        if (entry.path().extension() == ".cpp") names.push_back(entry.path().stem());
    }
    std::ranges::sort(names);
    return names;
}

using Example = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(All, Example, testing::ValuesIn(example_names()), [](const auto& test) { return test.param; });

TEST_P(Example, SurvivesTheMonkeyAndEndsOnOnePictureHoweverItIsDrawn) {
    const TempDir dir;
    const auto last_frame = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {program("example-" + GetParam()), "--headless", "--monkey", "--frames", "300",
                                     "--capture", dir / "last.png"});
        const Outcome outcome = run_command(words);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
        return Image::load(dir / "last.png");
    };
    const Image every_tick = last_frame({"--threads", "2", "--hashes", dir / "hashes"});
    EXPECT_TRUE(every_tick == last_frame({"--threads", "1", "--simd", "scalar"}));
    EXPECT_FALSE(every_tick == Image(every_tick.width(), every_tick.height(), every_tick.get(0, 0)));
}

}  // namespace
}  // namespace parlor::test
