#include "parlor/input.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>

#include "support/support.hpp"

namespace parlor::test {
namespace {

void tick(Input& input, const std::vector<Event>& events = {}) { input.advance(events); }

/// The letters of what is true: p(ressed), d(own), r(eleased).
template <typename What>
std::string state(const PlayerInput& input, What what) {
    return std::string(input.pressed(what) ? "p" : "") + (input.down(what) ? "d" : "") +
           (input.released(what) ? "r" : "");
}

TEST(Actions, APressAndAReleaseEachReachOneTick) {
    Input input;
    tick(input, {KeyEvent{Key::enter}});
    EXPECT_EQ(state(input, "confirm"), "pd");
    EXPECT_EQ(state(input, Key::enter), "pd");
    EXPECT_EQ(state(input, "cancel"), "");
    tick(input);
    EXPECT_EQ(state(input, "confirm"), "d");
    tick(input, {KeyEvent{Key::enter, false}});
    EXPECT_EQ(state(input, "confirm"), "r");
    tick(input);
    EXPECT_EQ(state(input, "confirm"), "");
}

TEST(Actions, ATapBetweenTwoTicksIsNotLost) {
    Input input;
    tick(input, {KeyEvent{Key::right}, KeyEvent{Key::right, false}});
    EXPECT_EQ(state(input, "right"), "pdr");
    EXPECT_EQ(input.axis("move"), (Vec2{1, 0}));
    tick(input);
    EXPECT_EQ(state(input, "right"), "");
}

TEST(Actions, HoldWhileAnyBindingDoes) {
    Input input;
    tick(input, {KeyEvent{Key::w}});
    tick(input, {KeyEvent{Key::up}, KeyEvent{Key::w, false}});
    EXPECT_EQ(state(input, "up"), "d");
    tick(input, {ActionEvent{"up"}, KeyEvent{Key::up, false}});
    EXPECT_EQ(state(input, "up"), "d");
    tick(input, {ActionEvent{"up", false}});
    EXPECT_EQ(state(input, "up"), "r");
}

RC_GTEST_PROP(Actions, FollowTheSetOfHeldKeys, ()) {
    Input input;
    std::set<Key> held;
    for (int ticks = 0; ticks < 20; ++ticks) {
        std::vector<Event> events;
        bool pressed = false;
        bool released = false;
        for (int left = *rc::gen::inRange(0, 4); left > 0; --left) {
            const KeyEvent event{*rc::gen::element(Key::w, Key::up), *rc::gen::arbitrary<bool>()};
            const bool was_held = !held.empty();
            if (event.down) held.insert(event.key);
            if (!event.down) held.erase(event.key);
            pressed |= !was_held && !held.empty();
            released |= was_held && held.empty();
            events.emplace_back(event);
        }
        tick(input, events);
        RC_ASSERT(input.pressed("up") == pressed);
        RC_ASSERT(input.released("up") == released);
        RC_ASSERT(input.down("up") == (pressed || !held.empty()));
    }
}

TEST(Actions, CanBeMadeAndRebound) {
    Input input;
    input.bind("jump", {Key::j, MouseButton::right});
    input.bind("confirm", {Key::k});
    EXPECT_EQ(input.bindings("confirm"), std::vector<Control>{Key::k});
    EXPECT_EQ(input.action_names().back(), "jump");
    tick(input, {MouseButtonEvent{MouseButton::right}, KeyEvent{Key::enter}});
    EXPECT_EQ(state(input, "jump"), "pd");
    EXPECT_EQ(state(input, "confirm"), "");
    EXPECT_EQ(state(input.player(5), "jump"), "");

    input.bind("confirm", {Key::enter});
    tick(input, {KeyEvent{Key::q}});
    EXPECT_EQ(state(input, "confirm"), "d") << "binding a held key is not a press";
}

TEST(Actions, MisuseNamesTheMend) {
    Input input;
    EXPECT_EQ(error_of([&] { input.down("confrim"); }), "there is no action \"confrim\"; did you mean \"confirm\"?");
    EXPECT_EQ(error_of([&] { input.axis("steer"); }), "there is no axis \"steer\"; the game has move");
    EXPECT_THAT(error_of([&] { input.bind_axis("aim", {.left = "port"}); }), HasSubstr("no action \"port\""));
    EXPECT_THAT(error_of([&] { input.bind_axis("aim", {.dead_zone = 1}); }), HasSubstr("dead_zone of 1"));
    EXPECT_THAT(error_of([&] { input.bind("", {}); }), HasSubstr("needs a name"));
    EXPECT_THAT(error_of([&] { input.player(64); }), HasSubstr("from 0 to 63"));
    EXPECT_THAT(error_of([&] { tick(input, {ActionEvent{"up", true, -1}}); }), HasSubstr("no player -1"));
}

TEST(Axes, FollowTheWorldsConvention) {
    for (const auto& [y_axis, up] : {std::pair{YAxis::down, -1.0f}, std::pair{YAxis::up, 1.0f}}) {
        Input input(y_axis);
        tick(input, {KeyEvent{Key::w}});
        EXPECT_EQ(input.axis("move"), (Vec2{0, up}));
        tick(input, {KeyEvent{Key::d}});
        EXPECT_NEAR(input.axis("move").y, up * std::sqrt(0.5f), 1e-6);
        tick(input, {KeyEvent{Key::s}, KeyEvent{Key::a}});
        EXPECT_EQ(input.axis("move"), Vec2{});
        tick(input, {PadEvent{7}, PadAxisEvent{7, PadAxis::left_y, -1}});
        EXPECT_EQ(input.axis("move"), (Vec2{0, up}));
        tick(input, {AxisEvent{"move", {0, 0.5f}}});
        EXPECT_EQ(input.axis("move"), (Vec2{0, 0.5f})) << "an AxisEvent is in that convention already";
        tick(input, {AxisEvent{"move", {0, 0}}});
        EXPECT_EQ(input.axis("move"), (Vec2{0, up}));
    }
}

TEST(Axes, AStickHasARoundDeadZoneAndNoJumpBeyondIt) {
    Input input;
    input.bind_axis("aim", {.stick = Stick::right, .dead_zone = 0.25f});
    tick(input, {PadEvent{0}, PadAxisEvent{0, PadAxis::right_x, 0.15f}, PadAxisEvent{0, PadAxis::right_y, 0.15f}});
    EXPECT_EQ(input.axis("aim"), Vec2{});
    EXPECT_EQ(input.pad_axis(PadAxis::right_x), 0.15f);
    tick(input, {PadAxisEvent{0, PadAxis::right_x, 0.625f}, PadAxisEvent{0, PadAxis::right_y, 0}});
    EXPECT_EQ(input.axis("aim"), (Vec2{0.5f, 0}));
    EXPECT_EQ(input.axis("move"), Vec2{});
}

TEST(Axes, AreNeverLongerThanOne) {
    Input input;
    Random random;
    tick(input, {PadEvent{0}});
    for (int i = 0; i < 5000; ++i) {
        const Vec2 v = i == 0 ? Vec2{NAN, 1e38f} : random.point_in({-2, -2, 4, 4});
        tick(input,
             {PadAxisEvent{0, PadAxis::left_x, v.x}, PadAxisEvent{0, PadAxis::left_y, v.y}, AxisEvent{"move", v, 1}});
        ASSERT_LE(input.axis("move").length(), 1) << v;
        ASSERT_LE(input.player(1).axis("move").length(), 1) << v;
    }
}

TEST(Pads, SticksAndTriggersPressWithHysteresis) {
    Input input;
    input.bind("fire", {PadButton::right_trigger});
    tick(input, {PadEvent{0}});
    for (const auto& [travel, expected] : std::vector<std::pair<float, std::string>>{
             {0.45f, ""}, {0.55f, "pd"}, {0.45f, "d"}, {0.55f, "d"}, {0.35f, "r"}, {0.45f, ""}}) {
        tick(input, {PadAxisEvent{0, PadAxis::left_x, -travel}, PadAxisEvent{0, PadAxis::right_trigger, travel}});
        EXPECT_EQ(state(input, "left"), expected) << travel;
        EXPECT_EQ(state(input, "fire"), expected) << travel;
        EXPECT_EQ(state(input, "right"), "");
    }
}

TEST(Pads, EachTakesTheLowestFreePlayerAndReleasesAllWhenUnplugged) {
    Input input;
    tick(input, {PadEvent{10}, PadEvent{11}, PadButtonEvent{11, PadButton::south}, PadButtonEvent{99}});
    EXPECT_EQ(input.player_count(), 2);
    EXPECT_EQ(state(input, "confirm"), "");
    EXPECT_EQ(state(input.player(1), "confirm"), "pd");

    tick(input, {PadButtonEvent{10, PadButton::east}, PadAxisEvent{10, PadAxis::left_x, 1}, KeyEvent{Key::space}});
    tick(input, {PadEvent{10, false}});
    EXPECT_FALSE(input.has_pad());
    EXPECT_EQ(state(input, "cancel"), "r");
    EXPECT_EQ(input.axis("move"), Vec2{});
    EXPECT_EQ(state(input, "action"), "d") << "the keyboard is still there";
    EXPECT_EQ(state(input.player(1), "confirm"), "d");

    tick(input, {PadEvent{12}, PadButtonEvent{12, PadButton::start}});
    EXPECT_EQ(state(input, "pause"), "pd");
}

TEST(Devices, LosingFocusReleasesEverything) {
    Input input;
    tick(input, {KeyEvent{Key::d}, MouseButtonEvent{}, PadEvent{0}, PadEvent{1}, PadButtonEvent{1, PadButton::west},
                 PadAxisEvent{1, PadAxis::left_x, 1}, FingerEvent{3}, CompositionEvent{"に"}});
    tick(input, {FocusEvent{false}});
    EXPECT_FALSE(input.has_focus());
    EXPECT_EQ(state(input, "right"), "r");
    EXPECT_EQ(state(input, MouseButton::left), "r");
    EXPECT_EQ(state(input.player(1), "action"), "r");
    EXPECT_EQ(input.player(1).axis("move"), Vec2{});
    EXPECT_TRUE(input.fingers()[0].released);
    EXPECT_EQ(input.composition().text, "");
    tick(input, {KeyEvent{Key::d, false}, FocusEvent{true}});
    EXPECT_EQ(state(input, "right"), "");
}

TEST(Devices, ThePointerStaysButWheelAndTextLastOneTick) {
    Input input;
    tick(input, {PointerEvent{{3, 4}}, WheelEvent{{0, 1}}, WheelEvent{{-1, 2}}, TextEvent{"é"}, TextEvent{"€"},
                 CompositionEvent{"に", 1}});
    EXPECT_EQ(input.wheel(), (Vec2{-1, 3}));
    EXPECT_EQ(input.text(), "é€");
    EXPECT_EQ(input.events().size(), 6u);
    tick(input);
    EXPECT_EQ(input.pointer(), (Vec2{3, 4}));
    EXPECT_EQ(input.wheel(), Vec2{});
    EXPECT_EQ(input.text(), "");
    EXPECT_EQ(input.composition().text, "に");
    tick(input, {TextEvent{"日"}});
    EXPECT_EQ(input.composition().text, "");
}

TEST(Devices, FingersKeepTheirIds) {
    Input input;
    tick(input, {FingerEvent{5, {1, 1}}, FingerEvent{9, {2, 2}}});
    tick(input, {FingerEvent{9, {3, 3}}, FingerEvent{5, {1, 2}, false}, FingerEvent{5, {8, 8}},
                 FingerEvent{5, {8, 8}, false}});
    using ::testing::ElementsAre;
    using ::testing::FieldsAre;
    EXPECT_THAT(std::vector(input.fingers().begin(), input.fingers().end()),
                ElementsAre(FieldsAre(5, Vec2{1, 2}, false, true), FieldsAre(9, Vec2{3, 3}, false, false),
                            FieldsAre(5, Vec2{8, 8}, true, true)));
    tick(input);
    ASSERT_EQ(input.fingers().size(), 1u);
    EXPECT_EQ(input.fingers()[0].id, 9);
}

TEST(Keys, HaveNames) {
    for (int usage = 0; usage < 256; ++usage) {
        const auto key = static_cast<Key>(usage);
        if (key_name(key).empty()) continue;
        EXPECT_EQ(key_named(key_name(key)), key);
    }
    EXPECT_EQ(key_name(Key::digit_0), "0");
    EXPECT_EQ(key_name(Key::f12), "f12");
    EXPECT_EQ(key_name(Key::up), "up");
    EXPECT_EQ(key_name(Key::right_super), "right_super");
    EXPECT_EQ(key_named("Return"), Key::enter);
    EXPECT_EQ(error_of([] { key_named("spcae"); }), "there is no key \"spcae\"; did you mean \"space\"?");
}

TEST(Repeats, ComeAtThePressAfterTheDelayAndThenAtEachInterval) {
    Input input;
    std::vector<int> ticks;
    for (int tick = 0; tick < 50; ++tick) {
        const Event change = ActionEvent{"right", tick == 0};
        input.advance({&change, tick == 0 || tick == 39 ? 1u : 0u});
        if (input.repeated("right")) ticks.push_back(tick);
    }
    EXPECT_EQ(ticks, (std::vector{0, 24, 29, 34}));
    EXPECT_THAT(error_of([&] { input.repeated("right", -1); }), HasSubstr("0 or more"));
}

TEST(PointerMotion, IsWhatOneTickAdded) {
    Input input;
    input.advance(std::vector<Event>{PointerEvent{{5, 5}}});
    input.advance(std::vector<Event>{PointerEvent{{9, 9}}, PointerEvent{{7, 2}}});
    EXPECT_EQ(input.pointer_motion(), (Vec2{2, -3}));
    input.advance({});
    EXPECT_EQ(input.pointer_motion(), Vec2{});
}

}  // namespace
}  // namespace parlor::test
