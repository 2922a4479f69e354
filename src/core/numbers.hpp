#pragma once

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>
#include <type_traits>

namespace parlor {

/// What `std::from_chars` does for a real number, by way of the C library, whose locale must have a decimal point.
template <typename Real>
std::from_chars_result real_from_c_library(const char* first, const char* last, Real& value) {
    std::string text(first, last);
    // The C library would also take leading spaces, a plus sign and hexadecimal.
    text.resize(std::min(text.find_first_of("xX \t\n\v\f\r"), text.size()));
    if (text.starts_with('+')) text.clear();

    char* end = nullptr;
    errno = 0;
    Real number = 0;
    if constexpr (std::is_same_v<Real, float>) {
        number = std::strtof(text.c_str(), &end);
    } else {
        number = std::strtod(text.c_str(), &end);
    }
    if (end == text.c_str()) return {first, std::errc::invalid_argument};
    const char* stop = first + (end - text.c_str());
    if (errno == ERANGE && (number == 0 || std::isinf(number))) return {stop, std::errc::result_out_of_range};
    value = number;
    return {stop, std::errc()};
}

/// `std::from_chars`, which libc++ has for real numbers only from version 20.
template <typename Number>
std::from_chars_result number_from_chars(const char* first, const char* last, Number& value) {
    if constexpr (requires { std::from_chars(first, last, value); }) {
        return std::from_chars(first, last, value);
    } else {
        return real_from_c_library(first, last, value);
    }
}

}  // namespace parlor
