#include "engine/script_text.hpp"

#include <utf8proc.h>

#include <array>

#include "core/fail.hpp"

namespace parlor {
namespace {

constexpr std::string_view no_break_space = "\xc2\xa0";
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
        std::array<utf8proc_uint8_t, 4> encoded{};
        text.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(code, encoded.data()));
    }
    if (bytes.size() % 2 != 0) text += invalid_byte;
    return text;
}

void check_characters(std::string_view text) {
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                         static_cast<utf8proc_ssize_t>(text.size()), &code);
        if (length < 0) fail("this line is not valid UTF-8; save the script as UTF-8");
        if (code < ' ' && code != '\t') fail("this line holds the control character {}; a script is plain text", code);
        text.remove_prefix(static_cast<std::size_t>(length));
    }
}

/// The length in bytes of the space that `text` starts with, or 0.
std::size_t space_length(std::string_view text) {
    if (text.starts_with(no_break_space)) return no_break_space.size();
    return text.starts_with(' ') || text.starts_with('\t') ? 1 : 0;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    // Without a mark, the zero half of an ASCII first character gives UTF-16 away.
    const bool big_endian = bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == '\0');
    const bool little_endian = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0');
    std::string utf8 = big_endian || little_endian ? from_utf16(bytes, big_endian) : std::string(bytes);
    if (utf8.starts_with("\xef\xbb\xbf")) utf8.erase(0, 3);

    std::string text;
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        if (utf8[at] == '\r' && utf8[at + 1] == '\n') continue;
        text += utf8[at] == '\r' ? '\n' : utf8[at];
    }
    return text;
}

bool Words::done() {
    while (const std::size_t length = space_length(rest_)) rest_.remove_prefix(length);
    return rest_.empty() || rest_.front() == '#';
}

std::string Words::word(std::string_view wanted) {
    if (done()) fail("{} is missing", wanted);
    if (rest_.front() == '"') return take_quoted();
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != '#' && space_length(rest_.substr(length)) == 0) ++length;
    return take(length);
}

std::string Words::text(std::string_view wanted) {
    if (done() || rest_.front() == '"') return word(wanted);
    std::size_t length = 0;
    for (std::size_t at = 0; at < rest_.size();) {
        if (const std::size_t space = space_length(rest_.substr(at))) {
            at += space;
        } else if (rest_[at] == '#' && at > length) {
            break;
        } else {
            length = ++at;
        }
    }
    return take(length);
}

std::string Words::take(std::size_t length) {
    std::string taken(rest_.substr(0, length));
    rest_.remove_prefix(length);
    check_characters(taken);
    return taken;
}

std::string Words::take_quoted() {
    std::string taken;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
        if (rest_[at] == '"') {
            take(at + 1);
            return taken;
        }
        // Any other backslash is itself, as in a Windows path.
        const std::string_view pair = rest_.substr(at, 2);
        if (pair == "\\\"" || pair == "\\\\") ++at;
        taken += rest_[at];
    }
    fail("the closing quote is missing");
}

}  // namespace parlor
