#include <nlohmann/json.hpp>
#include <parlor/input.hpp>

#include "../check.hpp"

namespace compat {

void tick(Input& input, const std::vector<Event>& events = {}) { input.advance(events); }

/// Whether the values count up from `first`. Replays and bindings store these numbers.
template <typename Enum>
bool count_from(int first, std::initializer_list<Enum> values) {
    return std::ranges::all_of(values, [&](Enum value) { return static_cast<int>(value) == first++; });
}

CASE(key_numbers) {
    using enum Key;
    CHECK(count_from(4, {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z}));
    CHECK(count_from(30, {digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0}));
    CHECK(
        count_from(40, {enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash}));
    CHECK(count_from(51, {semicolon, apostrophe, backquote, comma, period, slash, caps_lock}));
    CHECK(count_from(58, {f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, print_screen, scroll_lock, pause}));
    CHECK(count_from(73, {insert, home, page_up, del, end, page_down, right, left, down, up, num_lock}));
    CHECK(count_from(84, {keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter}));
    CHECK(count_from(89, {keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9}));
    CHECK(count_from(98, {keypad_0, keypad_period, iso_backslash, menu}));
    CHECK(count_from(224,
                     {left_ctrl, left_shift, left_alt, left_super, right_ctrl, right_shift, right_alt, right_super}));
    CHECK(key_name(digit_1) == "1" && key_name(del) == "delete" && key_named("ESC") == escape);
}

CASE(button_numbers) {
    using enum PadButton;
    CHECK(count_from(0, {south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder}));
    CHECK(count_from(10, {right_shoulder, dpad_up, dpad_down, dpad_left, dpad_right, left_trigger, right_trigger}));
    CHECK(count_from(17, {left_stick_up, left_stick_down, left_stick_left, left_stick_right}));
    CHECK(count_from(21, {right_stick_up, right_stick_down, right_stick_left, right_stick_right}));
    CHECK(count_from(0, {PadAxis::left_x, PadAxis::left_y, PadAxis::right_x, PadAxis::right_y, PadAxis::left_trigger,
                         PadAxis::right_trigger}));
    CHECK(count_from(
        0, {MouseButton::left, MouseButton::middle, MouseButton::right, MouseButton::back, MouseButton::forward}));
    CHECK(Control(east).kind() == Control::Kind::pad && Control(east).code() == 1 && Control(east).name() == "east");
    CHECK(Control(Key::a).kind() == Control::Kind::key && Control(MouseButton::left).kind() == Control::Kind::mouse);
    CHECK(Control(RemoteButton{.name = "ok"}).kind() == Control::Kind::remote && Control(east) != Control(west));
}

CASE(actions_and_axes) {
    Input input(YAxis::up, 10);
    CHECK(input.action_names() == Names{"up", "down", "left", "right", "confirm", "cancel", "action", "pause"});
    input.bind("jump", {Key::j, PadButton::north}, Input::everyone);
    input.bind_axis("aim",
                    {.left = "", .right = "jump", .up = "", .down = "", .stick = Stick::right, .dead_zone = 0.5f});
    input.set_label("jump", "Hop");
    CHECK(input.axis_names() == Names{"move", "aim"} && input.has_axis("aim") && input.label("jump") == "Hop");
    tick(input, {KeyEvent{Key::j}, KeyEvent{Key::up}});
    CHECK(input.down("jump") && input.pressed("jump") && input.repeated("jump") && input.who_pressed("jump") == 0);
    CHECK(input.axis("aim") == Vec2{1, 0} && input.axis("move") == Vec2{0, 1} && input.dpad() == Vec2{0, 1});
    CHECK(input.down(Key::j) && input.pressed(Key::j) && input.held().size() == 2 && input.events().size() == 2);
    tick(input, {KeyEvent{Key::j, false}, KeyLabelEvent{Key::j, "Ж"}});
    CHECK(input.released("jump") && input.released(Key::j) && !input.repeated("up", 1, 1));
    CHECK(about(input.held_time("up"), 0.1) && about(input.held_time(Key::up), 0.1));
    CHECK(input.button_label("jump") == "Ж" && input.button_label("jump", Control::Kind::pad) == "Y");
    KeyboardLayout layout = input.keyboard_layout();
    layout.set_label(Key::k, "Л");
    CHECK(input.control_label(Key::j) == "Ж" && layout.label(Key::k) == "Л" &&
          layout.keys_for("Ж") == std::vector{Key::j});
    THROWS(input.down("fly"));

    input.start_rebinding("jump", {.player = Input::everyone, .rivals = {"confirm"}, .give_up = "pause"});
    CHECK(input.rebinding() == "jump");
    tick(input, {KeyEvent{Key::k}});
    CHECK(input.was_rebound() && std::ranges::count(input.bindings("jump"), Control(Key::k)) == 1);
    input.start_rebinding("jump");
    input.stop_rebinding();
    CHECK(input.rebinding().empty() && input.split_keyboard() == 1 && input.split_keyboard({}) == 0);
}

CASE(pointers_and_text) {
    Input input;
    tick(input, {PointerEvent{{1, 1}}});
    tick(input, {PointerEvent{{4, 5}}, WheelEvent{{0, 1}}, TextEvent{"é"}, CompositionEvent{"ni", 1}});
    CHECK(input.pointer() == Vec2{4, 5} && input.pointer_motion() == Vec2{3, 4} && input.wheel().y == 1);
    CHECK(input.text() == "é" && input.composition() == CompositionEvent{"ni", 1} && input.has_focus());
    tick(input, {FingerEvent{3, {7, 8}}});
    const Finger finger = input.fingers()[0];
    CHECK(finger.id == 3 && finger.position.x == 7 && finger.pressed && !finger.released);
}

CASE(players) {
    Input input;
    input.set_player_options({.share_first_player = false, .combine_local_devices = false, .keyboard_apart = true});
    const PadAbilities abilities{.name = "Pad", .buttons = 1, .axes = 1, .can_rumble = true};
    const Event push = PadAxisEvent{9, PadAxis::left_x, 0.1f};
    tick(input,
         {PadEvent{9, true, abilities}, push, RemoteEvent{4}, RemoteTextEvent{4, RemoteTextEvent::Kind::custom, "7"}});
    const PlayerInput pad = input.player(1), phone = input.player(2);
    CHECK(input.player_count() == 3 && input.player_of(push) == 1 && Input::max_players >= 64);
    CHECK(input.player_changes()[0] == PlayerChange{.player = 1, .id = pad.id(), .joined = true});
    CHECK(pad.index() == 1 && pad.is_present() && pad.has_pad() && !pad.has_phone() && !pad.has_tv_remote());
    CHECK(pad.pad_abilities() == abilities && abilities.has(PadButton::south) && !abilities.has(PadAxis::left_y));
    CHECK(pad.axis("move") == Vec2{} && about(pad.raw_axis("move").x, 0.1) && about(pad.stick(Stick::left).x, 0.1));
    CHECK(about(pad.pad_axis(PadAxis::left_x), 0.1) && phone.has_phone() && phone.custom() == 7);
    tick(input, {RemoteEvent{4, RemoteEvent::Presence::away}});
    CHECK(phone.is_away() && phone.messages().empty() && !phone.answer());
}

}  // namespace compat
