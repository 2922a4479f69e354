#include "ui/both_forms.hpp"

namespace parlor::test {
namespace {

/// A row of the slots a to d. The first two hold items, and the last takes only that of the second.
class Slots : public BothForms {
protected:
    Slots() {
        if (is_immediate()) {
            each_tick = [this] {
                ui.grid({.visible = is_open}, 4, [&] {
                    for (int index = 0; index < 4; ++index) {
                        const SlotResult result = ui.item_slot({"bag", index}, options_of(index), {.id = id_of(index)});
                        if (result.dropped) note(*result.dropped, index);
                        if (result.clicked) log.push_back("click " + id_of(index));
                    }
                });
            };
        } else {
            auto& grid = ui.root().add<GridView>(4);
            for (int index = 0; index < 4; ++index) {
                auto& slot = grid.add<ItemSlot>({.id = id_of(index)}, SlotAddress{"bag", index}, options_of(index));
                slot.on_drop = [this](ItemSlot& self, const SlotAddress& from) { note(from, self.address.index); };
                slot.on_click = [this](ItemSlot& self) { log.push_back("click " + self.id); };
            }
            each_tick = [this, &grid] { grid.visible = is_open; };
        }
        game.step();
    }

    static std::string id_of(int index) { return {static_cast<char>('a' + index)}; }
    SlotOptions options_of(int index) const {
        return {.icon = index == 0 ? icon : Sprite(),
                .text = index == 1 ? "B" : "",
                .accepts = [index](const SlotAddress& from) { return index < 3 || from.index == 1; }};
    }
    void note(const SlotAddress& from, int to) { log.push_back(id_of(from.index) + id_of(to)); }
    std::string carried() { return ui.dragged() ? id_of(ui.dragged()->index) : "-"; }
    void pull(std::string_view from, Vec2 to) {
        send({PointerEvent{middle_of(from)}, MouseButtonEvent{}, PointerEvent{to}});
        game.step();
    }
    void let_go() { send({MouseButtonEvent{.down = false}}); }

