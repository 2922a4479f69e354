#include "support/allocations.hpp"
#include "ui/menu.hpp"

namespace parlor::test {
namespace {

std::vector<std::string> numbers_below(int count) {
    std::vector<std::string> names(count);
    for (int i = 0; i < count; ++i) names[i] = std::to_string(i);
    return names;
}

class Selecting : public Menu {
protected:
    Selecting() {
        button(column, "b");
        select.on_change = [&](Select& self) { log.push_back(self.choices[self.index]); };
        ui.theme().popup = {red};
        ui.ensure_focus();
        game.step();
    }

    Column& column = ui.root().add<Column>({.anchor = anchor::top});
    Select& select = column.add<Select>({.id = "s"}, "", numbers_below(3));
};

TEST_F(Selecting, InlineCyclesBothWays) {
    EXPECT_EQ(walk({"left", "right", "right", "confirm", "down"}), "ssssb");
    click(select.bounds().position() + Vec2{3, 3});
    click(select);
    EXPECT_THAT(log, ElementsAre("2", "0", "1", "0", "1"));
    select.choices.clear();
    game.step();
    EXPECT_EQ(walk({"left", "right"}), "ss");
    EXPECT_EQ(log.size(), 5);
}

TEST_F(Selecting, APopupCommitsOnlyOnConfirm) {
    select.popup = true;
    EXPECT_EQ(walk({"right", "left"}), "bs") << "closed, it leaves these to navigation";
    EXPECT_EQ(walk({"confirm", "down", "right", "left", "down", "down"}), "ssssss");
    EXPECT_EQ(std::pair(select.highlighted(), select.index), std::pair(2, 0));
    walk({"cancel"});
    EXPECT_FALSE(select.is_open());
    EXPECT_THAT(log, IsEmpty());
    walk({"confirm", "down", "confirm"});
    EXPECT_FALSE(select.is_open());
    EXPECT_THAT(log, ElementsAre("1"));
    EXPECT_THAT(leaked, IsEmpty());

    walk({"confirm", "down"});
    ui.focus("b");
    EXPECT_FALSE(select.is_open());
    EXPECT_EQ(select.index, 1);
}

TEST_F(Selecting, ItsListCoversLaterWidgetsAndFlipsAtTheEdge) {
    select.popup = true;
    walk({"confirm"});
    EXPECT_EQ(where_is(red), (Recti{124, 16, 72, 43}));
    click(*ui.find("b"));
    EXPECT_THAT(log, ElementsAre("0"));

    column.anchor = anchor::bottom;
    walk({"confirm"});
    EXPECT_EQ(Rect(where_is(red)).end().y, select.bounds().y - 1);
    click({5, 5});
    EXPECT_FALSE(select.is_open());
    EXPECT_THAT(leaked, IsEmpty());
}

TEST_F(Selecting, ALongListScrolls) {
    select.popup = true;
    select.choices = numbers_below(10'000);
    select.index = 5000;
    game.step();
    walk({"confirm"});
    const Rect list = where_is(red);
    EXPECT_EQ(list.h, 8 * 13 + 4);
    for (int i = 0; i < 20; ++i) walk({"down"});
    click({list.x + 10, list.y + 5});
    walk({"confirm"});
    tap(Key::end);
    send({PointerEvent{{list.x + 10, list.y + 5}}, WheelEvent{{0, 2}}});
    walk({"confirm"});
    EXPECT_THAT(log, ElementsAre("5013", "9986"));
}

TEST_F(Selecting, TenThousandChoicesCostNoMoreThanTen) {
    column.remove();
    const auto cost_of = [&](int count) {
        const std::vector<std::string> names(count, "a name that is too long to copy for free");
        int index = 0;
        each_tick = [&] { ui.select("", index, names, {.popup = true}, {.id = std::to_string(count)}); };
        game.step();
        ui.focus(std::to_string(count));
        walk({"confirm"});
        EXPECT_FALSE(where_is(red).empty());
        const long before = allocations;
        game.step();
        game.engine().draw();
        return std::pair(allocations - before, ctx.gfx().draw_count());
    };
    EXPECT_EQ(cost_of(10), cost_of(10'000));
}

}  // namespace
}  // namespace parlor::test
