#pragma once

#include <string_view>

#include "core/strings/utf8.hpp"

namespace parlor {

/// Removes the first code point from text that is not empty. An invalid byte gives U+FFFD.
inline char32_t take_code_point(std::string_view& text) {
    const Character first = first_character(text);
    text.remove_prefix(first.length);
    return first.is_valid() ? static_cast<char32_t>(first.code) : U'\uFFFD';
}

}  // namespace parlor
