#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

TEST(Popups, StayOnTheCanvasAndTellOfAPressBesideThem) {
    int outside = 0;
    int chosen = 0;
    const auto update = [&](Context& ctx) {
        Ui& ui = ctx.ui();
        ui.panel({.id = "menu",
                  .anchor = anchor::top_left,
                  .offset = {310, -9},
                  .size = {60, 40},
                  .modal = true,
                  .stays_on_canvas = true},
                 [&] { chosen += ui.button("Build") ? 1 : 0; });
        outside += ui.pressed_outside() ? 1 : 0;
    };
    testing::Playtest play({}, {.update = update});
    play.step();
    EXPECT_EQ(play.context().ui().find("menu")->bounds(), (Rect{260, 0, 60, 40}));
    EXPECT_TRUE(play.context().ui().covers({5, 100}));
    play.click_widget("Build");
    play.click({262, 38});
    EXPECT_EQ(std::pair(chosen, outside), std::pair(1, 0));
    play.click({5, 100});
    play.click({5, 100}, MouseButton::right);
    play.press(PadButton::south);
    EXPECT_EQ(std::pair(chosen, outside), std::pair(2, 2));
    EXPECT_THAT(error_of([&] { play.click_widget("Sell"); }), HasSubstr("no widget with the id or the text \"Sell\""));
}

TEST(Popups, KeepTheirFocusWhenTheLanguageChangesTheirTexts) {
    int language = 0;
    const auto update = [&](Context& ctx) {
        Ui& ui = ctx.ui();
        ui.panel([&] {
            ui.button("Play in " + ctx.language());
            if (ui.select("Language in " + ctx.language(), language, {"en", "fr"}))
                ctx.set_language(language == 0 ? "en" : "fr");
            ui.button("Quit in " + ctx.language());
        });
        ui.ensure_focus();
    };
    testing::Playtest play({}, {.update = update});
    play.step();
    play.press("down");
    play.press("right");
    play.step(3);
    const Ui& ui = play.context().ui();
    ASSERT_NE(ui.focused(), nullptr);
    EXPECT_EQ(ui.focused(), ui.find("Language in fr"));
    EXPECT_FALSE(ui.covers({0, 0}));
}

}  // namespace
}  // namespace parlor::test
