#pragma once

#include <cstddef>
#include <string>
#include <string_view>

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

/// A text file's content as UTF-8, with no byte order mark, and "\n" for each line's end.
/// It reads UTF-8, and UTF-16 in either byte order. Bytes that are neither stay invalid.
std::string decode_text(std::string_view bytes);

}  // namespace parlor
