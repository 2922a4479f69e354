// Every widget can be reached and worked, with any device.
#include <set>

#include "ui/menu.hpp"

namespace parlor::test {
namespace {

using Reach = Menu;

TEST_F(Reach, TheButtonsBesideASliderComeBeforeTheRowBelow) {
    ui.options().mode = FocusMode::spatial;
    auto& column = ui.root().add<Column>();
    auto& row = column.add<Row>();
    ui.focus(row.add<Slider>({.id = "s"}, "Volume"));
    button(row, "r");
    button(row, "d");
    button(column, "b");
    game.step();
    EXPECT_EQ(walk({"down", "right", "down", "up"}), "rdbs");
    EXPECT_EQ(walk({"down", "up"}), "rs");
}

TEST_F(Reach, ADPadLeadsFromEveryWidgetToEveryOtherInAnyLayout) {
    ui.options().mode = FocusMode::spatial;
    Random random(5);
    for (int layout = 0; layout < 25; ++layout) {
        ui.clear();
        std::vector<Widget*> widgets;
        for (int index = 0; index < 7; ++index) {
            const Vec2 place = random.point_in({0, 0, 220, 150});
            const WidgetOptions options{
                .anchor = anchor::top_left, .offset = place, .size = {random.between(20, 100), 0}};
            widgets.push_back(random.chance(0.4f) ? static_cast<Widget*>(&ui.root().add<Slider>(options))
                                                  : &ui.root().add<Button>(options, "B"));
        }
        game.step();
        std::map<Widget*, std::set<Widget*>> reached;
        for (Widget* from : widgets) {
            for (const char* direction : {"up", "down", "left", "right"}) {
                ui.focus(*from);
                game.press(direction);
                reached[from].insert(ui.focused());
                game.step();
            }
        }
        for (Widget* via : widgets) {
            for (auto& [from, ends] : reached) {
                if (from != via && ends.contains(via)) ends.insert(reached[via].begin(), reached[via].end());
            }
        }
        for (Widget* from : widgets) EXPECT_EQ(reached[from].size(), widgets.size()) << "layout " << layout;
    }
}

TEST_F(Reach, NoRebindingTakesAMenusOwnKeysAway) {
    buttons("abc");
    ui.ensure_focus();
    for (const auto& [action, key] : {std::pair("down", Key::j), {"up", Key::down}, {"confirm", Key::k}}) {
        ctx.input().start_rebinding(action);
        tap(key);
    }
    std::string visited;
    for (const Key key : {Key::down, Key::j, Key::up, Key::enter, Key::k}) {
        tap(key);
        visited += focus();
    }
    EXPECT_EQ(visited, "bcbbb");
    EXPECT_THAT(log, ElementsAre("b", "b"));

    ctx.input().bind("down", {Key::j});
    ctx.input().bind("up", {Key::u});
    tap(Key::down);
    EXPECT_EQ(focus(), "b") << "the game itself can take them away";
}

TEST_F(Reach, AClickOrATouchOnAWidgetGivesUpRebinding) {
    const Button& widget = button(ui.root(), "back");
    game.step();
    const Vec2 back = widget.bounds().center();
    const std::vector<Control> before = ctx.input().bindings("action");
    ctx.input().start_rebinding("action");
    click(back);
    ctx.input().start_rebinding("action");
    send({MouseButtonEvent{}, FingerEvent{0, back}});
    send({MouseButtonEvent{.down = false}, FingerEvent{0, back, false}});
    EXPECT_THAT(log, ElementsAre("back", "back"));
    EXPECT_EQ(ctx.input().bindings("action"), before);

    ctx.input().start_rebinding("action");
    click(Vec2{-5, -5});
    EXPECT_EQ(ctx.input().bindings("action").front(), Control(MouseButton::left));
    ctx.input().start_rebinding("action");
    tap(Key::j);
    EXPECT_EQ(std::ranges::count(ctx.input().bindings("action"), Control(MouseButton::left)), 0);
}

TEST_F(Reach, SpaceTogglesAFocusedCheckboxOnce) {
    const auto& box = ui.root().add<Checkbox>("Music");
    game.step();
    tap(Key::space);
    EXPECT_FALSE(box.checked) << "the first key only gives it the focus";
    send({KeyEvent{Key::space}});
    game.step(60);
    EXPECT_TRUE(box.checked);
    EXPECT_FALSE(ctx.input().down("action"));
}

TEST_F(Reach, ASwipeScrollsTheListOrMovesTheSliderButNeverBoth) {
    auto& list = ui.root().add<ScrollList>({.size = {200, 100}});
    std::vector<Slider*> sliders;
    sliders.reserve(20);
    for (int row = 0; row < 20; ++row) sliders.push_back(&list.add<Slider>("Row", 0.5f));
    game.step();
    // As SDL does, this sends the click that is made of a touch before the touch.
    const auto swipe = [&](std::initializer_list<Vec2> path) {
        const Vec2 start = sliders[3]->bounds().end() - Vec2{20, 6};
        send({PointerEvent{start}, MouseButtonEvent{}, FingerEvent{0, start}});
        for (const Vec2 offset : path) send({PointerEvent{start + offset}, FingerEvent{0, start + offset}});
        send({MouseButtonEvent{.down = false}, FingerEvent{0, start + *std::rbegin(path), false}});
    };
    swipe({{5, 0}, {5, -3}, {4, -10}, {4, -30}});
    EXPECT_EQ(sliders[3]->value, 0.5f);
    const float scrolled = list.scroll;
    EXPECT_GT(scrolled, 20);
    swipe({{10, 1}, {30, 40}});
    EXPECT_EQ(sliders[3]->value, 1);
    EXPECT_EQ(list.scroll, scrolled);
}

TEST_F(Reach, CtrlWithEitherAltTypesAndWordsEndAtPunctuation) {
    auto& field = ui.root().add<TextInput>("", "id");
    ui.focus(field);
    for (const Key alt : {Key::left_alt, Key::right_alt}) {
        send({KeyEvent{Key::left_ctrl}, KeyEvent{alt}, KeyEvent{Key::a}, TextEvent{"ą"}, KeyEvent{Key::a, false},
              KeyEvent{alt, false}, KeyEvent{Key::left_ctrl, false}});
    }
    EXPECT_EQ(field.text, "idąą");

    field.text = "don't\u00a0red,зелёный/日本";
    std::vector<std::string> steps;
    tap(Key::end);
    while (!field.text.empty() && steps.size() < 9) {
        chord(Key::left_ctrl, Key::backspace);
        steps.push_back(field.text);
    }
    EXPECT_THAT(steps, ElementsAre("don't\u00a0red,зелёный/日", "don't\u00a0red,зелёный/", "don't\u00a0red,зелёный",
                                   "don't\u00a0red,", "don't\u00a0red", "don't\u00a0", ""));
    field.text = " red,green";
    tap(Key::home);
    chord(Key::left_ctrl, Key::del);
    EXPECT_EQ(field.text, ",green");
}

}  // namespace
}  // namespace parlor::test
