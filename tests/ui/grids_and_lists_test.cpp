#include "ui/both_forms.hpp"

namespace parlor::test {
namespace {

/// A button, the grid "abc def gh", and another button.
class Grids : public BothForms {
protected:
    void show(char disabled = ' ') {
        const auto options = [disabled](char id) {
            return WidgetOptions{.id = {id}, .size = {id == 'e' ? 30.0f : 0, 0}, .enabled = id != disabled};
        };
        if (is_immediate()) {
            each_tick = [this, options] {
                ui.column([&] {
                    ui.button("^", options('^'));
                    ui.grid({.id = "grid", .gap = 2}, 3, [&] {
                        for (const char id : cells) ui.button("x", options(id));
                    });
                    ui.button("$", options('$'));
                });
            };
        } else {
            auto& column = ui.root().add<Column>();
            column.add<Button>(options('^'), "^");
            auto& grid = column.add<GridView>({.id = "grid", .gap = 2}, 3);
            for (const char id : cells) grid.add<Button>(options(id), "x");
            column.add<Button>(options('$'), "$");
        }
        game.step();
        ui.focus("a");
    }

    static constexpr std::string_view cells = "abcdefgh";
};
INSTANTIATE_TEST_SUITE_P(, Grids, ::testing::Bool(), form_name);

TEST_P(Grids, HaveEqualCellsInRows) {
    show();
    const Rect first = bounds_of("a");
    EXPECT_EQ(first.w, 30);
    EXPECT_EQ(bounds_of("h"), first.moved({32, 2 * (first.h + 2)}));
    EXPECT_EQ(bounds_of("grid").size(), (Vec2{94, 3 * first.h + 4}));
}

TEST_P(Grids, MoveTheFocusByRowsAndColumnsAndLetItOutAtTheEdges) {
    show();
    EXPECT_EQ(path({"down", "right", "right", "down", "down", "up", "up", "up", "up"}), "d e f h $ h e b ^");
    ui.focus("f");
    EXPECT_EQ(path({"right"}), "$");
    ui.options().mode = FocusMode::spatial;
    ui.focus("h");
    EXPECT_EQ(path({"right", "up", "left", "left", "up", "up"}), "h e d d a ^");
}

TEST_P(Grids, PassOverADisabledCellAndRunFromTheRight) {
    ui.theme().right_to_left = true;
    show('b');
    EXPECT_EQ(bounds_of("a").end().x, bounds_of("grid").end().x);
    EXPECT_EQ(path({"left", "down", "right"}), "c f e");
}

using GridOfSliders = Menu;

TEST_F(GridOfSliders, LeavesNoneOutOfReach) {
    auto& grid = ui.root().add<GridView>(2);
    for (const char* id : {"a", "b", "c", "d"}) grid.add<Slider>({.id = id});
    game.step();
    EXPECT_EQ(walk({"down", "down", "down", "down", "up", "up"}), "abcdcb");
    grid.columns = 0;
    EXPECT_EQ(error_of([&] { game.step(); }), "a grid has 0 columns; it needs at least 1");
}

/// A list that shows five rows of 20 units, above a button.
class Lists : public BothForms {
protected:
    void show(int items, int columns = 1) {
        count = items;
        const WidgetOptions shape{.id = "list", .anchor = anchor::top_left, .size = {200, 100}, .padding = 0, .gap = 0};
        const ListOptions options{columns, 20};
        if (is_immediate()) {
            each_tick = [this, shape, options] {
                ui.list(shape, count, options, [&](int index) {
                    ++built;
                    const std::string id = std::to_string(index);
                    if (!is_button(index)) return ui.label(id, {}, {.id = id});
                    if (ui.button(id, {.id = id})) log.push_back(id);
                });
                ui.button("$", {.id = "$", .anchor = anchor::bottom});
            };
        } else {
            const auto build = [this](Widget& item, int index) {
                ++built;
                const std::string id = std::to_string(index);
                is_button(index) ? void(button(item, id)) : void(item.add<Label>({.id = id}, id));
            };
            ui.root().add<ListView>(shape, count, build, options);
            button(ui.root(), "$", {.anchor = anchor::bottom});
            each_tick = [this] { list().count = count; };
        }
        game.step(2);
    }

    ListView& list() { return dynamic_cast<ListView&>(*ui.find("list")); }
    bool is_in_view(int index) {
        const Widget* item = ui.find(std::to_string(index));
        return item != nullptr && item->bounds().y >= 0 && item->bounds().end().y <= 100;
    }
    void key(Key which) {
        tap(which);
        game.step();
    }

