#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "keep/autopilot.hpp"

namespace keep {
namespace {

using namespace parlor;
using namespace parlor::test;
using parlor::testing::Playtest;

std::filesystem::path game_file(const std::string& name) { return source_dir() / "games/keep" / name; }

void see_everything(Autopilot& pilot) {
    const auto use_all = [&](std::initializer_list<const char*> names) {
        for (const char* name : names) pilot.use(name);
    };
    pilot.wait(30);
    pilot.press("confirm");
    pilot.wait(30);
    pilot.listen();
    use_all({"pia", "village_chest", "bram", "village_sign"});
    pilot.go_to("forest");
    use_all({"forest_sign", "river_chest", "hedge_chest", "high_chest"});
    pilot.go_to("marsh");
    use_all({"osk", "osk", "island_chest"});
    pilot.go_to("forest");
    pilot.go_to("gate");
    use_all({"ruin_chest", "ilse"});
    pilot.go_to("hall");
    use_all({"hall_sign", "door"});
    pilot.go_to("library");
    use_all({"library_sign", "library_chest", "shelf_chest"});
    pilot.go_to("hall");
    pilot.go_to("cellar");
    pilot.use("cellar_sign");
    while (pilot.room()->count("cold") > 0) pilot.use([&] { return pilot.room()->tagged("cold").back(); }, "a torch");
    pilot.use("key_chest");
    pilot.go_to("hall");
    pilot.use("door");
    pilot.go_to("tower");
    pilot.defeat("moth");
    pilot.use("beacon");
    pilot.wait(240);
}

/// With PARLOR_UPDATE_GOLDENS=1 it writes demo.script anew, as a change to the rules or the rooms needs.
TEST(Keep, EveryRoomChestAndPersonCanBeReached) {
    Autopilot pilot;
    see_everything(pilot);
    EXPECT_NE(pilot.game.find<Ending>(), nullptr);
    EXPECT_EQ(pilot.game.progress.hearts, 6);
    if (std::getenv("PARLOR_UPDATE_GOLDENS") == nullptr) return;
    std::ofstream(game_file("demo.script")) << "# The whole game, as the autopilot of its tests plays it.\n"
                                            << pilot.script() << pilot.play.context().tick() << " quit\n";
}

TEST(Keep, TheScriptPlaysItToTheEndAndItsReplayHolds) {
    const TempDir dir;
    {
        Keep game;
        Playtest play(Keep::config(), game, {"--script", game_file("demo.script"), "--record", dir / "play"});
        ASSERT_TRUE(play.step_until([&] { return game.find<Ending>() != nullptr; }, 60 * 600));
        EXPECT_TRUE(game.progress.has("beacon"));
        play.play_to_end();
    }
    const Outcome replayed = run_command({program("keep"), "--headless", "--replay", dir / "play"});
    EXPECT_EQ(replayed.exit_code, 0);
    EXPECT_EQ(replayed.err, "");
}

class InTheKeep : public ::testing::Test {
protected:
    Room& enter(const std::string& name, const std::string& came_from, std::set<std::string> deeds = {"opening"}) {
        pilot.game.progress = {.room = name, .came_from = came_from, .deeds = std::move(deeds)};
        pilot.game.enter_room();
        pilot.wait(30);
        return *pilot.room();
    }

