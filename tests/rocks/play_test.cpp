#include <sstream>

#include "parlor/testing.hpp"
#include "rocks/palette.hpp"
#include "rocks/play.hpp"
#include "rocks/ship.hpp"
#include "support/virtual_display.hpp"

namespace rocks {
namespace {

using namespace parlor;
using namespace parlor::test;
using parlor::testing::Playtest;

int count_in(const Image& image, Recti area, Color color) {
    const Image part = image.cropped(area);
    return static_cast<int>(std::ranges::count(part.pixels(), color));
}

bool shows_logo(const Image& frame) { return count_in(frame, {60, 30, 200, 50}, palette::gold) > 500; }
bool shows_pause(const Image& frame) { return count_in(frame, {110, 66, 100, 22}, palette::cyan) > 250; }
/// The score reaches past its first digit.
bool shows_points(const Image& frame) { return count_in(frame, {11, 3, 12, 11}, palette::snow) > 8; }

template <typename Screen>
bool shows(const Rocks& game) {
    return &game.top() == game.find<Screen>();
}
Play& world_of(const Rocks& game) { return *game.find<Play>(); }

class Playing : public ::testing::Test {
protected:
    Rocks game;
    Playtest play{Rocks::config(), game};
};

TEST_F(Playing, GoesFromTitleToGameOverAndRestarts) {
    EXPECT_TRUE(shows_logo(play.screenshot()));
    play.press("confirm");
    EXPECT_FALSE(shows_logo(play.screenshot()));

    play.down("up");
    float hardest_shake = 0;
    for (int tick = 0; tick < 60 * 600 && shows<Play>(game); ++tick) {
        play.step();
        hardest_shake = std::max(hardest_shake, world_of(game).camera().trauma());
    }
    ASSERT_TRUE(shows<GameOver>(game));
    EXPECT_GT(hardest_shake, 0.9f);
    play.press("confirm");
    EXPECT_TRUE(shows<GameOver>(game)) << "a press in the heat of the moment must not skip the score";

    play.step(120);
    EXPECT_GT(count_in(play.screenshot(), {90, 55, 140, 22}, palette::rose), 300);
    play.press("confirm");
    EXPECT_TRUE(shows<Play>(game));
    EXPECT_EQ(world_of(game).score, 0);
    EXPECT_EQ(world_of(game).pilots[0].lives, starting_lives);
}

TEST_F(Playing, PauseStopsTheWorld) {
    play.press("confirm");
    play.step(200);
    play.press("pause");
    const Vec2 before = world_of(game).tagged("rock").at(0).position();
    play.step(60);
    EXPECT_EQ(world_of(game).tagged("rock").at(0).position(), before);
    EXPECT_TRUE(shows_pause(play.screenshot()));
    play.press("pause");
    play.step();
    EXPECT_NE(world_of(game).tagged("rock").at(0).position(), before);

    play.post(FocusEvent{false});
    play.step();
    EXPECT_TRUE(shows<Paused>(game));
}

TEST_F(Playing, AimingAtTheNearestRockClearsWaves) {
    play.press("confirm");
    play.down("action");
    const Play& world = world_of(game);
    for (int tick = 0; tick < 60 * 180 && world.wave < 4; ++tick) {
        if (const Actor ship = world.find("ship"); ship && world.count("rock") > 0) {
            const auto way_to = [&](const Actor& rock) { return wrapped_offset(ship.position(), rock.position()); };
            const Actor nearest =
                std::ranges::min(world.tagged("rock"), {}, [&](const Actor& rock) { return way_to(rock).length(); });
            const Vec2 aim = way_to(nearest) + nearest.velocity() * way_to(nearest).length() / shot_speed;
            const float miss = math::wrap(aim.angle() - ship.get<Ship>()->heading, -math::pi, math::pi);
            play.set_axis("turn", {math::clamp(5 * miss, -1, 1), 0});
        }
        play.step();
    }
    EXPECT_EQ(world.wave, 4);
    EXPECT_GE(world.score, (3 + 4 + 5) * 400);
}

TEST_F(Playing, TheTitleLooksAsItDid) {
    play.step(30);
    const auto comparison = play.matches(source_dir() / "tests/rocks/goldens/title.png");
    EXPECT_TRUE(comparison) << comparison;
}

/// Spins and fires until there are points, and returns them.
int score_some(Playtest& play, const Rocks& game, int more_than = 0) {
    play.press("confirm");
    play.down("action");
    play.down("right");
    EXPECT_TRUE(play.step_until([&] { return world_of(game).score > more_than; }, 6000));
    return world_of(game).score;
}

TEST(HighScore, OutlastsTheGameHoweverItIsLeft) {
    const TempDir dir;
    int best = 0;
    for (const bool pauses : {true, false, true}) {
        Rocks game;
        Playtest play(Rocks::config(), game, {"--save-dir", dir.path()});
        EXPECT_EQ(game.high_score.best(), best);
        EXPECT_EQ(count_in(play.screenshot(), {120, 81, 80, 9}, palette::gold) > 30, best > 0) << "the title shows it";
        best = score_some(play, game, best);
        if (!pauses) continue;
        play.press("pause");
        EXPECT_THAT(content_of(dir / "high_score.json"), HasSubstr("\"score\":" + std::to_string(best)));
    }
}

TEST(HighScore, ASaveThatFailsIsShownAndThePlayGoesOn) {
    Rocks game;
    Playtest play(Rocks::config(), game, {"--save-dir", "/dev/null/saves"});
    score_some(play, game);
    EXPECT_THAT(errors_of([&] { play.press("pause"); }), HasSubstr("was not written: /dev/null"));
    EXPECT_GT(count_in(play.screenshot(), {60, 140, 200, 11}, palette::rose), 100);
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

TEST(Window, APlayRecordedInAWindowReplaysToTheSameFrames) {
    const TempDir dir;
    const VirtualDisplay display;
    std::filesystem::create_directories(display.data_folder() / "rocks");
    write_file(display.data_folder() / "rocks/high_score.json", R"({"format": 1, "version": 1, "data": {"score": 5}})");
    Process process(display.command(
        {program("rocks"), "--scale", "1", "--seed", "1", "--record", dir / "play", "--hashes", dir / "live"}));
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
    ASSERT_EQ(process.wait(), 0) << process.err();
    EXPECT_TRUE(std::filesystem::exists(display.data_folder() / "rocks/high_score.json.bak"));

    std::vector<std::vector<std::string>> players{{program("rocks")},
                                                  {program("rocks"), "--threads", "1", "--simd", "scalar"}};
    // Other builds, one a line, from ./dev verify replay.
    const char* others = std::getenv("PARLOR_OTHER_ROCKS");
    std::istringstream lines(others != nullptr ? others : "");
    for (std::string other; std::getline(lines, other);) players.push_back({other});
    for (std::vector<std::string>& words : players) {
        words.insert(words.end(), {"--headless", "--replay", dir / "play", "--hashes", dir / "replayed"});
        const Outcome outcome = run_command(words);
        EXPECT_EQ(outcome.exit_code, 0) << words[0];
        EXPECT_EQ(outcome.err, "") << words[0];
        EXPECT_TRUE(content_of(dir / "replayed") == content_of(dir / "live")) << words[0];
    }
}

}  // namespace
}  // namespace rocks
