#include "engine/replay/watches.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace parlor::replay {
namespace {

/// Longer text is stored as its start and a hash.
constexpr std::size_t longest_text = 40;

/// The standard fixes what to_chars writes, which no other way of printing a float does.
template <typename Number>
void append(std::string& text, Number number) {
    std::array<char, 32> digits{};
    // Processors differ in the sign that they give a NaN.
    if (std::isnan(number)) {
        text += "nan";
    } else {
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }
}

void append(std::string& text, Vec2 point) {
    append(text += '(', point.x);
    append(text += ", ", point.y);
    text += ')';
}

}  // namespace

Watches::Value& Watches::entry(std::string_view name) {
    const auto found = values_.find(name);
    return found != values_.end() ? found->second : values_[std::string(name)];
}

void Watches::set(std::string_view name, std::string_view text) {
    Value& value = entry(name);
    value.number.reset();
    value.text = '"';
    std::size_t kept = std::min(text.size(), longest_text);
    while (kept > 0 && kept < text.size() && (text[kept] & 0xc0) == 0x80) --kept;  // Not inside a character.
    value.text += text.substr(0, kept);
    value.text += '"';
    // Not format_to: clang 19 gives its helper another name than g++ did in the system's library.
    if (text.size() > longest_text) value.text += fmt::format("... {:08x}", XXH32(text.data(), text.size(), 0));
}

void Watches::add_to(ValueHasher& hasher) const {
    for (const auto& [name, value] : values_) {
        hasher.add(std::string_view(name));
        if (!value.number) hasher.add(std::string_view(value.text));
        if (value.number) std::visit([&](auto number) { hasher.add(number); }, *value.number);
    }
}

std::string digest_of(const Check& check) {
    XXH32_hash_t hash = 0;
    for (const NamedText& value : check.values) hash = XXH32(value.text.data(), value.text.size(), hash);
    return fmt::format("{:04x}", hash & 0xffff);
}

std::size_t Watches::describe(Check& check) {
    check.values.resize(values_.size());
    std::size_t news = 0;
    auto described = check.values.begin();
    for (auto& [name, value] : values_) {
        std::string& text = value.text;
        if (value.number) {
            text.clear();
            std::visit([&](auto number) { append(text, number); }, *value.number);
        }
        news += 1 + (described->text == text ? 0 : text.size());
        described->name = name;
        described->text = text;
        ++described;
    }
    return news;
}

}  // namespace parlor::replay