    static constexpr Color mark{255, 0, 255};
    const Sprite icon = ctx.gfx().texture(Image(10, 10, mark));
    bool is_open = true;
};
INSTANTIATE_TEST_SUITE_P(, Slots, ::testing::Bool(), form_name);

TEST_P(Slots, ConfirmPicksUpAndPutsDown) {
    walk({"right", "confirm", "right", "right", "right", "confirm"});
    EXPECT_EQ(carried(), "a") << "the last slot refuses it";
    walk({"left", "confirm"});
    EXPECT_EQ(carried(), "-");
    walk({"confirm", "left", "confirm", "right", "right", "confirm"});
    EXPECT_THAT(log, ElementsAre("ac", "click c", "bd"));
}

TEST_P(Slots, CancelPutsBackAndOnlyThenReachesTheGame) {
    walk({"right", "confirm", "right", "cancel"});
    EXPECT_EQ(carried(), "-");
    EXPECT_THAT(leaked, IsEmpty());
    walk({"confirm", "confirm", "cancel"});
    EXPECT_EQ(leaked.size(), 2u);
    EXPECT_THAT(log, IsEmpty());
}

TEST_P(Slots, TheMouseDragsTheIconAndDropsItOnlyWhereItIsTaken) {
    pull("a", {40, 30});
    EXPECT_EQ(where_is(mark), (Recti{30, 20, 20, 20}));
    let_go();
    pull("a", middle_of("d"));
    let_go();
    EXPECT_EQ(carried(), "-");
    pull("c", middle_of("a"));
    let_go();
    pull("a", middle_of("c"));
    let_go();
    EXPECT_THAT(log, ElementsAre("ac"));
    EXPECT_EQ(focus(), "c");
    EXPECT_THAT(leaked, IsEmpty());
}

TEST_P(Slots, ADragWithinOneTickIsStillJudged) {
    for (const char* to : {"d", "b"}) {
        send({PointerEvent{middle_of("a")}, MouseButtonEvent{}, PointerEvent{middle_of(to)},
              MouseButtonEvent{.down = false}});
    }
    EXPECT_THAT(log, ElementsAre("ab"));
}

TEST_P(Slots, ClicksAndTapsPickUpAndPutDown) {
    click(middle_of("a"));
    click(middle_of("b"));
    for (const Vec2 spot : {middle_of("b"), Vec2{1, 1}, middle_of("a"), middle_of("c")})
        send({FingerEvent{0, spot}, FingerEvent{0, spot, false}});
    EXPECT_THAT(log, ElementsAre("ab", "ac"));
    EXPECT_THAT(leaked, IsEmpty());
}

TEST_P(Slots, AFingerThatIsAlsoTheMouseDropsOnce) {
    const Vec2 from = middle_of("a");
    const Vec2 to = middle_of("c");
    send({PointerEvent{from}, MouseButtonEvent{}, FingerEvent{0, from}});
    send({PointerEvent{to}, FingerEvent{0, to}});
    send({MouseButtonEvent{.down = false}, FingerEvent{0, to, false}});
    EXPECT_THAT(log, ElementsAre("ac"));
    EXPECT_EQ(carried(), "-");
}

TEST_P(Slots, APadsCursorCarriesToo) {
    ui.options().mode = FocusMode::pointer;
    for (const char* id : {"b", "d"}) {
        ui.set_cursor(middle_of(id));
        walk({"confirm"});
    }
    EXPECT_THAT(log, ElementsAre("bd"));
}

TEST_P(Slots, ADragEndsWithEscapeTheWindowsFocusOrTheMenu) {
    const std::vector<std::function<void()>> endings{[&] { tap(Key::escape); },
                                                     [&] { send({FocusEvent{false}, FocusEvent{true}}); },
                                                     [&] { ui.cancel_drag(); }, [&] { is_open = false; }};
    for (const auto& end : endings) {
        pull("a", middle_of("b"));
        EXPECT_EQ(carried(), "a");
        end();
        send({PointerEvent{middle_of("c")}});
        EXPECT_EQ(carried(), "-");
        let_go();
    }
    EXPECT_THAT(log, IsEmpty());
}

using SlotsInAList = Menu;

TEST_F(SlotsInAList, AFingerScrollsUnlessItRestsFirstAndThenTheEdgeScrolls) {
    each_tick = [&] {
        const WidgetOptions shape{.anchor = anchor::top_left, .size = {200, 100}, .padding = 0, .gap = 0};
        ui.list(shape, 1000, {.row_height = 20}, [&](int index) {
            if (const auto from = ui.item_slot({"row", index}, {.text = "x"}).dropped)
                log.push_back(std::to_string(from->index) + " to " + std::to_string(index / 10 * 10) + " or so");
        });
    };
    game.step(2);
    send({FingerEvent{0, {50, 70}}, FingerEvent{0, {50, 30}}});
    EXPECT_EQ(ui.dragged(), std::nullopt);
    send({FingerEvent{0, {50, 30}, false}, FingerEvent{0, {50, 10}}});
    game.step(32);
    send({FingerEvent{0, {50, 98}}});
    EXPECT_EQ(ui.dragged(), (SlotAddress{"row", 2}));
    // Ten lines of 11 units a second.
    game.step(200);
    send({FingerEvent{0, {50, 98}, false}});
    EXPECT_THAT(log, ElementsAre("2 to 20 or so"));
}

TEST_F(SlotsInAList, TwoPlayersCarryTheirOwnItems) {
    each_tick = [&] {
        for (const int player : {0, 1}) {
            ui.row({.player = player}, [&] {
                for (const int index : {0, 1}) {
                    if (ui.item_slot({"bag", index}, {.text = "x"}).dropped) log.push_back(std::to_string(player));
                }
            });
        }
        ui.ensure_focus();
    };
    game.step(2);
    for (const int player : {0, 1}) walk({"confirm", "right"}, player);
    walk({"confirm"}, 1);
    EXPECT_THAT(log, ElementsAre("1"));
    EXPECT_EQ(ui.dragged(0), (SlotAddress{"bag", 0}));
}

}  // namespace
}  // namespace parlor::test
