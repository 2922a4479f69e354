#include <cstdlib>
#include <sstream>

#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using testing::Playtest;

/// A dot that moves, and a diary of the input.
struct Dot : Game {
    void update(Context& ctx) override {
        const Input& input = ctx.input();
        position += input.axis("move");
        if (input.pressed("action")) diary += "A";
        if (input.player(1).down("action")) diary += "2";
        if (input.pressed(Key::q)) ctx.quit();
        if (input.pressed(MouseButton::left)) position = input.pointer();
        diary += input.text();
    }
    void draw(Context&, Renderer& r) override { r.fill_rect({position.x, position.y, 1, 1}, Color::white); }
    void shutdown(Context&) override { diary += "."; }

    Vec2 position;
    std::string diary;
};

class Kit : public ::testing::Test {
protected:
    ~Kit() override { unsetenv("PARLOR_UPDATE_GOLDENS"); }
    void SetUp() override { unsetenv("PARLOR_UPDATE_GOLDENS"); }
    testing::Comparison check() { return play.matches(dir / "goldens/dot.png", {.failures = dir / "failed"}); }

    TempDir dir;
    Dot game;
    Playtest play{{.canvas = {16, 8}}, game};
};

TEST_F(Kit, GivesInputAndShowsStateAndPixels) {
    play.hold("right", 3);
    play.press("action");
    play.press("action");
    play.hold("action", 2, 1);
    play.type("é");
    EXPECT_EQ(game.diary, "AA22é");
    EXPECT_EQ(play.context().tick(), 8);
    EXPECT_EQ(play.pixel(3, 0), Color::white);
    EXPECT_EQ(play.pixel(2, 0), Color::black);

    play.click({1, 1});
    play.set_axis("move", {0, 0.5f});
    EXPECT_FALSE(play.step_until([&] { return game.position.y == 3; }, 3));
    EXPECT_TRUE(play.step_until([&] { return game.position.y == 3; }, 1));
    EXPECT_THAT(error_of([&] { play.play_to_end(5); }), HasSubstr("still running after 5 ticks"));
    EXPECT_THAT(error_of([&] { play.press("acton"); }), HasSubstr("did you mean \"action\""));
    play.press(Key::q);
    play.play_to_end();
    EXPECT_EQ(game.diary, "AA22é.");
}

TEST_F(Kit, AGoldenIsMadeOnlyOnRequest) {
    EXPECT_THAT(check().message, AllOf(HasSubstr("no such golden"), HasSubstr("PARLOR_UPDATE_GOLDENS=1")));
    EXPECT_FALSE(check());
    EXPECT_FALSE(fs::exists(dir / "goldens"));
    setenv("PARLOR_UPDATE_GOLDENS", "0", 1);
    EXPECT_FALSE(check());

    setenv("PARLOR_UPDATE_GOLDENS", "1", 1);
    EXPECT_THAT(errors_of([&] { EXPECT_TRUE(check()); }), HasSubstr("dot.png: updated"));
    EXPECT_EQ(errors_of([&] { EXPECT_TRUE(check()); }), "");
    play.press("down");
    errors_of([&] { EXPECT_TRUE(check()); });
    EXPECT_EQ(Image::load(dir / "goldens/dot.png").get(0, 1), Color::white);
}

TEST_F(Kit, AFailureLeavesThreePictures) {
    fs::create_directory(dir / "goldens");
    const Image before = play.screenshot();
    before.save(dir / "goldens/dot.png");
    EXPECT_TRUE(check());
    EXPECT_FALSE(fs::exists(dir / "failed"));

    play.hold("right", 2);
    const testing::Comparison result = check();
    EXPECT_FALSE(result);
    EXPECT_EQ(result.different_pixels, 2);
    EXPECT_THAT((std::ostringstream() << result).str(),
                AllOf(HasSubstr("2 of 128 pixels differ; the worst, at (0, 0), is #000000ff but should be #ffffffff"),
                      HasSubstr(dir / "failed/dot.difference.png")));
    EXPECT_TRUE(Image::load(dir / "failed/dot.expected.png") == before);
    EXPECT_TRUE(Image::load(dir / "failed/dot.actual.png") == play.screenshot());
    Image marks(16, 8, Color::black);
    marks.set(0, 0, Color::hex("ff2050"));
    marks.set(2, 0, Color::hex("ff2050"));
    EXPECT_TRUE(Image::load(dir / "failed/dot.difference.png") == marks);
}

TEST_F(Kit, ComparesSizesAlphaAndWithinATolerance) {
    const auto compare = [&](const Image& a, const Image& b, int tolerance = 0) {
        return testing::compare(a, b, "x", {tolerance, dir.path()});
    };
    EXPECT_THAT(compare(Image(2, 3), Image(3, 2)).message, HasSubstr("is 3x2, but should be 2x3"));
    EXPECT_TRUE(compare(Image(1, 1, {9, 9, 9, 0}), Image(1, 1)));
    EXPECT_FALSE(compare(Image(1, 1, {9, 9, 9, 254}), Image(1, 1, {9, 9, 9})));
    EXPECT_TRUE(compare(Image(1, 1, {9, 9, 9}), Image(1, 1, {7, 9, 11}), 2));
    EXPECT_FALSE(compare(Image(1, 1, {9, 9, 9}), Image(1, 1, {6, 9, 11}), 2));
}

TEST_F(Kit, TheCommandDoesTheSameForTwoFiles) {
    Image(4, 4, {10, 0, 0}).save(dir / "a.png");
    Image(4, 4, {12, 0, 0}).save(dir / "b.png");
    const auto diff = [&](const std::string& actual, const std::string& tolerance) {
        return run_command(
            {program("parlor"), "diff", dir / "a.png", dir / actual, "-o", dir / "out", "--tolerance", tolerance});
    };
    EXPECT_EQ(diff("a.png", "0").exit_code, 0);
    EXPECT_EQ(diff("b.png", "2").exit_code, 0);
    EXPECT_FALSE(fs::exists(dir / "out"));
    EXPECT_EQ(diff("b.png", "1").exit_code, 1);
    EXPECT_THAT(diff("b.png", "0").err, HasSubstr("16 of 16 pixels differ"));
    EXPECT_TRUE(Image::load(dir / "out/b.difference.png") == Image(4, 4, Color::hex("ff2050")));
    EXPECT_THAT(diff("c.png", "0").err, HasSubstr("c.png: cannot be read"));
    EXPECT_EQ(diff("b.png", "300").exit_code, 2);
}

}  // namespace
}  // namespace parlor::test
