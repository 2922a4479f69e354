#include "core/strings/letter_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings/utf8.hpp"

namespace parlor::letter_grid {

std::string_view first_letter(std::string_view text) {
    const Character first = first_character(text);
    return text.substr(0, first.is_valid() ? first.length : 0);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string quoted_letter(std::string_view letter) {
    const auto byte = static_cast<unsigned char>(letter[0]);
    return byte < ' ' ? fmt::format("the control character 0x{:02x}", byte) : fmt::format("\"{}\"", letter);
}

std::vector<std::string_view> rows_of(std::string_view text, std::size_t limit) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    const char line_end = trimmed(text).find('\n') != std::string_view::npos ? '\n' : '\r';
    std::vector<std::string_view> rows;
    for (text = trimmed(text); !text.empty() && rows.size() <= limit;) {
        const std::size_t end = std::min(text.find(line_end), text.size() - 1) + 1;
        rows.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(end);
    }
    return rows;
}

}  // namespace parlor::letter_grid
