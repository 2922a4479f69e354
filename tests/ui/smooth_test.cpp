#include "ui/menu.hpp"

namespace parlor::test {
namespace {

class SmoothMenu : public Menu {
protected:
    SmoothMenu() : Menu({.canvas = {1920, 1080}, .background = Color::black, .smooth = true}) {}
};

TEST(SmoothDefaults, TheFontSuitsTheCanvas) {
    const auto line_height = [](Size canvas, bool is_smooth) {
        parlor::testing::Playtest game({.canvas = canvas, .smooth = is_smooth}, Callbacks{});
        return game.context().font().line_height();
    };
    EXPECT_EQ(line_height({1920, 1080}, true), 35);
    EXPECT_EQ(line_height({1080, 1920}, true), 35);
    EXPECT_EQ(line_height({1280, 720}, true), 24);
    EXPECT_EQ(line_height({320, 180}, true), 11);
    EXPECT_EQ(line_height({1920, 1080}, false), 11);
}

TEST_F(SmoothMenu, AButtonIsPaddedInProportionAndHasSoftRoundCorners) {
    auto& play = ui.root().add<Button>({.anchor = anchor::center, .focusable = false}, "Play");
    game.step();
    EXPECT_EQ(play.bounds().h, 35 + 2 * 9);
    const Image frame = game.screenshot();
    const Vec2i corner = Vec2i::floor(play.bounds().position());
    // A corner's radius is 12, so its diagonal enters the button after 12 * (1 - 1 / sqrt(2)) = 3.5 pixels.
    EXPECT_EQ(frame.get(corner.x + 2, corner.y + 2), Color::black);
    EXPECT_GT(frame.get(corner.x + 3, corner.y + 3).b, 0x10);
    EXPECT_LT(frame.get(corner.x + 3, corner.y + 3).b, 0x68);
    EXPECT_EQ(frame.get(corner.x + 6, corner.y + 6), Color::hex("2f3654"));
}

TEST_F(SmoothMenu, AScrollBarIsWideEnoughToHit) {
    auto& list = ui.root().add<ScrollList>({.anchor = anchor::center, .size = {300, 400}});
    for (int row = 0; row < 40; ++row) button(list, std::to_string(row));
    game.step();
    const Vec2 on_bar = list.content().end() - Vec2{10, 5};
    send({PointerEvent{on_bar}, MouseButtonEvent{MouseButton::left, true}});
    send({MouseButtonEvent{MouseButton::left, false}});
    EXPECT_GT(list.scroll, 1000);
    EXPECT_THAT(log, IsEmpty());
}

TEST(SmoothDefaults, AThemeNeedsAFontSize) {
    EXPECT_THAT(error_of([] { Theme::scalable(0); }), ::testing::HasSubstr("the font size is 0"));
}

}  // namespace
}  // namespace parlor::test
