#include "ui/menu.hpp"

namespace parlor::test {
namespace {

class Pointing : public Menu {
protected:
    Pointing() {
        ui.options().mode = FocusMode::pointer;
        button(ui.root(), "a", {.offset = {32, 0}, .size = {20, 20}});
        send({PadEvent{}});
    }

    /// How far the cursor goes to the right in six ticks, a tenth of a second.
    float travel(const Event& down, const Event& up) {
        ui.set_cursor({10, 10});
        game.post(down);
        game.step(6);
        send({up});
        return ui.cursor().x - 10;
    }

    float stick(float push) {
        return travel(PadAxisEvent{0, PadAxis::right_x, push}, PadAxisEvent{0, PadAxis::right_x, 0});
    }
    float dpad() {
        return travel(PadButtonEvent{0, PadButton::dpad_right}, PadButtonEvent{0, PadButton::dpad_right, false});
    }
};

TEST_F(Pointing, TheCursorStepsAndTheFocusIsWhatItIsOver) {
    EXPECT_EQ(walk({"right", "confirm", "right", "confirm"}), "--aa");
    EXPECT_EQ(ui.cursor(), (Vec2{192, 90}));
    EXPECT_TRUE(ui.find("a")->is_hovered());
    EXPECT_THAT(log, ElementsAre("a"));
    EXPECT_EQ(walk({"down"}), "-");
    EXPECT_FALSE(ui.find("a")->is_hovered());
    ui.ensure_focus();
    EXPECT_EQ(focus(), "-") << "a game that calls it in each tick does not trap the cursor";
    ui.clear_focus();
    ui.ensure_focus();
    game.step();
    EXPECT_EQ(ui.cursor(), ui.find("a")->bounds().center());
}

TEST_F(Pointing, AnAxisDrivesItFromItsRawReading) {
    ctx.input().bind_axis("aim", {.stick = Stick::right, .dead_zone = 0.6f});
    EXPECT_EQ(stick(1), 0) << "there is none by default";
    ui.options().cursor_axis = "aim";
    EXPECT_NEAR(stick(1), 40, 0.01);
    EXPECT_EQ(stick(0.14f), 0);
    EXPECT_NEAR(stick(0.575f), 20, 0.01) << "half way from its own dead zone";
    EXPECT_NEAR(dpad(), 40, 0.01) << "with no step";

    send({PadAxisEvent{0, PadAxis::right_x, 1}, PadAxisEvent{0, PadAxis::right_y, -1}});
    game.step(120);
    EXPECT_EQ(ui.cursor(), (Vec2{319, 0}));
    EXPECT_EQ(ctx.input().axis("aim"), Vec2{});
}

TEST_F(Pointing, OnePressNeverMovesItTwice) {
    ui.options().cursor_axis = "move";
    EXPECT_NEAR(dpad(), 40, 0.01);
    EXPECT_NEAR(travel(PadAxisEvent{0, PadAxis::left_x, 1}, PadAxisEvent{0, PadAxis::left_x, 0}), 40, 0.01);
    ui.options().cursor_axis = "never bound";
    EXPECT_EQ(dpad(), 16);
}

TEST_F(Pointing, TheMouseAndTouchWorkInEveryMode) {
    const Vec2 at = ui.find("a")->bounds().center();
    for (const FocusMode mode : {FocusMode::list, FocusMode::spatial, FocusMode::pointer}) {
        ui.options().mode = mode;
        log.clear();
        ui.clear_focus();
        send({PointerEvent{at}});
        EXPECT_TRUE(ui.find("a")->is_hovered());
        click(at);
        EXPECT_EQ(focus(), "a");
        send({FingerEvent{0, at}, FingerEvent{0, at, false}});
        EXPECT_EQ(log.size(), 2);
        send({MouseButtonEvent{}, FingerEvent{0, at}, MouseButtonEvent{.down = false}, FingerEvent{0, at, false}});
        EXPECT_EQ(log.size(), 3) << "a touch that the system also makes a mouse of is one click";
        send({MouseButtonEvent{}, PointerEvent{{5, 5}}, MouseButtonEvent{.down = false}});
        EXPECT_EQ(log.size(), 3) << "it was let go elsewhere";
    }
    EXPECT_THAT(leaked, IsEmpty());
}

TEST_F(Pointing, ATextInputKeepsTheFocusOnlyOnceItIsChosen) {
    const auto& field = ui.root().add<TextInput>({.id = "t", .offset = {-40, 16}, .size = {100, 0}});
    EXPECT_EQ(walk({"down", "down", "left"}), "t--");
    click(field);
    send({PointerEvent{ui.find("a")->bounds().center()}, TextEvent{"p"}});
    EXPECT_EQ(field.text, "p");
}

TEST_F(Pointing, TheCursorScrollsAListAtItsEdgeAndASwipeSparesItsSliders) {
    auto& list = ui.root().add<ScrollList>({.size = {80, 60}});
    for (int i = 0; i < 10; ++i) list.add<Slider>().on_change = [&](Slider&) { log.emplace_back("slid"); };
    game.hold("down", 120);
    EXPECT_EQ(list.scroll, 10 * 15 + 9 * 3 - 58);
    EXPECT_GT(ui.cursor().y, 120);
    send({FingerEvent{0, {160, 75}}, FingerEvent{0, {161, 105}}, FingerEvent{0, {161, 105}, false}});
    EXPECT_EQ(list.scroll, 89);
    EXPECT_THAT(log, IsEmpty());
}

TEST_F(Pointing, APadThatIsUnpluggedLetsGo) {
    walk({"right", "right"});
    send({PadButtonEvent{0, PadButton::south}});
    EXPECT_TRUE(ui.find("a")->is_pressed());
    send({PadEvent{.connected = false}});
    EXPECT_FALSE(ui.find("a")->is_pressed());
    EXPECT_THAT(log, IsEmpty());
}

TEST_F(Pointing, AFingerThatBeganInTheWorldStaysTheGames) {
    const Vec2 at = ui.find("a")->bounds().center();
    send({FingerEvent{3, {5, 5}}, FingerEvent{3, at}, FingerEvent{3, at, false}});
    EXPECT_EQ(leaked.size(), 3);
    EXPECT_THAT(log, IsEmpty());
}

}  // namespace
}  // namespace parlor::test
