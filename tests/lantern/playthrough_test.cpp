#include <cstdlib>
#include <fstream>

#include "lantern/autopilot.hpp"

namespace lantern {
namespace {

using namespace parlor;
using namespace parlor::test;

struct Leap {
    float from;
    float to;
};

void leaps(Autopilot& pilot, std::initializer_list<Leap> all) {
    for (const auto [from, to] : all) pilot.leap(from, to);
}

void cross_the_wood(Autopilot& pilot) {
    leaps(pilot, {{14, 14}, {25, 27.5f}, {29, 31}, {31, 31}, {45.5f, 48}});
    pilot.walk(66);
    pilot.board();
    pilot.wait_until([&] { return pilot.hero().position().x > 68.6f * 16; });
    pilot.jump_to([] { return 71.0f * 16; });
    pilot.alight(75, 8);
    leaps(pilot, {{86, 89}, {89, 89}, {101, 104}, {105, 108}, {109, 112.5f}, {113, 113}});
    pilot.leave();
}

void cross_the_caves(Autopilot& pilot) {
    leaps(pilot, {{15.5f, 17}, {22.5f, 25}, {26, 29}, {29, 29}, {30.3f, 34}});
    pilot.walk(41);
    leaps(pilot, {{53, 56}, {55, 56}, {61.5f, 64}});
    pilot.walk(66);
    pilot.drop();
    pilot.walk(67.5f);
    pilot.board();
    pilot.alight(74, 6);
    leaps(pilot, {{75, 77}, {81.3f, 84.5f}, {85.3f, 88.5f}, {89, 89}, {89.3f, 92.5f}, {93.3f, 97}, {118, 118}});
    pilot.walk(120.5f);
    pilot.board();
    pilot.alight(132, 12);
    pilot.leave();
}

void cross_the_halls(Autopilot& pilot) {
    leaps(pilot, {{11, 11}, {22, 26}, {33, 36}, {36, 37}, {37, 37}});
    pilot.walk(41);
    pilot.walk(43);
    pilot.board();
    pilot.wait_until([&] { return pilot.hero().position().x > 48.6f * 16; });
    pilot.jump_to([] { return 49.6f * 16; });
    pilot.alight(53.5f, 12);
    pilot.alight(61, 12);
    leaps(pilot,
          {{61, 62.5f}, {63, 65.5f}, {66.3f, 69.5f}, {70, 70}, {70.3f, 73.5f}, {74.3f, 78}, {93, 95}, {96.3f, 100.5f}});
    leaps(pilot, {{102, 104}, {104, 103}, {104, 104}});
    pilot.leave();
}

void climb_the_tower(Autopilot& pilot) {
    leaps(pilot, {{6, 7}, {6, 3.5f}, {3, 3}, {4.3f, 7}, {8.3f, 12}, {17, 18.5f}, {18, 16}, {15, 12}});
    pilot.walk(3);
    pilot.walk(10);
    pilot.board();
    pilot.alight(17, 35);
    pilot.walk(18);
    pilot.walk(16.2f);
    pilot.board();
    pilot.alight(8, 32);
    leaps(pilot, {{7, 5}});
    pilot.walk(3);
    leaps(pilot, {{6.3f, 9.5f}, {10.3f, 13.5f}, {14.3f, 17.5f}, {17, 13.5f}, {12.5f, 10.5f}});
    pilot.walk(3);
    pilot.walk(10.5f);
    pilot.board();
    pilot.wait_until([&] { return pilot.hero().position().y < 10.3f * 16; });
    leaps(pilot, {{12, 9}});
    pilot.walk(10.5f);
    pilot.board();
    pilot.alight(16, 10);
    leaps(pilot, {{18, 18}, {16.7f, 13}, {11.7f, 8.5f}});
    pilot.leave();
}

void beat_the_snuffer(Autopilot& pilot) {
    const Actor boss = pilot.level().find("snuffer");
    const Snuffer& snuffer = *boss.get<Snuffer>();
    for (int round = 0; round < Snuffer::most_health; ++round) {
        const float inward = round % 2 == 0 ? 1 : -1;
        const float here = 9.5f - 7.5f * inward;
        const float there = 9.5f + 7.5f * inward;
        pilot.leap(here + inward * 2.5f, here);
        pilot.wait_until([&] { return pilot.level().count("cold") == 1; });
        pilot.wait_until([&] { return snuffer.is_grounded(); });
        pilot.wait_until([&] { return snuffer.position().y < 110; });
        pilot.leap(there - inward * 3, there);
        pilot.walk(there - inward * 1.2f);
        pilot.wait_until([&] { return snuffer.is_grounded(); });
        pilot.wait(30);
        pilot.press("flare");
        ASSERT_EQ(snuffer.health(), Snuffer::most_health - 1 - round);
    }
}

/// With PARLOR_UPDATE_GOLDENS=1 it writes demo.script anew, as a change to the rules or the levels needs.
TEST(Playthrough, EveryDoorAndFireflyCanBeReached) {
    Autopilot pilot;
    pilot.play.step(90);
    pilot.press("confirm");
    pilot.play.step(60);
    for (const auto cross : {cross_the_wood, cross_the_caves, cross_the_halls, climb_the_tower, beat_the_snuffer})
        cross(pilot);
    ASSERT_TRUE(pilot.play.step_until([&] { return pilot.game.find<Ending>() != nullptr; }, 900));
    pilot.play.step(240);

    for (const char* name : level_names) {
        for (const MapObject& object : pilot.play.context().assets().level(level_path(name)).objects) {
            const bool is_missed =
                object.class_name == "Firefly" && !pilot.game.progress.fireflies.contains(object.key);
            EXPECT_FALSE(is_missed) << name << ' ' << object.position / 16;
        }
    }
    if (std::getenv("PARLOR_UPDATE_GOLDENS") == nullptr) return;
    std::ofstream(game_file("demo.script")) << "# The whole game, as the autopilot of its tests plays it.\n"
                                            << pilot.script() << pilot.play.context().tick() << " quit\n";
}

TEST(Playthrough, TheScriptPlaysTheProgramToItsEndAndTheReplayHolds) {
    const TempDir dir;
    const Outcome played = run_command({program("lantern"), "--headless", "--script", game_file("demo.script"),
                                        "--record", dir / "play", "--capture", dir / "played.png"});
    EXPECT_EQ(played.exit_code, 0);
    EXPECT_EQ(played.err, "");

    Lantern game;
    parlor::testing::Playtest replay(test_config(), game, {"--replay", dir / "play"});
    ASSERT_TRUE(replay.step_until([&] { return !replay.engine().running(); }, 60 * 600));
    EXPECT_NE(game.find<Ending>(), nullptr);
    EXPECT_EQ(game.progress.fireflies.size(), 22u);
    EXPECT_TRUE(replay.screenshot() == Image::load(dir / "played.png"));
}

TEST(Playthrough, TheAssetsAreSound) {
    const Outcome check = run_command({program("parlor"), "check", game_file("assets")});
    EXPECT_EQ(check.exit_code, 0);
    EXPECT_EQ(check.err, "");
}

}  // namespace
}  // namespace lantern
