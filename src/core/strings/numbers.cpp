#include "core/strings/numbers.hpp"

#include <fast_float/fast_float.h>

namespace parlor {

// Versions of fast_float differ in the error code for a number that is out of range, but not in its value or its end.

std::from_chars_result number_from_chars(const char* first, const char* last, float& value) {
    const char* end = fast_float::from_chars(first, last, value).ptr;
    return {end, end == first ? std::errc::invalid_argument : std::errc()};
}

std::from_chars_result number_from_chars(const char* first, const char* last, double& value) {
    const char* end = fast_float::from_chars(first, last, value).ptr;
    return {end, end == first ? std::errc::invalid_argument : std::errc()};
}

}  // namespace parlor
