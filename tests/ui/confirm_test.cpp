#include "ui/menu.hpp"

namespace parlor::test {
namespace {

/// A button that asks before it erases, in each form of the dialog.
class Confirm : public Menu, public ::testing::WithParamInterface<bool> {
protected:
    Confirm() {
        each_tick = [this] {
            if (ui.button("Erase", {.size = {320, 180}})) ask();
            ui.ensure_focus();
            if (!is_asking) return;
            const Confirmation answer = ui.confirm("Sure?", {}, {.id = "dialog"});
            is_asking = answer == Confirmation::waiting;
            if (!is_asking) note(answer == Confirmation::accepted);
        };
        game.step();
    }

    void ask() {
        is_asking = GetParam();
        if (!is_asking)
            ui.root().add<ConfirmDialog>({.id = "dialog"}, "Sure?", ConfirmOptions{}, [this](bool yes) { note(yes); });
    }
    void note(bool is_accepted) { log.emplace_back(is_accepted ? "erased" : "kept"); }

    std::string focused_text() { return dynamic_cast<Button&>(*ui.focused()).text; }
    Vec2 answer_at(int index) { return ui.find("dialog")->children().at(1)->children().at(index)->bounds().center(); }

    bool is_asking = false;
};

TEST_P(Confirm, TheSafeAnswerHasTheFocusAndTheOtherTakesAMove) {
    game.press("confirm");
    game.step();
    EXPECT_EQ(focused_text(), "No");
    game.press("right");
    EXPECT_EQ(focused_text(), "No") << "it is too early";
    game.step(50);
    game.press("right");
    game.press("confirm");
    game.step();
    EXPECT_THAT(log, ElementsAre("erased"));
    EXPECT_EQ(ui.find("dialog"), nullptr);
    EXPECT_EQ(focused_text(), "Erase");
}

TEST_P(Confirm, CancelDeclinesAndDoesNotReachTheGame) {
    game.press("confirm");
    game.step();
    game.press("cancel");
    game.step();
    EXPECT_THAT(log, ElementsAre("kept"));
    EXPECT_THAT(leaked, IsEmpty());
}

TEST_P(Confirm, MashedButtonsNeverAccept) {
    for (const int pause : {0, 1, 5, 20, 40}) {
        for (int press = 0; press < 12; ++press) {
            send(
                {KeyEvent{Key::right}, KeyEvent{Key::right, false}, KeyEvent{Key::enter}, KeyEvent{Key::enter, false}});
            game.step(pause);
        }
    }
    EXPECT_THAT(log, ::testing::AllOf(::testing::Not(IsEmpty()), ::testing::Each("kept")));
}

TEST_P(Confirm, ClicksCountOnlyAfterAPause) {
    for (const int index : {0, 1}) {
        click({1, 1});
        const Vec2 spot = answer_at(index);
        for (int clicks = 0; clicks < 10; ++clicks) {
            click(spot);
            game.step(30);
        }
        game.post(MouseButtonEvent{});
        game.step(90);
        send({MouseButtonEvent{.down = false}});
        ASSERT_EQ(std::ssize(log), index);
        click(spot);
        game.step();
    }
    EXPECT_THAT(log, ElementsAre("kept", "erased"));
}

INSTANTIATE_TEST_SUITE_P(ImmediateAndRetained, Confirm, ::testing::Bool());

}  // namespace
}  // namespace parlor::test
