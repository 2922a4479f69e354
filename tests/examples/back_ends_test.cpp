#include "examples/programs.hpp"
#include "support/likeness.hpp"

namespace parlor::test {
namespace {

using BackEnds = testing::TestWithParam<std::string>;

std::vector<std::string> every_program() {
    std::vector<std::string> names = example_names();
    std::ranges::copy(game_names(), std::back_inserter(names));
    return names;
}

INSTANTIATE_TEST_SUITE_P(All, BackEnds, testing::ValuesIn(every_program()),
                         [](const auto& test) { return test.param; });

TEST_P(BackEnds, ShowTheSameFramesOfOnePlay) {
    const TempDir dir;
    const bool is_game = std::filesystem::is_directory(source_dir() / "games" / GetParam());
    const std::string path = program(is_game ? GetParam() : "example-" + GetParam());
    const bool listens = !is_game && can_listen(path);
    const std::vector<std::string> moments =
        listens ? std::vector<std::string>{"30"} : std::vector<std::string>{"2", "90", "300"};

    std::vector<std::string> recording{path,           "--headless", "--monkey",  "--frames",
                                       moments.back(), "--record",   dir / "play"};
    if (listens) recording.insert(recording.end(), {"--bind", "127.0.0.1", "--port", "0"});
    ASSERT_EQ(run_command(recording).exit_code, 0);
    for (const std::string& frames : moments) {
        const auto frame_on = [&](const std::string& backend) {
            const Outcome outcome = run_command({path, "--headless", "--replay", dir / "play", "--frames", frames,
                                                 "--backend", backend, "--capture", dir / "frame.png"});
            EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
            EXPECT_EQ(outcome.err, "");
            return Image::load(dir / "frame.png");
        };
        const double share = likeness(frame_on("software"), frame_on("gpu"));
        std::cout << "likeness " << GetParam() << " " << frames << " " << share << "\n";
        EXPECT_GE(share, 0.99) << "after " << frames << " ticks";
    }
}

}  // namespace
}  // namespace parlor::test
