#pragma once

#include <fmt/format.h>

#include <string>
#include <utility>

#include "parlor/core/error.hpp"

namespace parlor {

// g++ 12 takes `constinit` before a function pointer's own syntax as part of the return type.
using ThrowHook = void (*)(std::string_view message);

/// Is called with each message that `fail` is about to throw. It is null unless a Debug build has linked call sites.
extern constinit ThrowHook before_throwing;

/// Throws an Error with that message.
[[noreturn]] void throw_error(const std::string& message);

/// Throws an Error. Users' text goes in the arguments, never in the format.
template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw_error(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace parlor
