#include "rocks/palette.hpp"
#include "rocks/rocks.hpp"
#include "support/virtual_display.hpp"

namespace rocks {
namespace {

using namespace parlor;
using namespace parlor::test;

int count_in(const Image& image, Recti area, Color color) {
    const Image part = image.cropped(area);
    return static_cast<int>(std::ranges::count(part.pixels(), color));
}

bool shows_logo(const Image& frame) { return count_in(frame, {60, 30, 200, 50}, palette::gold) > 500; }
bool shows_pause(const Image& frame) { return count_in(frame, {110, 66, 100, 22}, palette::cyan) > 250; }
/// The score reaches past its first digit.
bool shows_points(const Image& frame) { return count_in(frame, {11, 3, 12, 11}, palette::snow) > 8; }

class Play : public testing::Test {
protected:
    void press(const std::string& action) {
        engine.post(ActionEvent{action, true});
        engine.post(ActionEvent{action, false});
        engine.step();
    }

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) engine.step();
    }

    Image frame() {
        engine.draw();
        return engine.screenshot();
    }

    Rocks game;
    Engine engine{{.canvas = field, .headless = true}, game};
};

TEST_F(Play, GoesFromTitleToGameOverAndRestarts) {
    EXPECT_TRUE(shows_logo(frame()));
    press("confirm");
    EXPECT_FALSE(shows_logo(frame()));

    engine.post(ActionEvent{"up", true});
    float hardest_shake = 0;
    for (int tick = 0; tick < 60 * 600 && game.screen() == Screen::playing; ++tick) {
        engine.step();
        hardest_shake = std::max(hardest_shake, engine.context().camera().trauma());
    }
    ASSERT_EQ(game.screen(), Screen::game_over);
    EXPECT_GT(hardest_shake, 0.9f);
    press("confirm");
    EXPECT_EQ(game.screen(), Screen::game_over) << "a press in the heat of the moment must not skip the score";

    wait(120);
    EXPECT_GT(count_in(frame(), {90, 55, 140, 22}, palette::rose), 300);
    press("confirm");
    EXPECT_EQ(game.screen(), Screen::playing);
    EXPECT_EQ(game.world().score, 0);
    EXPECT_EQ(game.world().lives, starting_lives);
}

TEST_F(Play, PauseStopsTheWorld) {
    press("confirm");
    wait(200);
    press("pause");
    const Vec2 before = game.world().rocks.at(0).body.position;
    wait(60);
    EXPECT_EQ(game.world().rocks.at(0).body.position, before);
    EXPECT_TRUE(shows_pause(frame()));
    press("pause");
    EXPECT_NE(game.world().rocks.at(0).body.position, before);

    engine.post(FocusEvent{false});
    engine.step();
    EXPECT_EQ(game.screen(), Screen::paused);
}

TEST_F(Play, AimingAtTheNearestRockClearsWaves) {
    press("confirm");
    engine.post(ActionEvent{"action", true});
    const World& world = game.world();
    for (int tick = 0; tick < 60 * 180 && world.wave < 4; ++tick) {
        if (world.ship && !world.rocks.empty()) {
            const auto way_to = [&](const Rock& rock) {
                return wrapped_offset(world.ship->body.position, rock.body.position);
            };
            const Rock nearest =
                std::ranges::min(world.rocks, {}, [&](const Rock& rock) { return way_to(rock).length(); });
            const Vec2 aim = way_to(nearest) + nearest.body.velocity * way_to(nearest).length() / shot_speed;
            engine.post(AxisEvent{
                "turn",
                {math::clamp(5 * math::wrap(aim.angle() - world.ship->heading, -math::pi, math::pi), -1, 1), 0}});
        }
        engine.step();
    }
    EXPECT_EQ(world.wave, 4);
    EXPECT_GE(world.score, (3 + 4 + 5) * 400);
}

TEST(Demo, ScoresAndDrawsTheSameFramesWithAnyKernelAndThreadCount) {
    const TempDir dir;
    const auto play = [&](const std::string& threads, const std::string& simd) {
        const Outcome outcome = run_command({program("rocks"), "--headless", "--script",
                                             source_dir() / "games/rocks/demo.script", "--threads", threads, "--simd",
                                             simd, "--hashes", dir / "hashes", "--capture", dir / "last.png"});
        EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
        return content_of(dir / "hashes");
    };
    const std::string hashes = play("1", "scalar");
    EXPECT_GT(std::ranges::count(hashes, '\n'), 600);
    EXPECT_TRUE(hashes == play("3", "best"));
    EXPECT_TRUE(shows_points(Image::load(dir / "last.png")));
}

TEST(Window, PlaysWithRealKeys) {
    const VirtualDisplay display;
    Process process(display.command({program("rocks"), "--scale", "1", "--seed", "1"}));
    const std::string window = display.focus_window("Rocks");
    const auto comes_to = [&](const auto& looks_right) {
        return eventually([&] { return looks_right(display.grab(window)); });
    };

    ASSERT_TRUE(comes_to(shows_logo));
    display.xdotool({"key", "Return"});
    ASSERT_TRUE(comes_to(std::not_fn(shows_logo)));
    EXPECT_FALSE(shows_points(display.grab(window)));
    display.xdotool({"keydown", "space", "keydown", "Right"});
    EXPECT_TRUE(comes_to(shows_points));
    display.xdotool({"keyup", "space", "keyup", "Right", "key", "p"});
    EXPECT_TRUE(comes_to(shows_pause));
    display.xdotool({"key", "Escape"});
    EXPECT_TRUE(comes_to(shows_logo));
    display.xdotool({"keydown", "Escape"});
    EXPECT_EQ(process.wait(), 0) << process.err();
}

}  // namespace
}  // namespace rocks
