#include "support/likeness.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

class OnScreen : public testing::TestWithParam<std::string> {
protected:
    void start(const std::string& name, std::vector<std::string> words = {}) {
        words.insert(words.begin(), {program("example-" + name), "--backend", GetParam()});
        game.emplace(display.command(words));
    }

    void click(const std::string& window, int x, int y) {
        display.xdotool({"mousemove", "--window", window, std::to_string(x), std::to_string(y), "mousedown", "1",
                         "sleep", "0.1", "mouseup", "1"});
    }

    bool shows(const std::string& window, Vec2i at, Color color) {
        return eventually([&] { return display.grab(window).get(at.x, at.y) == color; });
    }

    bool is_gone(const std::string& title) {
        return eventually(
            [&] { return run_command(display.command({"xdotool", "search", "--name", title})).out.empty(); });
    }

    VirtualDisplay display;
    std::optional<Process> game;
};
INSTANTIATE_TEST_SUITE_P(, OnScreen, testing::Values("software", "gpu"), [](const auto& test) { return test.param; });

TEST_P(OnScreen, AWindowShowsWhatAHeadlessRunCaptures) {
    const std::vector<std::pair<std::string, std::string>> examples{
        {"shaders", "Shaders"}, {"masks", "Masks"}, {"post", "Post-processing"}, {"split_screen", "Split screen"}};
    for (const auto& [name, title] : examples) {
        const TempDir dir;
        const std::string example = program("example-" + name);
        run_command({example, "--headless", "--frames", "30", "--record", dir / "play"});
        run_command(
            {example, "--headless", "--replay", dir / "play", "--frames", "20", "--capture", dir / "frame.png"});
        const Image frame = Image::load(dir / "frame.png");
        // The replay's bar is at the foot.
        const Image expected = Image::generate(640, 280, [&](int x, int y) { return frame.get(x / 2, y / 2); });

        start(name, {"--replay", dir / "play", "--seek", "20", "--scale", "2"});
        const std::string window = display.find_window(title);
        EXPECT_TRUE(eventually([&] {
            return likeness(display.grab(window).cropped({0, 0, 640, 280}), expected) >= 0.99;
        })) << name
            << game->err();
        game.reset();
    }
}

TEST_P(OnScreen, TwoWindowsTakeTheirOwnClicksAndCloseApart) {
    const TempDir dir;
    display.start_window_manager();
    start("windows", {"--scale", "2", "--record", dir / "play", "--capture", dir / "live.png"});
    const std::string drawing = display.find_window("Drawing");
    const std::string palette = display.find_window("Palette");
    display.xdotool({"windowmove", palette, "20", "40", "windowactivate", "--sync", palette});
    const Color cyan = Color::hsv(0.5f, 0.7f, 1);
    const auto seen = [&] { return std::ranges::count(display.grab().pixels(), cyan); };
    // Its swatch is 60 by 60, and loses a border of 6 when it is chosen.
    ASSERT_TRUE(eventually([&] { return seen() == 60 * 60; })) << game->err();
    click(palette, 270, 30);
    ASSERT_TRUE(eventually([&] { return seen() > 48 * 48 && seen() < 60 * 60; }));

    display.xdotool({"key", "alt+F4"});
    ASSERT_TRUE(is_gone("Palette"));
    ASSERT_TRUE(game->running());
    const auto before = seen();
    click(drawing, 400, 300);
    ASSERT_TRUE(eventually([&] { return seen() > before; }));
    display.xdotool({"key", "space"});
    display.find_window("Palette");
    display.xdotool({"windowactivate", "--sync", drawing, "key", "alt+F4"});
    ASSERT_EQ(game->wait(), 0) << game->err();

    const Outcome replay = run_command(
        {program("example-windows"), "--headless", "--replay", dir / "play", "--capture", dir / "again.png"});
    EXPECT_EQ(replay.err, "");
    EXPECT_GT(std::ranges::count(Image::load(dir / "again.png").cropped({150, 100, 100, 80}).pixels(), cyan), 30);
    EXPECT_TRUE(Image::load(dir / "again.png") == Image::load(dir / "live.png"));
}

TEST_P(OnScreen, AnEmbeddedGameFillsItsPaneTakesKeysAndLeavesItsHostWhole) {
    constexpr Color sky = Color::hex("1d2b53");
    constexpr Color ball = Color::hex("ffec27");
    start("embed");
    const std::string host = display.find_window("Host");
    ASSERT_TRUE(shows(host, {320, 220}, ball)) << game->err();
    EXPECT_EQ(display.grab(host).get(600, 20), Color::hex("c0c0c0"));

    display.xdotool({"windowsize", "--sync", host, "960", "580"});
    ASSERT_TRUE(shows(host, {480, 310}, ball));
    EXPECT_EQ(display.grab(host).get(959, 579), sky);

    // The pointer then leaves, so that only the focus can bring the keys.
    click(host, 100, 300);
    display.xdotool({"sleep", "0.2", "mousemove", "1300", "800", "keydown", "Right"});
    EXPECT_TRUE(shows(host, {480, 310}, sky));
    display.xdotool({"keyup", "Right"});

    click(host, 600, 20);
    EXPECT_TRUE(shows(host, {10, 300}, Color::hex("404040")));
    click(host, 600, 20);
    EXPECT_TRUE(shows(host, {10, 300}, sky));
    EXPECT_TRUE(game->running());
    EXPECT_EQ(game->err(), "");
}

}  // namespace
}  // namespace parlor::test
