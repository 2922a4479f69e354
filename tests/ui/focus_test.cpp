#include "ui/menu.hpp"

namespace parlor::test {
namespace {

using Focusing = Menu;

TEST_F(Focusing, NothingHasItUntilTheFirstInputWhichDoesNoMore) {
    ui.ensure_focus();
    for (const char* action : {"up", "down", "left", "right", "confirm"}) {
        buttons("abc");
        EXPECT_EQ(focus(), "-");
        EXPECT_EQ(walk({action}), "a");
        ui.clear();
    }
    EXPECT_THAT(log, IsEmpty());
    EXPECT_THAT(leaked, IsEmpty());
}

TEST_F(Focusing, EnsureFocusMovesOnlyOneThatIsNowhere) {
    buttons("abc");
    ui.ensure_focus();
    EXPECT_EQ(walk({"down"}), "b");
    ui.ensure_focus();
    EXPECT_EQ(focus(), "b");
    EXPECT_TRUE(ui.focus("c"));
    EXPECT_THAT(error_of([&] { ui.focus("z"); }), HasSubstr("no widget with the id \"z\""));
}

TEST_F(Focusing, ListModeSkipsWhatIsHiddenOrDisabledAndMayWrap) {
    buttons("abcde");
    ui.find("b")->visible = false;
    ui.find("d")->enabled = false;
    EXPECT_FALSE(ui.focus("d"));
    EXPECT_EQ(walk({"down", "down", "right", "down", "up", "left", "up"}), "aceecaa");
    ui.options().wrap = true;
    EXPECT_EQ(walk({"up", "down"}), "ea");
    chord(Key::left_shift, Key::tab);
    EXPECT_EQ(focus(), "e");
}

TEST_F(Focusing, SpatialModeGoesToTheNearestThatWay) {
    ui.options().mode = FocusMode::spatial;
    auto& grid = ui.root().add<Column>();
    for (const std::string_view ids : {"abc", "def"}) {
        auto& row = grid.add<Row>();
        for (const char id : ids) button(row, {id}, {.size = {30, 0}});
    }
    button(grid, "w");
    EXPECT_EQ(walk({"down", "right", "down", "right", "right", "up", "up", "left", "down", "down", "right", "up"}),
              "abeffccbewwe");
}

TEST_F(Focusing, OnlyTheFocusedWidgetWearsTheRing) {
    ui.theme().ring = red;
    buttons("abc");
    EXPECT_TRUE(where_is(red).empty());
    walk({"down", "down"});
    send({PointerEvent{ui.find("c")->bounds().center()}});
    EXPECT_EQ(Rect(where_is(red)), ui.find("b")->bounds().grown(1));
}

TEST_F(Focusing, ANeighbourTakesOverFromWhatGoes) {
    Column& column = buttons("abcd");
    ui.focus("b");
    static_cast<Button*>(ui.find("b"))->on_click = [](Button& self) { self.remove(); };
    EXPECT_EQ(walk({"confirm", "down"}), "cd");
    ui.find("d")->enabled = false;
    EXPECT_EQ(walk({"confirm"}), "c");
    EXPECT_THAT(log, ElementsAre("c"));
    column.remove();
    EXPECT_EQ(walk({"down"}), "-");
    EXPECT_EQ(leaked.size(), 2);
}

TEST_F(Focusing, ANeighbourTakesOverAmongDeclaredWidgetsToo) {
    std::string ids = "abcde";
    each_tick = [&] {
        ui.column([&] {
            for (const char id : ids) ui.button("", {.id = {id}});
        });
    };
    game.step();
    ui.focus("b");
    ids = "acde";
    game.step();
    EXPECT_EQ(focus(), "c");
}

TEST_F(Focusing, AModalFloatsFreeOfTheListThatItIsIn) {
    auto& list = ui.root().add<ScrollList>({.anchor = anchor::top_left, .size = {40, 40}});
    const Button& yes = button(list.add<Panel>({.modal = true}), "y");
    game.step();
    EXPECT_LT(distance(yes.bounds().center(), {160, 90}), 1);
    click(yes);
    EXPECT_THAT(log, ElementsAre("y"));
}

TEST_F(Focusing, ASlantedPushIsOnePress) {
    buttons("abcd");
    ui.focus("b");
    send({PadEvent{}, PadAxisEvent{0, PadAxis::left_x, -0.55f}, PadAxisEvent{0, PadAxis::left_y, 0.83f}});
    EXPECT_EQ(focus(), "c");
}

TEST_F(Focusing, AMenuStandsStillBehindATransitionsCurtain) {
    Stage stage;
    stage.push(std::make_unique<Scene>());
    stage.push(std::make_unique<Scene>());
    each_tick = [&] { stage.update(ctx); };
    ui.theme().button = {Color::white};
    ui.root().add<Button>(" ", [&](Button&) { stage.pop(Transition::fade(Seconds{1})); });
    walk({"down", "confirm"});
    game.step(13);
    walk({"confirm"});
    EXPECT_NEAR(game.pixel(160, 90).r, 128, 30);
    game.step(150);
    EXPECT_EQ(stage.size(), 1);
    stage.shutdown(ctx);
}

TEST_F(Focusing, ClearingFromACallbackStartsOver) {
    buttons("ab");
    static_cast<Button*>(ui.find("a"))->on_click = [&](Button&) {
        ui.clear();
        button(ui.root(), "x");
    };
    EXPECT_EQ(walk({"down", "confirm", "down"}), "a-x");
}

TEST_F(Focusing, AModalTrapsItAndGivesItBack) {
    ui.options().wrap = true;
    buttons("abc", {.anchor = anchor::left});
    ui.focus("b");
    Column& first = buttons("xy", {.modal = true});
    EXPECT_EQ(walk({"down", "down", "down"}), "yxy");
    leaked.clear();
    click(*ui.find("a"));
    EXPECT_THAT(log, IsEmpty());
    EXPECT_THAT(leaked, IsEmpty());

    Column& second = buttons("q", {.anchor = anchor::right, .modal = true});
    EXPECT_EQ(focus(), "q");
    second.remove();
    game.step();
    EXPECT_EQ(focus(), "y");
    first.visible = false;
    game.step();
    EXPECT_EQ(focus(), "b");
}

TEST_F(Focusing, AKeptModalLiesAboveDeclaredWidgets) {
    each_tick = [&] { ui.panel({.grow = 1}, [&] { ui.button("under"); }); };
    ui.root().add<Panel>({.size = {20, 20}, .modal = true, .style = [](Theme& theme) { theme.panel = {red}; }});
    game.step();
    EXPECT_EQ(where_is(red), (Recti{150, 80, 20, 20}));
}

TEST_F(Focusing, FourPlayersChooseAtOnce) {
    const std::array ids{"ab", "cd", "ef", "gh"};
    for (int player = 0; player < 4; ++player) {
        buttons(ids[player], {.anchor = {static_cast<float>(player) / 3, 0}, .player = player});
        send({PadEvent{.pad = 10 + player}});
    }
    buttons("s");
    ui.ensure_focus();
    send({PadButtonEvent{11, PadButton::dpad_down}, PadButtonEvent{13, PadButton::dpad_down}});
    send({PadButtonEvent{10, PadButton::south}, PadButtonEvent{11, PadButton::south},
          PadButtonEvent{12, PadButton::south}, PadButtonEvent{13, PadButton::south}, ActionEvent{"confirm", true, 4}});
    click(*ui.find("c"));
    EXPECT_THAT(log, ElementsAre("a", "d", "e", "h", "s"));

    Column& modal = buttons("m", {.modal = true});
    EXPECT_EQ(walk({"down"}, 2), "m");
    modal.remove();
    game.step();
    EXPECT_EQ(focus(0) + focus(1) + focus(2) + focus(3), "adeh");
}

TEST_F(Focusing, PhonesWorkAMenuAndStopWhenTheyVanish) {
    buttons("ab", {.anchor = anchor::left});
    buttons("cdef", {.anchor = anchor::right, .player = 1});
    ui.ensure_focus();
    send({RemoteEvent{5}, RemoteEvent{6}, RemoteButtonEvent{5, "ok"}, RemoteStickEvent{6, "1", {0.3f, 0.9f}}});
    EXPECT_THAT(log, ElementsAre("a"));
    EXPECT_EQ(focus(1), "d");
    EXPECT_FALSE(ctx.input().down("confirm"));
    EXPECT_EQ(ctx.input().player(1).axis("move"), Vec2{});
    game.step(24);
    send({RemoteEvent{6, RemoteEvent::Presence::away}});
    game.step(60);
    EXPECT_EQ(focus(1), "e");
}

TEST_F(Focusing, AStickThatIsHeldStillGoesBackToTheGameWithTheMenu) {
    Column& menu = buttons("ab");
    send({RemoteEvent{5}, PadEvent{1}, PadEvent{2}, RemoteStickEvent{5, "1", {0, 1}},
          PadAxisEvent{2, PadAxis::left_x, -1}});
    EXPECT_EQ(ctx.input().axis("move"), Vec2{});
    send({PadEvent{1, false}});
    menu.remove();
    game.step();
    EXPECT_EQ(ctx.input().axis("move"), (Vec2{0, 1}));
    EXPECT_EQ(ctx.input().player(1).axis("move"), (Vec2{-1, 0}));
    send({RemoteStickEvent{5, "1", {0, 0.75f}}});
    EXPECT_EQ(ctx.input().stick("1"), (Vec2{0, 0.75f}));
}

TEST_F(Focusing, EachOfTwoPadsOnOneIndexHasItsOwnRelease) {
    ctx.input().set_player_options({.combine_local_devices = true});
    send({PadEvent{1}, PadEvent{2}, PadButtonEvent{1}, PadButtonEvent{2}, PadButtonEvent{.pad = 1, .down = false}});
    buttons("a");
    ui.ensure_focus();
    send({PadButtonEvent{1}, PadButtonEvent{.pad = 2, .down = false}, PadButtonEvent{.pad = 1, .down = false}});
    EXPECT_THAT(log, ElementsAre("a"));
    EXPECT_FALSE(ctx.input().down("confirm"));
}

TEST_F(Focusing, EachHalfOfASplitKeyboardHasItsOwnFocus) {
    buttons("ab", {.anchor = anchor::left, .player = 0});
    buttons("cd", {.anchor = anchor::right, .player = ctx.input().split_keyboard()});
    ui.ensure_focus();
    tap(Key::down);
    EXPECT_EQ(focus(0) + focus(1), "ad");
    EXPECT_FALSE(ctx.input().is_present());
    tap(Key::s);
    EXPECT_EQ(focus(0) + focus(1), "bd");
    EXPECT_TRUE(ctx.input().is_present());
}

TEST_F(Focusing, APressForRebindingGoesPastTheMenu) {
    buttons("ab");
    ui.ensure_focus();
    send({PadEvent{}, PointerEvent{ui.find("a")->bounds().center()}});
    for (const auto& [event, control] : std::initializer_list<std::pair<Event, Control>>{
             {KeyEvent{Key::enter}, Key::enter},
             {MouseButtonEvent{MouseButton::right}, MouseButton::right},
             {PadAxisEvent{0, PadAxis::left_y, 1}, PadButton::left_stick_down}}) {
        ctx.input().start_rebinding("action");
        send({event});
        game.step(40);
        EXPECT_EQ(ctx.input().bindings("action").front(), control);
    }
    send({MouseButtonEvent{MouseButton::right, false}});
    EXPECT_THAT(log, IsEmpty());
    EXPECT_EQ(focus(), "a");
}

TEST_F(Focusing, HeldDirectionsRepeatOnOneTimer) {
    auto& slider = ui.root().add<Slider>("", 0.0f, SliderOptions{.max = 100, .step = 1});
    std::vector<std::int64_t> ticks;
    slider.on_change = [&](Slider&) { ticks.push_back(ctx.tick()); };
    ui.ensure_focus();
    send({PadEvent{}});
    for (const auto& [down, up] : std::initializer_list<std::pair<Event, Event>>{
             {KeyEvent{Key::right}, KeyEvent{Key::right, false}},
             {PadButtonEvent{0, PadButton::dpad_right}, PadButtonEvent{0, PadButton::dpad_right, false}},
             {PadAxisEvent{0, PadAxis::left_x, 1}, PadAxisEvent{0, PadAxis::left_x, 0}},
             {AxisEvent{"move", {1, 0}}, AxisEvent{"move"}}}) {
        const std::int64_t start = ctx.tick();
        ticks.clear();
        game.post(down);
        game.step(36);
        game.post(up);
        game.step(36);
        EXPECT_THAT(ticks, ElementsAre(start, start + 24, start + 29, start + 34));
    }

    ctx.set_time_scale(10);
    ticks.clear();
    game.hold("right", 200);
    EXPECT_EQ(ticks.size(), 1) << "a third of a second, for the player";
    ctx.set_time_scale(1);

    game.post(KeyEvent{Key::right});
    game.post(PadButtonEvent{0, PadButton::dpad_right});
    game.step(2);
    ticks.clear();
    game.step(34);
    EXPECT_EQ(ticks.size(), 3) << "two devices repeat no faster than one";
    send({FocusEvent{false}});
    game.step(60);
    EXPECT_EQ(ticks.size(), 3);
}

TEST_F(Focusing, ATremblingStickPressesOnceAndNeverMovesTheHero) {
    buttons("abcd");
    ui.ensure_focus();
    send({PadEvent{}});
    for (const float travel : {0.3f, 0.55f, 0.45f, 0.55f, 0.45f, 0.55f}) {
        send({PadAxisEvent{0, PadAxis::left_y, travel}});
        EXPECT_EQ(ctx.input().axis("move"), Vec2{});
    }
    EXPECT_EQ(focus(), "b");
    send({PadAxisEvent{0, PadAxis::left_y, 0.2f}, PadAxisEvent{0, PadAxis::left_y, 0.6f}});
    EXPECT_EQ(focus(), "c");
}

TEST_F(Focusing, WhatTheUiDoesNotUseReachesTheGame) {
    send({KeyEvent{Key::left}});
    buttons("a");
    ui.ensure_focus();
    leaked.clear();
    send({KeyEvent{Key::left, false}, KeyEvent{Key::enter}, KeyEvent{Key::escape}, KeyEvent{Key::space}});
    ui.clear();
    send({KeyEvent{Key::enter, false}});
    EXPECT_THAT(leaked, ElementsAre(Event(KeyEvent{Key::left, false}), Event(KeyEvent{Key::escape}),
                                    Event(KeyEvent{Key::space})));
    EXPECT_FALSE(ctx.input().down("left") || ctx.input().released("confirm"));
}

TEST_F(Focusing, AHudTakesOnlyClicksOnItsButtons) {
    ui.root().add<Label>("Score");
    const Button& pause = button(ui.root(), "p", {.anchor = anchor::top_right, .focusable = false});
    game.step();
    click(pause);
    EXPECT_THAT(log, ElementsAre("p"));
    EXPECT_THAT(leaked, IsEmpty());
    click({160, 90});
    tap(Key::down);
    EXPECT_EQ(leaked.size(), 4);
    send({FingerEvent{0, pause.bounds().center()}, KeyEvent{Key::d}});
    EXPECT_TRUE(pause.is_pressed() && ctx.input().down("right"));
}

class FocusingWithYUp : public Menu {
protected:
    FocusingWithYUp() : Menu({.y_axis = YAxis::up}) {}
};

TEST_F(FocusingWithYUp, DownIsStillDownTheScreen) {
    buttons("abc");
    EXPECT_LT(ui.find("a")->bounds().y, ui.find("b")->bounds().y);
    ui.options().mode = FocusMode::spatial;
    EXPECT_EQ(walk({"down", "down"}), "ab");
    send({AxisEvent{"move", {0, -1}}, AxisEvent{"move"}});
    EXPECT_EQ(focus(), "c");

    ui.options() = {.mode = FocusMode::pointer, .cursor_axis = "move"};
    ui.set_cursor({0, 90});
    send({AxisEvent{"move", {0, 1}}});
    EXPECT_LT(ui.cursor().y, 90);
}

}  // namespace
}  // namespace parlor::test
