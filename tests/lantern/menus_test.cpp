#include "lantern/menus.hpp"

#include <nlohmann/json.hpp>

#include "lantern/in_a_level.hpp"
#include "support/loopback.hpp"
#include "support/virtual_display.hpp"

namespace lantern {
namespace {

using namespace parlor;
using namespace parlor::test;

class Friends : public InALevel {
protected:
    void tap(int pad, PadButton button) {
        play.post(PadButtonEvent{pad, button});
        play.step();
        play.post(PadButtonEvent{pad, button, false});
        play.step();
    }

    void start_with_two() {
        enter("wood");
        play.press(Key::d);
        play.post(PadEvent{.pad = 1});
        play.step(5);
        EXPECT_EQ(level().hero(1), nullptr) << "a pad that only lies there is nobody";
        tap(1, PadButton::south);
        play.step(60);
    }
};

TEST_F(Friends, APadDropsInBesideTheKeyboardAndOutAgain) {
    start_with_two();
    ASSERT_NE(level().hero(1), nullptr);
    const Vec2 first = hero().position();
    play.post(PadButtonEvent{1, PadButton::dpad_right});
    play.step(30);
    EXPECT_EQ(hero().position(), first);
    EXPECT_GT(level().hero(1)->position().x, first.x + 30);

    press_all({"pause"});
    play.post(PadEvent{1, false});
    play.step(2);
    press_all({"pause"});
    EXPECT_EQ(level().hero(1), nullptr);
}

TEST_F(Friends, AnInvitedPhoneNeverGetsTheHostsHero) {
    enter("wood");
    play.press(Key::f9);
    game.party.invite_phone(play.context());
    play.post(RemoteEvent{50});
    play.post(RemoteStickEvent{50, "1", {1, 0}});
    const float start = hero().position().x;
    play.step(20);
    play.post(RemoteButtonEvent{50, "ok"});
    play.step(20);
    EXPECT_EQ(hero().position().x, start);
    EXPECT_EQ(game.party.player(1), 1);
    play.press(Key::d);
    EXPECT_EQ(game.party.player(0), 0);
}

TEST_F(Friends, APadAlonePlaysTheFirstHeroAndCanPause) {
    enter("wood");
    play.post(PadEvent{.pad = 1});
    tap(1, PadButton::south);
    EXPECT_LT(hero().velocity().y, 0);
    EXPECT_EQ(level().hero(1), nullptr);
    tap(1, PadButton::start);
    EXPECT_NE(game.find<PauseMenu>(), nullptr);
}

TEST_F(Friends, WhoFallsOrLagsComesBackBesideTheOther) {
    start_with_two();
    const Hero& second = *level().hero(1);
    hero().teleport(cell({36, 11}));
    play.step(5);
    EXPECT_EQ(second.position(), hero().position());

    second.teleport(cell({30, 14}));
    ASSERT_TRUE(play.step_until([&] { return second.has_fallen(); }, 60));
    play.step(60);
    EXPECT_EQ(second.position(), cell({36, 11}));
    EXPECT_EQ(second.hearts(), 3);
}

TEST_F(Friends, TwoAtTwoLampsSaveOnce) {
    enter("summit", {2, 8});
    play.press("jump");
    play.press("jump", 1);
    level().hero(1)->teleport(cell({17, 8}));
    play.step(60);
    play.context().saves().remove("progress");
    play.step(20);
    EXPECT_THAT(play.context().saves().names(), ::testing::IsEmpty());
}

TEST_F(Friends, OneChoosesAsTheOtherClosesTheMenu) {
    start_with_two();
    press_all({"pause", "up"});
    play.post(PadButtonEvent{1, PadButton::start});
    press_all({"confirm"});
    play.step(60);
    EXPECT_NE(game.find<Title>(), nullptr);
    EXPECT_FALSE(game.party.player(0)) << "the title screen frees the seats";
}

TEST_F(Friends, APhoneIsInvitedFromThePauseMenu) {
    enter("wood");
    play.press(Key::d);
    press_all({"pause", "down", "down", "confirm"});
    ASSERT_NE(game.find<InviteMenu>(), nullptr);
    WebSocket phone(game.party.invite_phone(play.context()));
    press_all({"cancel", "cancel"});
    phone.say(R"({"buttons": {"ok": true}})");
    EXPECT_TRUE(eventually([&] {
        play.step();
        return level().hero(1) != nullptr;
    }));
}

TEST(Invitations, TheMonkeyOpensNoPort) {
    Lantern game({.address = "127.0.0.1", .port = 0});
    parlor::testing::Playtest play(test_config(), game, {"--monkey"});
    EXPECT_THAT(error_of([&] { game.party.invite_phone(play.context()); }), HasSubstr("with --monkey"));
    game.push<InviteMenu>();
    play.step(3);
}

using Menus = InALevel;

TEST_F(Menus, VolumesAndControlsLastUntilTheNextStart) {
    enter("wood");
    press_all({"pause", "down", "down", "down", "confirm", "left", "left"});
    EXPECT_FLOAT_EQ(play.context().audio().volume(Bus::music), 0.25f);
    press_all({"down", "down", "down", "down", "confirm", "down", "down", "down", "confirm"});
    ASSERT_EQ(play.context().input().rebinding(), "jump");
    play.press(Key::j);
    press_all({"cancel", "cancel"});
    EXPECT_EQ(play.context().ui().focused()->id, "Options");
    press_all({"cancel"});
    ASSERT_EQ(&game.top(), &level());

    bind_default_controls(play.context().input());
    Settings loaded;
    loaded.load(play.context());
    EXPECT_EQ(loaded.music, 5);
    play.press(Key::space);
    EXPECT_TRUE(hero().is_on_ground());
    play.press(Key::j);
    EXPECT_FALSE(hero().is_on_ground());
}

TEST_F(Menus, NothingBurnsWhilePaused) {
    enter("wood");
    press_all({"pause"});
    const float oil = hero().flame().oil();
    play.step(100);
    EXPECT_EQ(hero().flame().oil(), oil);
    press_all({"confirm"});
    EXPECT_LT(hero().flame().oil(), oil);
}

TEST_F(Menus, ASaveThatCannotBeUsedIsNotOverwrittenUnasked) {
    Saves& saves = play.context().saves();
    saves.write({"progress"}, {{"level", 9}, {"furthest", 9}});
    EXPECT_THAT(errors_of([&] { game.progress.load(saves); }), HasSubstr("a level that this game does not have"));
    play.step(2);
    press_all({"confirm"});
    play.step(60);
    EXPECT_EQ(saves.read({"progress"})->at("level"), 9);
    press_all({"right", "confirm"});
    EXPECT_EQ(saves.read({"progress"})->at("level"), 0);
}

TEST_F(Menus, NeitherClicksNorAMashedButtonEraseTheSave) {
    game.progress = {.level = 2, .furthest = 2};
    game.progress.save(play.context().saves());
    play.step(2);
    const Vec2 new_game = play.context().ui().find("new")->bounds().center();
    for (int clicks = 0; clicks < 20; ++clicks) {
        play.click(new_game);
        play.step(8);
    }
    for (int presses = 0; presses < 20; ++presses) press_all({"confirm"});
    EXPECT_NE(game.find<Title>(), nullptr);
    EXPECT_EQ(play.context().saves().read({"progress"})->at("furthest"), 2);
}

TEST(TwoCopies, WhatOneReachedComesBackAfterTheOtherSavedOverIt) {
    const TempDir dir;
    Saves stale(dir.path());
    Saves other(dir.path());
    Progress{.level = 2, .furthest = 2, .fireflies = {"a"}}.save(other);
    errors_of([&] { Progress{.fireflies = {"b"}}.save(stale); });

    Saves next(dir.path());
    Progress progress;
    progress.load(next);
    EXPECT_EQ(progress.furthest, 2);
    EXPECT_THAT(progress.fireflies, ::testing::ElementsAre("a", "b"));
    EXPECT_THAT(next.unread_copies("progress"), ::testing::IsEmpty());
}

TEST_F(Menus, ALevelThatWasReachedCanBeChosen) {
    game.progress = {.level = 2, .furthest = 2, .lamp = "5"};
    game.show_title();
    play.step(60);
    press_all({"down", "confirm", "down", "confirm"});
    play.step(60);
    EXPECT_EQ(level().map().name, "caves");
    EXPECT_EQ(game.progress.furthest, 2);
}

}  // namespace
}  // namespace lantern
