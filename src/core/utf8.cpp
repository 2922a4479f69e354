#include "core/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>

#include "core/bytes.hpp"

namespace parlor {
namespace {

constexpr char invalid_byte = '\xff';

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        if (at + 1 >= bytes.size()) return 0;
        const int first = static_cast<unsigned char>(bytes[at]);
        const int second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        int code = unit(at);
        if ((code & 0xfc00) == 0xd800 && (unit(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        text += encode_character(code);
    }
    if (bytes.size() % 2 != 0) text += invalid_byte;
    return text;
}

/// True for big-endian UTF-16, false for little-endian, and nothing for other text.
std::optional<bool> utf16_order(std::string_view bytes) {
    // Without a mark, the zero half of an ASCII first character gives UTF-16 away.
    if (bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == '\0')) return true;
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0')) return false;
    return std::nullopt;
}

/// Drops a byte order mark, and makes each line's end "\n". Returns the new size.
std::size_t tidy_text(char* text, std::size_t size) {
    const std::string_view all(text, size);
    const std::size_t mark = all.starts_with("\xef\xbb\xbf") ? 3 : 0;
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
    std::array<utf8proc_uint8_t, 4> encoded{};
    return {encoded.begin(), encoded.begin() + utf8proc_encode_char(code, encoded.data())};
}

int to_upper(int code) { return code == 0xdf ? code : utf8proc_toupper(code); }  // Keyboards show ß small.

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
}

std::size_t utf8_length(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size()) {
        const Character next = (text[at] & 0x80) == 0 ? Character{0} : first_character(text.substr(at));
        if (!next.is_valid()) break;
        at += next.length;
    }
    return at;
}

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
    std::string utf8;
    for (const char c : text) utf8 += encode_character(static_cast<unsigned char>(c));
    return utf8;
}

std::string decode_text(std::string_view bytes) {
    const std::optional<bool> big_endian = utf16_order(bytes);
    std::string utf8 = big_endian ? from_utf16(bytes, *big_endian) : std::string(bytes);
    utf8.resize(tidy_text(utf8.data(), utf8.size()));
    return utf8;
}

void decode_text_in_place(std::vector<std::uint8_t>& bytes) {
    if (const std::optional<bool> big_endian = utf16_order(as_text(bytes))) {
        const std::string utf8 = from_utf16(as_text(bytes), *big_endian);
        bytes.assign(utf8.begin(), utf8.end());
    }
    bytes.resize(tidy_text(reinterpret_cast<char*>(bytes.data()), bytes.size()));
}

}  // namespace parlor
