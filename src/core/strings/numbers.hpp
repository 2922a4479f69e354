#pragma once

#include <charconv>
#include <concepts>

namespace parlor {

/// Parses as `std::from_chars` does, which libc++ lacks for real numbers. A real number that is too large or too
/// small is no error: it becomes infinity or zero.
std::from_chars_result number_from_chars(const char* first, const char* last, float& value);
std::from_chars_result number_from_chars(const char* first, const char* last, double& value);
std::from_chars_result number_from_chars(const char* first, const char* last, std::integral auto& value) {
    return std::from_chars(first, last, value);
}

}  // namespace parlor