    std::function<bool(int)> is_button = [](int) { return true; };
    int count = 0;
    int built = 0;
};
INSTANTIATE_TEST_SUITE_P(, Lists, ::testing::Bool(), form_name);

TEST_P(Lists, DoTheSameWorkForAHundredThousandRowsAsForAHundred) {
    const auto work_for = [&](int rows) {
        ui.clear();
        built = 0;
        show(rows);
        for (int press = 0; press < 50; ++press) walk({"down"});
        EXPECT_EQ(focus(), "49");
        EXPECT_LE(list().children().size(), 8u) << "five, a part of one, and one more at each end";
        return built;
    };
    EXPECT_EQ(work_for(100), work_for(100'000));
}

TEST_P(Lists, LetTheFocusTravelThroughEveryRow) {
    ui.options().repeat_delay = ui.options().repeat_interval = 0;
    show(1500);
    ui.ensure_focus();
    game.down("down");
    game.step();
    for (int row = list().focused_item().value(); row < count; ++row, game.step()) {
        ASSERT_EQ(list().focused_item(), row);
        ASSERT_TRUE(is_in_view(row));
    }
    EXPECT_EQ(focus(), "$");
}

TEST_P(Lists, GoToTheEndsAndByPagesHoweverLongTheyAre) {
    show(std::numeric_limits<int>::max());
    ui.ensure_focus();
    key(Key::end);
    EXPECT_EQ(focus(), "2147483646");
    EXPECT_EQ(bounds_of(focus()), (Rect{0, 80, 196, 20}));
    EXPECT_EQ(path({"up", "confirm"}), "2147483645 2147483645");
    EXPECT_THAT(log, ElementsAre("2147483645"));
    key(Key::home);
    key(Key::page_down);
    EXPECT_EQ(focus(), "5");
    EXPECT_TRUE(is_in_view(5));
}

TEST_P(Lists, KeepTheFocusOnARowThatHasScrolledAway) {
    show(100'000);
    ui.focus("2");
    game.step();
    list().scroll_to(70'000);
    game.step();
    EXPECT_EQ(bounds_of("70000").y, 80);
    EXPECT_EQ(focus(), "2");
    EXPECT_EQ(path({"down"}), "3");
    EXPECT_TRUE(is_in_view(3));
    EXPECT_EQ(ui.find("70000"), nullptr);
}

TEST_P(Lists, ScrollByWheelFingerAndBar) {
    show(100'000);
    send({FingerEvent{0, {50, 90}}, FingerEvent{0, {50, 10}}, FingerEvent{0, {50, 10}, false}});
    EXPECT_EQ(bounds_of("4").y, 0);
    send({PointerEvent{{50, 50}}, WheelEvent{{0, 100}}});
    EXPECT_EQ(bounds_of("0").y, 0);
    click({199, 99});
    EXPECT_THAT(log, IsEmpty());
    click({50, 90});
    EXPECT_THAT(log, ElementsAre("99999"));
}

TEST_P(Lists, ScrollThroughRowsThatTakeNoFocus) {
    is_button = [](int index) { return index % 30 == 0; };
    show(100);
    ui.ensure_focus();
    for (int press = 0; press < 60 && focus() == "0"; ++press) walk({"down"});
    EXPECT_EQ(focus(), "30");
}

TEST_P(Lists, PassTheFocusToTheLastRowWhenTheyShrink) {
    show(1000);
    list().focus_item(999);
    game.step();
    count = 500;
    game.step();
    EXPECT_EQ(focus(), "499");
    EXPECT_TRUE(is_in_view(499));
    count = 0;
    game.step();
    EXPECT_EQ(focus(), "$");
    count = -1;
    EXPECT_EQ(error_of([&] { game.step(); }), "a list has a count of -1; it must be 0 or more");
}

TEST_P(Lists, CanBeGrids) {
    show(100'001, 4);
    ui.focus("0");
    EXPECT_EQ(path({"right", "down", "down", "down", "down", "down", "left"}), "1 5 9 13 17 21 20");
    list().focus_item(99'999);
    game.step();
    EXPECT_EQ(path({"down", "down"}), "100000 $");
}

using RetainedList = Menu;

TEST_F(RetainedList, MeasuresItsRowsAndBuildsThemAgainOnRequest) {
    std::string prefix = "old";
    const auto build = [&](Widget& item, int index) {
        button(item, prefix + std::to_string(index), {.size = {0, 27}});
    };
    auto& list = ui.root().add<ListView>({.gap = 3}, 1000, build);
    list.focus_item(500);
    game.step();
    EXPECT_EQ(ui.find("old500")->bounds().y - ui.find("old499")->bounds().y, 30);
    prefix = "new";
    list.refresh();
    game.step();
    EXPECT_EQ(focus(), "new500");
    EXPECT_EQ(ui.find("old499"), nullptr);
    list.add<Button>();
    EXPECT_THAT(error_of([&] { game.step(); }), HasSubstr("add it to an item"));
}

}  // namespace
}  // namespace parlor::test
