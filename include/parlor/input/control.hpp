#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlor {

// clang-format off
/// A key by its physical position, named as on a US keyboard: `Key::w` is the one above `Key::s` on every layout.
/// The values are USB HID usages, so keys with no name here still arrive, by number.
enum class Key : std::uint8_t {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, backquote, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    print_screen, scroll_lock, pause, insert, home, page_up, del, end, page_down, right, left, down, up,
    num_lock, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9, keypad_0,
    keypad_period, iso_backslash, menu,
    left_ctrl = 224, left_shift, left_alt, left_super, right_ctrl, right_shift, right_alt, right_super,
};

/// A button of the mouse. `back` and `forward` are the side buttons.
enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

/// A gamepad's buttons by position: `south` is A on an Xbox pad and the cross on a PlayStation one.
/// Triggers and stick directions count as buttons too: they go down past half their travel, and up below 40%.
enum class PadButton : std::uint8_t {
    south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    dpad_up, dpad_down, dpad_left, dpad_right, left_trigger, right_trigger,
    left_stick_up, left_stick_down, left_stick_left, left_stick_right,
    right_stick_up, right_stick_down, right_stick_left, right_stick_right,
};
// clang-format on

/// An analogue input of a gamepad: one axis of a stick, or a trigger.
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// A button of a phone or a TV remote, such as "ok". A game's own phone page can use any name.
struct RemoteButton {
    std::string name{};
};

/// The names of a gamepad's sticks. A phone's page can use any name. On a gamepad, "2" is the right stick, and any
/// other name is the left one.
struct Stick {
    static constexpr const char* left = "1";
    static constexpr const char* right = "2";
};

/// Anything that is either up or down: a key, or a button of a mouse, a pad, a phone or a TV remote.
class Control {
public:
    /// The kind of device that a control is on. `remote` covers both phones and TV remotes.
    enum class Kind : std::uint8_t { key, mouse, pad, remote };

    Control(Key key);
    Control(MouseButton button);
    Control(PadButton button);
    Control(const RemoteButton& button);

    Kind kind() const { return kind_; }
    /// Returns the number of the control's Key, MouseButton or PadButton, or 0 for a RemoteButton.
    int code() const { return code_; }
    /// Returns the control's name as in its enum, such as "space" or "south". It is empty for a key that has no name.
    std::string_view name() const;

    bool operator==(const Control& other) const;

private:
    Kind kind_;
    std::uint8_t code_ = 0;
    std::string remote_name_;
};

/// Returns the key's name in `Key`, except "1" for `digit_1` and "delete" for `del`. It is empty if the key has no
/// name.
std::string_view key_name(Key key);
/// Returns the key with that `key_name`, in any letter case. "return" and "esc" work too. Throws if there is no such
/// key.
Key key_named(std::string_view name);

}  // namespace parlor
