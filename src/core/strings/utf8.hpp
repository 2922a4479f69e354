#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

struct Character {
    int code = -1;           ///< Negative for a byte that is not UTF-8.
    std::size_t length = 1;  ///< In bytes.

    bool is_valid() const { return code >= 0; }
    bool is_control() const { return (code >= 0 && code < ' ') || (code >= 0x7f && code < 0xa0); }
};

/// The text must not be empty.
Character first_character(std::string_view text);
std::string encode_character(int code);
/// The capital of a letter that has one of its own; otherwise the same.
int to_upper(int code);

bool is_ascii(std::string_view text);
/// How many bytes at its start are UTF-8.
std::size_t utf8_length(std::string_view text);
inline bool is_utf8(std::string_view text) { return utf8_length(text) == text.size(); }
/// With U+FFFD in place of each sequence that is not UTF-8.
std::string with_valid_utf8(std::string_view text);
/// With A to Z in lower case, in any locale.
std::string ascii_lower(std::string_view text);
/// In Unicode's form NFC. This and the next leave text that is not UTF-8 as it is.
std::string composed(std::string_view text);
/// The same for texts that differ only in letter case.
std::string case_folded(std::string_view text);

/// For a file that declares this encoding, and has no byte order mark to say otherwise.
std::string from_latin1(std::string_view text);
bool has_byte_order_mark(std::string_view bytes);

/// A text file's content as UTF-8, with no byte order mark, and "\n" for each line's end.
/// The file is UTF-16 if its byte order mark says so, and otherwise UTF-8. Invalid bytes stay invalid.
std::string decode_text(std::string_view bytes);
/// Does what `decode_text` does, with no second copy of a file that is UTF-8.
void decode_text_in_place(std::vector<std::uint8_t>& bytes);

}  // namespace parlor
