#include <algorithm>
#include <array>
#include <string>

#include "core/fail.hpp"
#include "core/strings/suggest.hpp"
#include "parlor/input/control.hpp"

namespace parlor {
namespace {

// clang-format off
/// By HID usage.
constexpr auto main_names = std::to_array<std::string_view>({
    "", "", "", "",
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket", "right_bracket", "backslash", "",
    "semicolon", "apostrophe", "backquote", "comma", "period", "slash", "caps_lock",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end", "page_down",
    "right", "left", "down", "up",
    "num_lock", "keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter",
    "keypad_1", "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9",
    "keypad_0", "keypad_period", "iso_backslash", "menu",
});
constexpr auto modifier_names = std::to_array<std::string_view>({
    "left_ctrl", "left_shift", "left_alt", "left_super", "right_ctrl", "right_shift", "right_alt", "right_super",
});
// clang-format on
static_assert(main_names.size() == static_cast<std::size_t>(Key::menu) + 1);

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace

std::string_view key_name(Key key) {
    const auto usage = static_cast<std::size_t>(key);
    if (usage < main_names.size()) return main_names[usage];
    if (key < Key::left_ctrl || key > Key::right_super) return {};
    return modifier_names[usage - static_cast<std::size_t>(Key::left_ctrl)];
}

Key key_named(std::string_view name) {
    std::string wanted(name);
    std::ranges::transform(wanted, wanted.begin(), lower);
    if (wanted == "return") return Key::enter;
    if (wanted == "esc") return Key::escape;

    std::vector<std::string_view> known;
    for (int usage = 0; usage <= static_cast<int>(Key::right_super); ++usage) {
        const auto key = static_cast<Key>(usage);
        if (key_name(key).empty()) continue;
        if (key_name(key) == wanted) return key;
        known.push_back(key_name(key));
    }
    fail("there is no key \"{}\"{}", name, did_you_mean(name, known));
}

}  // namespace parlor
