#include "engine/simulation/watches.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace parlor::detail {
namespace {

/// Longer text is stored as its start and a hash.
constexpr std::size_t longest_text = 40;

void append(fmt::memory_buffer& text, std::string_view more) { text.append(more.data(), more.data() + more.size()); }

/// The standard fixes what to_chars writes, which no other way of printing a float does.
template <typename Number>
void append_number(fmt::memory_buffer& text, Number number) {
    // Processors differ in the sign that they give a NaN.
    if (std::isnan(number)) return append(text, "nan");
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void append_number(fmt::memory_buffer& text, Vec2 point) {
    append(text, "(");
    append_number(text, point.x);
    append(text, ", ");
    append_number(text, point.y);
    append(text, ")");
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

void Watches::set(std::string_view name, const WatchedValue& value) {
    switch (value.kind) {
    case WatchedValue::Kind::whole: return set(name, Number(value.whole));
    case WatchedValue::Kind::single: return set(name, Number(value.point.x));
    case WatchedValue::Kind::real: return set(name, Number(value.real));
    case WatchedValue::Kind::point: return set(name, Number(value.point));
    case WatchedValue::Kind::text: return set(name, value.text);
    }
}

void Watches::add_to(ValueHasher& hasher) const {
    for (const auto& [name, value] : values_) {
        hasher.add(std::string_view(name));
        if (!value.number) hasher.add(std::string_view(value.text));
        if (value.number) std::visit([&](auto number) { hasher.add(number); }, *value.number);
    }
}

void Watches::each(FunctionRef<void(std::string_view, std::string_view)> visit) const {
    for (const auto& [name, value] : values_) {
        fmt::memory_buffer text;
        if (value.number) std::visit([&](auto number) { append_number(text, number); }, *value.number);
        visit(name, value.number ? std::string_view(text.data(), text.size()) : value.text);
    }
}

}  // namespace parlor::detail
