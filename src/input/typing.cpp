#include "input/typing.hpp"

#include "core/strings/utf8.hpp"

namespace parlor {

bool makes_text(Key key) {
    const auto is_between = [key](Key first, Key last) { return key >= first && key <= last; };
    return is_between(Key::a, Key::digit_0) || is_between(Key::space, Key::slash) ||
           is_between(Key::keypad_divide, Key::keypad_plus) || is_between(Key::keypad_1, Key::iso_backslash);
}

bool is_typing_key(Key key) {
    // The extra keys of Brazilian, Japanese and Korean keyboards start here.
    constexpr int keypad_comma = 133;
    return makes_text(key) || (static_cast<int>(key) >= keypad_comma && static_cast<int>(key) <= last_stand_in_key);
}

bool carries_text(const Event& event) {
    const auto* remote = std::get_if<RemoteTextEvent>(&event);
    return std::holds_alternative<TextEvent>(event) || std::holds_alternative<CompositionEvent>(event) ||
           (remote != nullptr && remote->kind == RemoteTextEvent::Kind::typed);
}

std::string stand_in_for(std::string_view secret) {
    std::string result;
    while (!secret.empty()) {
        const Character first = first_character(secret);
        result += first.is_control() ? secret.substr(0, first.length) : "*";
        secret.remove_prefix(first.length);
    }
    return result;
}

}  // namespace parlor
