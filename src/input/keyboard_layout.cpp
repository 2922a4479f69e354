#include "parlor/input/keyboard_layout.hpp"

#include "core/strings/utf8.hpp"

namespace parlor {
namespace {

/// From `Key::keypad_divide` on. The space stands for Enter, which has no symbol.
constexpr std::string_view keypad_symbols = "/*-+ 1234567890.";

bool is_keypad_symbol(Key key, std::string_view symbol) {
    if (key < Key::keypad_divide || key > Key::keypad_period || key == Key::keypad_enter) return false;
    return symbol == keypad_symbols.substr(static_cast<int>(key) - static_cast<int>(Key::keypad_divide), 1);
}

}  // namespace

std::string_view KeyboardLayout::label(Key key) const {
    const auto at = static_cast<std::size_t>(key);
    return at < labels_.size() && !labels_[at].empty() ? labels_[at] : key_name(key);
}

std::vector<Key> KeyboardLayout::keys_for(std::string_view symbol) const {
    std::vector<Key> keys;
    if (symbol.empty()) return keys;
    const std::string wanted = case_folded(symbol == " " ? "space" : symbol);
    for (int usage = 0; usage <= static_cast<int>(Key::right_super); ++usage) {
        const auto key = static_cast<Key>(usage);
        if (case_folded(label(key)) == wanted || is_keypad_symbol(key, symbol)) keys.push_back(key);
    }
    return keys;
}

void KeyboardLayout::set_label(Key key, std::string_view label) {
    const auto at = static_cast<std::size_t>(key);
    if (labels_.size() <= at) labels_.resize(at + 1);
    labels_[at] = label;
}

}  // namespace parlor
