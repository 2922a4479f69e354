#include "parlor/input.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

TEST(ButtonLabels, FollowTheDeviceThatWasLastPressed) {
    Input input;
    const auto labels_after = [&](std::vector<Event> events) {
        input.advance(events);
        return input.button_label("confirm") + ", " + input.button_label("action");
    };
    EXPECT_EQ(labels_after({}), "Enter, Space");
    EXPECT_EQ(labels_after({PadEvent{1, true, {"PS5 Controller"}}}), "Cross, Square");
    EXPECT_EQ(labels_after({KeyEvent{Key::a}, KeyLabelEvent{Key::space, "Espace"}}), "Enter, Espace");
    EXPECT_EQ(labels_after({PadButtonEvent{1, PadButton::north}}), "Cross, Square");
    EXPECT_EQ(labels_after({PadEvent{1, false}}), "Enter, Espace");
    EXPECT_EQ(input.button_label("confirm", Control::Kind::pad), "A");
    EXPECT_EQ(input.button_label("confirm", Control::Kind::mouse), "");

    input.set_label("action", "Fire");
    EXPECT_EQ(labels_after({RemoteEvent{7}, RemoteButtonEvent{7, "ok"}}), "OK, Fire");
    input.bind("action", {});
    EXPECT_EQ(labels_after({}), "OK, ");
}

TEST(ButtonLabels, EachPlayerHasThoseOfTheirOwnDevice) {
    Input input;
    input.advance(std::vector<Event>{PadEvent{1, true, {"Xbox 360 Controller"}, "a"},
                                     PadEvent{2, true, {"Nintendo Switch Pro Controller"}, "b"},
                                     RemoteEvent{.remote = 3, .address = "192.0.2.1"}});
    EXPECT_EQ(input.player(0).button_label("confirm"), "A");
    EXPECT_EQ(input.player(1).button_label("confirm"), "B");
    EXPECT_EQ(input.player(1).button_label("pause"), "+");
    EXPECT_EQ(input.player(2).button_label("action"), "Info");
    EXPECT_EQ(input.player(input.split_keyboard()).button_label("action"), "Right shift");
}

}  // namespace
}  // namespace parlor::test