    Autopilot pilot;
};

TEST_F(InTheKeep, TheOpeningStopsWhilePausedAndSkipsToItsEnd) {
    const Room& room = enter("village", "home", {});
    pilot.press("pause");
    pilot.wait(200);
    pilot.press("pause");
    EXPECT_FALSE(room.box().is_open());
    pilot.press("cancel");
    EXPECT_FALSE(room.is_telling());
    EXPECT_TRUE(room.progress.has("opening"));
    EXPECT_EQ(room.hero().position(), room.find("maud").position() + (Vec2{0, 20}));

    pilot.play.hold("up", 60);
    EXPECT_GT(room.hero().position().y, room.find("maud").position().y + 8) << "people are solid";

    room.find("village_sign").get<Sign>()->use();
    const Image top = pilot.play.screenshot().cropped({110, 0, 100, 14});
    EXPECT_EQ(std::ranges::count(top.pixels(), gold), 0) << "there is nothing left to skip";
}

TEST_F(InTheKeep, ATreeHidesWhoIsBehindIt) {
    const Room& room = enter("village", "home");
    const auto tunic_at = [&](Vec2 position) {
        room.hero().teleport(position);
        pilot.wait(60);
        const Image frame = pilot.play.screenshot();
        const Vec2i at = Vec2i::floor(room.view().world_to_screen(position));
        return std::ranges::count(frame.cropped({at.x - 5, at.y - 3, 10, 8}).pixels(), blood);
    };
    EXPECT_EQ(tunic_at({152, 138}), 0);
    EXPECT_GT(tunic_at({152, 164}), 8);
}

TEST_F(InTheKeep, AFoeComesRoundAWall) {
    Room& room = enter("hall", "gate");
    room.each("foe", [](const Actor& foe) { foe.destroy(); });
    room.hero().teleport({88, 168});
    Foe& foe = room.spawn<Foe>({.position = {88, 136}}, "skeleton");
    pilot.wait(60);
    EXPECT_FALSE(foe.is_awake()) << "it cannot see through the wall";
    foe.wake();
    EXPECT_TRUE(pilot.play.step_until([&] { return room.progress.health == 2; }, 400));
}

TEST_F(InTheKeep, FaintingStartsTheRoomAgain) {
    Room& room = enter("gate", "forest");
    room.progress.health = 1;
    room.spawn<Foe>({.position = room.hero().position()}, "slime");
    pilot.wait(3);
    pilot.listen();
    pilot.wait(30);
    EXPECT_EQ(pilot.game.progress.health, 3);
    EXPECT_TRUE(pilot.room()->hero().visible());
}

TEST_F(InTheKeep, TheDoorNeedsTheKeyAndTorchesLightTheCellar) {
    enter("hall", "gate", {"opening", "sword"});
    pilot.use("door");
    EXPECT_TRUE(pilot.room()->find("door"));

    const Room& cellar = enter("cellar", "hall", {"opening", "sword"});
    const Actor torch = cellar.tagged("cold").back();
    const Vec2 nearby = torch.position() - Vec2{32, 0};
    EXPECT_EQ(cellar.lights().brightness_at(nearby), 0);
    pilot.use([&] { return torch; }, "a torch");
    cellar.hero().teleport({456, 136});
    pilot.wait(1);
    EXPECT_GT(cellar.lights().brightness_at(nearby), 0.5f);
    EXPECT_FALSE(cellar.find("key_chest").enabled());
}

TEST_F(InTheKeep, AChestStaysOpenInTheSave) {
    enter("village", "home");
    pilot.use("village_chest");
    pilot.game.progress = {};
    pilot.game.progress.load(pilot.play.context().saves());
    pilot.game.enter_room();
    pilot.wait(30);
    EXPECT_EQ(pilot.game.progress.coins, 3);
    EXPECT_FALSE(pilot.room()->find("village_chest").get<Chest>()->can_be_used());
}

TEST_F(InTheKeep, ASaveThatCannotBeReadIsNotOverwrittenUnasked) {
    Saves& saves = pilot.play.context().saves();
    saves.write({"progress"}, {{"coins", 40}});
    pilot.game.progress.load(saves);
    EXPECT_EQ(pilot.game.progress.coins, 40);

    saves.write({"progress"}, {{"coins", "many"}});
    pilot.game.progress.load(saves);
    pilot.wait(2);
    for (const char* action : {"confirm", "confirm", "down", "confirm"}) pilot.press(action);
    pilot.wait(40);
    EXPECT_EQ(pilot.play.context().language(), "fr");
    EXPECT_EQ(saves.read({"progress"})->at("coins"), "many");
}

TEST_F(InTheKeep, ThePauseMenuChangesTheLanguage) {
    const Room& room = enter("village", "home");
    for (const char* action : {"pause", "down", "confirm", "pause"}) pilot.press(action);
    room.find("village_sign").get<Sign>()->use();
    pilot.wait(120);
    EXPECT_EQ(room.box().shown_text(), "Au nord\u00a0: la forêt et le donjon. Gare aux ronces.");
}

TEST(Keep, ItsAssetsAreSoundAndFullyTranslated) {
    const Outcome check = run_command({program("parlor"), "check", game_file("assets")});
    EXPECT_EQ(check.exit_code, 0);
    EXPECT_EQ(check.err, "");
}

}  // namespace
}  // namespace keep
