#include "core/strings/utf8.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/bytes.hpp"

namespace parlor {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

bool has_utf16_mark(std::string_view bytes) { return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"); }

/// The bytes must start with a byte order mark, which is converted too.
std::string from_utf16(std::string_view bytes) {
    const std::size_t high = bytes[0] == '\xfe' ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>((bytes[at + high] & 0xff) << 8 | (bytes[at + 1 - high] & 0xff));
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::invalid_utf16&) {
        units = utf8::utf8to16(text);
    }
    // What could not be converted follows a byte that is never in UTF-8, so that a reader names the line.
    return 2 * units.size() == bytes.size() ? text : text + '\xff' + std::string(bytes.substr(2 * units.size()));
}

/// Drops a byte order mark, and makes each line's end "\n". Returns the new size.
std::size_t tidy_text(char* text, std::size_t size) {
    const std::string_view all(text, size);
    const std::size_t mark = all.starts_with(utf8_mark) ? utf8_mark.size() : 0;
    std::size_t kept = mark > 0 ? 0 : std::min(all.find('\r'), size);
    for (std::size_t at = kept + mark; at < size; ++at) {
        if (text[at] == '\r' && at + 1 < size && text[at + 1] == '\n') continue;
        text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    return kept;
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(as_bytes(text).data(), std::ssize(text), &result,
                                                 static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    return length < 0 ? std::string(text) : std::string(result, result + length);
}

}  // namespace

Character first_character(std::string_view text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(as_bytes(text).data(), std::ssize(text), &code);
    return length > 0 ? Character{code, static_cast<std::size_t>(length)} : Character{};
}

std::string encode_character(int code) {
    std::string text;
    utf8::unchecked::append(code, std::back_inserter(text));
    return text;
}

int to_upper(int code) { return code == 0xdf ? code : utf8proc_toupper(code); }  // Keyboards show ß small.

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
}

std::size_t utf8_length(std::string_view text) { return utf8::find_invalid(text.begin(), text.end()) - text.begin(); }

std::string with_valid_utf8(std::string_view text) { return utf8::replace_invalid(std::string(text)); }

std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    }
    return lower;
}

std::string composed(std::string_view text) {
    return is_ascii(text) ? std::string(text) : mapped(text, UTF8PROC_COMPOSE);
}

std::string case_folded(std::string_view text) {
    return is_ascii(text) ? ascii_lower(text) : mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string from_latin1(std::string_view text) {
    return utf8::utf16to8(std::u16string(as_bytes(text).begin(), as_bytes(text).end()));
}

bool has_byte_order_mark(std::string_view bytes) { return bytes.starts_with(utf8_mark) || has_utf16_mark(bytes); }

std::string decode_text(std::string_view bytes) {
    std::string text = has_utf16_mark(bytes) ? from_utf16(bytes) : std::string(bytes);
    text.resize(tidy_text(text.data(), text.size()));
    return text;
}

void decode_text_in_place(std::vector<std::uint8_t>& bytes) {
    if (has_utf16_mark(as_text(bytes))) {
        const std::string text = from_utf16(as_text(bytes));
        bytes.assign(text.begin(), text.end());
    }
    bytes.resize(tidy_text(reinterpret_cast<char*>(bytes.data()), bytes.size()));
}

}  // namespace parlor
