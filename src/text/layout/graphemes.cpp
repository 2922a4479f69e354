#include "text/layout/graphemes.hpp"

#include <utf8proc.h>

#include <array>
#include <utility>

#include "text/utf8.hpp"

namespace parlor::detail {

bool GraphemeFinder::starts_at(char32_t character) {
    const auto code = static_cast<std::int32_t>(character);
    const std::int32_t before = std::exchange(previous_, code);
    if (before < 0) return true;
    if (before < 0x80 && code < 0x80) {
        state_ = 0;
        return before != '\r' || code != '\n';
    }
    const bool starts = utf8proc_grapheme_break_stateful(before, code, &state_);
    // So that the answers are the same from whichever grapheme one starts.
    if (starts) state_ = 0;
    return starts;
}

std::string_view take_grapheme(std::string_view& text) {
    const std::string_view whole = text;
    GraphemeFinder finder;
    finder.starts_at(take_code_point(text));
    for (std::string_view rest = text; !rest.empty() && !finder.starts_at(take_code_point(rest));) text = rest;
    return whole.substr(0, whole.size() - text.size());
}

std::size_t count_graphemes(std::string_view text) {
    std::size_t count = 0;
    for (GraphemeFinder finder; !text.empty();) count += finder.starts_at(take_code_point(text)) ? 1 : 0;
    return count;
}

bool takes_no_room(char32_t character) {
    return character >= 0x80 && utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable != 0;
}

char32_t compose(char32_t letter, char32_t accent) {
    std::array pair{static_cast<utf8proc_int32_t>(letter), static_cast<utf8proc_int32_t>(accent)};
    return utf8proc_normalize_utf32(pair.data(), 2, UTF8PROC_COMPOSE) == 1 ? static_cast<char32_t>(pair[0]) : 0;
}

std::pair<char32_t, char32_t> decompose(char32_t character) {
    std::array<utf8proc_int32_t, 2> parts{};
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(), 2, UTF8PROC_DECOMPOSE, nullptr);
    if (count < 1 || count > 2) return {character, 0};
    return {static_cast<char32_t>(parts[0]), static_cast<char32_t>(parts[1])};
}

}  // namespace parlor::detail
