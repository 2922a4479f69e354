#pragma once

#include <utf8proc.h>

#include <algorithm>
#include <string_view>

namespace parlor {

/// Removes the first code point from text that is not empty. An invalid byte gives U+FFFD.
inline char32_t take_code_point(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const utf8proc_ssize_t size = utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size()), &code);
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
    return size > 0 ? static_cast<char32_t>(code) : U'\uFFFD';
}

}  // namespace parlor
