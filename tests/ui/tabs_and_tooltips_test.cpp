#include "ui/both_forms.hpp"

namespace parlor::test {
namespace {

/// The pages A, B and C, with the buttons a1 and a2, and so on.
class Tabs : public BothForms {
protected:
    Tabs() {
        const auto id_of = [](int page, char number) { return std::string{static_cast<char>('a' + page), number}; };
        if (is_immediate()) {
            each_tick = [this, id_of] {
                const bool has_changed = ui.tabs({}, index, {"A", "B", "C"}, [&] {
                    for (const char number : {'1', '2'}) ui.button("x", {.id = id_of(index, number)});
                });
                if (has_changed) log.push_back(std::to_string(index));
            };
        } else {
            auto& view = ui.root().add<TabView>();
            for (int page = 0; page < 3; ++page) {
                auto& added = view.add<TabPage>(std::string(1, static_cast<char>('A' + page)));
                for (const char number : {'1', '2'}) button(added, id_of(page, number));
            }
            view.on_change = [this](TabView& self) { log.push_back(std::to_string(index = self.index)); };
        }
        send({PadEvent{}});
    }

    void push(PadButton button) { send({PadButtonEvent{0, button}, PadButtonEvent{0, button, false}}); }

    int index = 0;
};
INSTANTIATE_TEST_SUITE_P(, Tabs, ::testing::Bool(), form_name);

TEST_P(Tabs, TakeLeftAndRightAndShowOnePage) {
    walk({"down", "right"});
    EXPECT_EQ(ui.focused(), ui.find("B"));
    walk({"right", "right", "left"});
    EXPECT_THAT(log, ElementsAre("1", "2", "1"));
    EXPECT_EQ(path({"down", "down", "down"}), "b1 b2 b2");
    walk({"up", "up"});
    EXPECT_EQ(ui.focused(), ui.find("B"));
}

TEST_P(Tabs, TakeTheShoulderButtonsAndCtrlTabFromAnywhere) {
    ui.focus("a2");
    push(PadButton::left_shoulder);
    EXPECT_EQ(focus(), "c1");
    push(PadButton::right_shoulder);
    EXPECT_EQ(focus(), "a1");
    EXPECT_THAT(leaked, IsEmpty());
    chord(Key::left_ctrl, Key::tab);
    EXPECT_EQ(focus(), "b1");
    EXPECT_THAT(log, ElementsAre("2", "0", "1"));
}

TEST_P(Tabs, TakeTheGamesOwnActionsInPlaceOfTheShoulderButtons) {
    ctx.input().bind("tab_right", {Key::e});
    tap(Key::e);
    game.press("tab_right");
    push(PadButton::right_shoulder);
    EXPECT_THAT(log, ElementsAre("1", "2"));
}

TEST_P(Tabs, TakeClicksAndTapsAndRunFromTheRight) {
    click(middle_of("C"));
    send({FingerEvent{0, middle_of("B")}, FingerEvent{0, middle_of("B"), false}});
    ui.theme().right_to_left = true;
    game.step();
    EXPECT_LT(middle_of("C").x, middle_of("A").x);
    push(PadButton::left_shoulder);
    EXPECT_THAT(log, ElementsAre("2", "1", "2"));
}

TEST_P(Tabs, LeaveTheShoulderButtonsToTheGameBehindAModalWidget) {
    button(ui.root().add<Panel>({.modal = true}), "ok");
    game.step();
    push(PadButton::right_shoulder);
    EXPECT_THAT(log, IsEmpty());
    EXPECT_EQ(leaked.size(), 2u);
}

using RetainedTabs = Menu;

TEST_F(RetainedTabs, PassOverPagesThatCannotBeUsed) {
    auto& view = ui.root().add<TabView>();
    auto& first = view.add<TabPage>("A");
    view.add<TabPage>({.enabled = false}, "B");
    auto& last = view.add<TabPage>("C");
    game.step();
    walk({"down", "right"});
    EXPECT_EQ(view.index, 2);
    last.remove();
    game.step();
    EXPECT_EQ(view.index, 0);
    EXPECT_EQ(ui.find("C"), nullptr);
    first.remove();
    view.clear();
    walk({"right"});
    EXPECT_EQ(ui.focused(), nullptr);
}

/// A button, a disabled button in the corner and a label, each with a tooltip.
class Tips : public BothForms {
protected:
    Tips() {
        ui.theme().popup = {mark};
        const WidgetOptions first{.id = "a", .tooltip = "First"};
        const WidgetOptions second{.id = "b",
                                   .anchor = anchor::bottom_right,
                                   .enabled = false,
                                   .tooltip = "This one says at some length why it cannot be used just now"};
        const WidgetOptions third{.id = "c", .anchor = anchor::top, .tooltip = "Third"};
        if (is_immediate()) {
            each_tick = [=, this] {
                if (ui.button("a", first)) log.emplace_back("a");
                ui.button("b", second);
                ui.label("c", {}, third);
            };
        } else {
            button(ui.root(), "a", first);
            button(ui.root(), "b", second);
            ui.root().add<Label>(third, "c");
        }
        game.step();
    }

    std::string tip_after(int ticks) {
        game.step(ticks);
        return ui.tooltip_owner() != nullptr ? ui.tooltip_owner()->id : "-";
    }

    static constexpr Color mark{255, 0, 255};
};
INSTANTIATE_TEST_SUITE_P(, Tips, ::testing::Bool(), form_name);

TEST_P(Tips, ShowBelowTheFocusAfterHalfASecond) {
    game.press("down");
    EXPECT_EQ(tip_after(28), "-");
    EXPECT_TRUE(where_is(mark).empty());
    EXPECT_EQ(tip_after(4), "a");
    EXPECT_EQ(where_is(mark).position(), Vec2i::floor({bounds_of("a").x, bounds_of("a").end().y + 2}));
    ui.theme().right_to_left = true;
    game.step();
    EXPECT_EQ(where_is(mark).end().x, bounds_of("a").end().x);
}

TEST_P(Tips, FollowTheMouseOverAnyWidgetAndStayOnTheCanvas) {
    game.press("down");
    send({PointerEvent{middle_of("b")}});
    EXPECT_EQ(tip_after(32), "b");
    EXPECT_EQ(where_is(mark).end(), Vec2i::floor({320, bounds_of("b").y - 2}));
    EXPECT_LT(where_is(mark).w, 200) << "it wraps";
    send({PointerEvent{middle_of("c")}});
    EXPECT_EQ(tip_after(1), "-");
    EXPECT_EQ(tip_after(32), "c");
    send({PointerEvent{{1, 100}}});
    EXPECT_EQ(tip_after(60), "-");
    game.press("down");
    EXPECT_EQ(tip_after(32), "a");
}

TEST_P(Tips, ShowAboveALongPressWhichThenDoesNotClick) {
    const Vec2 spot = middle_of("a");
    send({PointerEvent{spot}, MouseButtonEvent{}, FingerEvent{0, spot}});
    EXPECT_EQ(tip_after(26), "-");
    EXPECT_EQ(tip_after(6), "a");
    EXPECT_EQ(where_is(mark).end().y, bounds_of("a").y - 2);
    send({MouseButtonEvent{.down = false}, FingerEvent{0, spot, false}});
    EXPECT_EQ(tip_after(60), "-");
    EXPECT_THAT(log, IsEmpty());
    send({FingerEvent{0, spot}, FingerEvent{0, spot, false}});
    EXPECT_EQ(tip_after(60), "-");
    EXPECT_THAT(log, ElementsAre("a"));
}

}  // namespace
}  // namespace parlor::test
