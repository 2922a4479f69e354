#include <nlohmann/json.hpp>

#include "topple/lobby.hpp"
#include "topple/menus.hpp"
#include "topple/results.hpp"
#include "topple/table.hpp"
#include "topple/title.hpp"

namespace topple {
namespace {

struct Screens : ::testing::Test, Table {
    /// Picks the title's button that is so many down from the first.
    void choose(int down) {
        play.step(40);
        for (int i = 0; i < down; ++i) tap(KeyEvent{Key::down});
        tap(KeyEvent{Key::enter});
        play.step(40);
    }
    template <typename Press>
    void tap(Press press) {
        for (const bool is_down : {true, false}) {
            press.down = is_down;
            play.post(press);
            play.step();
        }
    }
    int people() const { return static_cast<int>(std::ranges::count(game.seats, Seat::Kind::person, &Seat::kind)); }
};

TEST_F(Screens, TheLobbyNamesKeysThatSeatOneMorePerson) {
    choose(0);
    ASSERT_TRUE(comes_to<Lobby>());
    const Lobby& lobby = *game.find<Lobby>();
    EXPECT_EQ(lobby.keys_to_join(), "Enter");
    tap(KeyEvent{Key::enter});
    EXPECT_EQ(people(), 1);
    EXPECT_EQ(lobby.keys_to_join(), "Tab and Down");
    tap(KeyEvent{Key::tab});
    EXPECT_EQ(lobby.keys_to_join(), "Down");
    tap(KeyEvent{Key::down});
    EXPECT_EQ(people(), 2);
    EXPECT_EQ(lobby.keys_to_join(), "");
}

TEST_F(Screens, TwoOnTheKeyboardAPadAndAPhoneEachGetATower) {
    choose(1);
    ASSERT_TRUE(comes_to<Lobby>() && game.phones() != nullptr);
    tap(KeyEvent{Key::tab});
    play.post(PadEvent{0});
    play.post(RemoteEvent{1});
    const auto all_press_drop = [&] {
        tap(KeyEvent{Key::space});
        tap(KeyEvent{Key::down});
        tap(PadButtonEvent{0, PadButton::south});
        play.step(60);
        EXPECT_NE(game.find<Lobby>(), nullptr);
        tap(RemoteButtonEvent{1, "ok"});
    };
    all_press_drop();
    EXPECT_EQ(people(), 4);
    all_press_drop();
    ASSERT_TRUE(comes_to<Round>());
    play.step(190);

    tap(KeyEvent{Key::w});
    for (int i = 0; i < 2; ++i) tap(KeyEvent{Key::up});
    for (int i = 0; i < 3; ++i) tap(PadButtonEvent{0, PadButton::east});
    tap(RemoteButtonEvent{1, "ok"});
    for (int team = 0; team < 3; ++team) EXPECT_EQ(tower(team).quarter_turns(), team + 1);
    EXPECT_TRUE(pieces(3).size() == 1 && pieces(0).empty());

    play.post(PadEvent{0, false});
    play.step(220);
    EXPECT_TRUE(!pieces(2).empty() && pieces(0).empty()) << "a computer stands in for the lost pad";
}

TEST_F(Screens, TheLobbyHasTwoToFourTowersAndWaitsForAPerson) {
    choose(0);
    play.step(200);
    ASSERT_NE(game.find<Lobby>(), nullptr);
    EXPECT_EQ(game.phones(), nullptr) << "nothing listens until it is asked to";
    tap(KeyEvent{Key::enter});
    for (int i = 0; i < 4; ++i) tap(KeyEvent{Key::left});
    EXPECT_EQ(game.tower_count(), 2);
    for (int i = 0; i < 4; ++i) tap(KeyEvent{Key::right});
    EXPECT_EQ(game.tower_count(), 4);

    play.post(PadEvent{0});
    tap(PadButtonEvent{0, PadButton::east});
    tap(PadButtonEvent{0, PadButton::south});
    EXPECT_EQ(people(), 2);
    play.post(PadEvent{0, false});
    tap(KeyEvent{Key::escape});
    EXPECT_EQ(people(), 0);
    tap(KeyEvent{Key::escape});
    EXPECT_TRUE(comes_to<Title>());
}

TEST_F(Screens, APortThatIsInUseLeavesThePlayerAtTheTitle) {
    game.invite_phones(play.context());
    Topple second({.address = "127.0.0.1", .port = game.phones()->port()});
    parlor::testing::Playtest other(Topple::config(), second);
    other.step(5);
    other.press("down");
    other.press("confirm");
    other.step(60);
    EXPECT_TRUE(second.find<Title>() != nullptr && second.phones() == nullptr);
}

TEST_F(Screens, PauseMufflesTheMusicWhichPlaysOn) {
    begin(1, 1);
    const Audio& audio = play.context().audio();
    tap(KeyEvent{Key::escape});
    ASSERT_TRUE(comes_to<Pause>(1));
    const float time = audio.music().time();
    play.step(30);
    EXPECT_NEAR(audio.music().time() - time, 0.5f, 0.02f);
    EXPECT_EQ(audio.low_pass(Bus::music), 500);
    choose(2);
    ASSERT_TRUE(comes_to<Title>());
    EXPECT_EQ(audio.low_pass(Bus::music), std::nullopt);
}

TEST_F(Screens, PauseStopsAFallingPiece) {
    begin(1, 1);
    play.press("drop");
    play.step(5);
    tap(KeyEvent{Key::escape});
    ASSERT_TRUE(comes_to<Pause>(1));
    const Vec2 paused_at = pieces(0).at(0).position();
    play.step(60);
    EXPECT_EQ(pieces(0).at(0).position(), paused_at);
    tap(KeyEvent{Key::escape});
    play.step(5);
    EXPECT_GT(pieces(0).at(0).position().y, paused_at.y + 5);
}

TEST_F(Screens, OptionsAreSavedAndBadValuesAreBroughtIntoRange) {
    choose(3);
    ASSERT_TRUE(comes_to<OptionsMenu>(1));
    for (const Key key : {Key::left, Key::down, Key::right, Key::escape}) tap(KeyEvent{key});
    ASSERT_TRUE(comes_to<Title>(1));
    Saves& saves = play.context().saves();
    Settings loaded;
    loaded.load(saves);
    EXPECT_TRUE(loaded.wins_needed == 2 && loaded.computer_skill == Skill::masterly);

    saves.write({.name = "settings", .version = 1},
                {{"wins_needed", 99}, {"computer_skill", -4}, {"music_volume", 1e30}});
    loaded.load(saves);
    EXPECT_TRUE(loaded.wins_needed == 5 && loaded.computer_skill == Skill::clumsy && loaded.music_volume == 1);
}

TEST_F(Screens, TheDisplayMenuResizesTheWindowAndSavesItsOptions) {
    choose(3);
    for (const Key key : {Key::up, Key::up, Key::enter}) tap(KeyEvent{key});
    ASSERT_TRUE(comes_to<DisplayMenu>(1));
    for (const Key key : {Key::down, Key::enter, Key::down, Key::enter}) tap(KeyEvent{key});
    for (const Key key : {Key::down, Key::enter, Key::down, Key::right, Key::escape, Key::escape}) tap(KeyEvent{key});
    ASSERT_TRUE(comes_to<Title>(1));
    Settings loaded;
    loaded.load(play.context().saves());
    EXPECT_EQ(loaded.window_area, (Recti{160, 90, 1600, 900}));
    EXPECT_TRUE(!loaded.vsync && loaded.frame_cap == 30);
}

TEST(Demo, PlaysARoundAndGivesTheSameChecksumEachTime) {
    const auto play_demo = [] {
        Table table({"--script", source_dir() / "games/topple/demo.script"});
        EXPECT_TRUE(table.comes_to<Results>(60 * 180));
        return table.play.engine().checksum();
    };
    EXPECT_EQ(play_demo(), play_demo());
}

}  // namespace
}  // namespace topple
