#pragma once

#include <fmt/format.h>

#include <utility>

#include "parlor/core/error.hpp"

namespace parlor {

/// Throws an Error. Users' text goes in the arguments, never in the format.
template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace parlor
