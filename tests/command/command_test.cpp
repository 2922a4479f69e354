#include "image/art.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::StartsWith;

class Command : public testing::Test {
protected:
    Command() { picture.save(input); }

    static Outcome parlor(std::vector<std::string> words) {
        words.insert(words.begin(), program("parlor"));
        return run_command(words);
    }

    static void expect_failure(const std::vector<std::string>& words, int exit_code, const std::string& message) {
        const Outcome outcome = parlor(words);
        EXPECT_EQ(outcome.exit_code, exit_code) << message;
        EXPECT_THAT(outcome.err, AllOf(StartsWith("parlor: "), HasSubstr(message)));
        EXPECT_EQ(outcome.out, "");
    }

    const TempDir dir;
    const Image picture = art({"....", ".rg.", ".b.."});
    const std::string input = dir / "é \"in\".png";
    const std::string output = dir / "out.png";
};

TEST_F(Command, RendersAnImage) {
    const Outcome outcome = parlor({"render", input, "-o", output});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.out + outcome.err, "");
    EXPECT_EQ(Image::load(output), picture);
    EXPECT_EQ(parlor({"render", "--output", "/dev/stdout", input}).out, content_of(output));
}

TEST_F(Command, InspectsAnImage) {
    const Outcome outcome = parlor({"inspect", input});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.out, "{\n  \"file\": \"" + dir.path().string() + R"(/é \"in\".png",
  "kind": "image",
  "format": "PNG",
  "width": 4,
  "height": 3,
  "has_transparency": true,
  "opaque_bounds": {
    "x": 1,
    "y": 1,
    "w": 2,
    "h": 2
  }
}
)");
    EXPECT_THAT(parlor({"inspect", dir.write("caf\xe9", content_of(input))}).out, HasSubstr("caf\uFFFD"));
}

TEST_F(Command, BadFilesExitWithOneAndLoseNothing) {
    dir.write("out.png", "precious");
    const std::string cut = dir.write("cut.png", content_of(input).substr(0, 50));
    expect_failure({"render", cut, "-o", output}, 1, "cut.png: the PNG image is cut short");
    expect_failure({"inspect", cut}, 1, "cut short");
    expect_failure({"inspect", dir / "gone.png"}, 1, "gone.png: cannot be read: there is no such file");
    expect_failure({"render", input, "-o", dir / "out.jpg"}, 1, "saved as PNG, not JPEG");
    expect_failure({"render", input, "-o", dir / "no" / "out.png"}, 1, "its folder does not exist");
    EXPECT_EQ(content_of(output), "precious");

    const Outcome full = run_command({"sh", "-c", R"("$0" inspect "$1" >/dev/full)", program("parlor"), input});
    EXPECT_EQ(full.exit_code, 1);
    EXPECT_THAT(full.err, HasSubstr("standard output cannot be written"));
}

TEST_F(Command, AFullDiskExitsWithOneAndLosesNothing) {
    dir.write("out.png", "precious");
    const std::string art = source_dir() / "games/lantern/assets/sprites";
    // The limit is in blocks of 512 bytes, and leaves room for the message.
    const auto run_out_of_room = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"sh", "-c", R"(trap '' XFSZ; ulimit -f 1; exec "$0" "$@")", program("parlor")});
        const Outcome outcome = run_command(words);
        EXPECT_EQ(outcome.exit_code, 1) << words[4];
        EXPECT_THAT(outcome.err, HasSubstr("cannot be written")) << words[4];
    };
    run_out_of_room({"render", art + "/logo.png", "-o", output});
    run_out_of_room({"pack", art, "-o", output});
    run_out_of_room({"new", dir / "game"});
    EXPECT_EQ(content_of(output), "precious");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 2);
}

TEST_F(Command, BadFlagsExitWithTwo) {
    expect_failure({}, 2, "name a command");
    expect_failure({"rendr", input}, 2, "unknown command \"rendr\"");
    expect_failure({"render", input}, 2, "--output is required");
    expect_failure({"render", input, "--out", output}, 2, "unknown flag \"--out\"");
    expect_failure({"render", input, "-o", output, "extra"}, 2, "unknown argument \"extra\"");
    expect_failure({"inspect"}, 2, "FILE is required");
    EXPECT_FALSE(std::filesystem::exists(output));
}

TEST_F(Command, ExplainsItself) {
    const Outcome help = parlor({"--help"});
    EXPECT_EQ(help.exit_code, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("render"), HasSubstr("inspect")));
    EXPECT_THAT(parlor({"render", "--help"}).out, HasSubstr("--output"));
    EXPECT_THAT(parlor({"--version"}).out, testing::MatchesRegex("parlor [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

}  // namespace
}  // namespace parlor::test
