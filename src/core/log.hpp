#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>

#include "parlor/core/function_ref.hpp"

namespace parlor {

/// Writes a line to standard error.
void log_line(std::string_view line);

/// While it lives, it too is given each line that this thread logs.
class LogTap {
public:
    explicit LogTap(FunctionRef<void(std::string_view)> listener);
    LogTap(const LogTap&) = delete;
    LogTap& operator=(const LogTap&) = delete;
    ~LogTap();

private:
    friend void log_line(std::string_view line);

    FunctionRef<void(std::string_view)> listener_;
    const LogTap* outer_;
};

/// Tells of a fault that the program has got past. Users' text goes in the arguments, never in the format.
template <typename... Args>
void warn(fmt::format_string<Args...> format, Args&&... args) {
    log_line("warning: " + fmt::format(format, std::forward<Args>(args)...));
}

/// Text from a file, made fit for a message: on one line, with no terminal codes, and cut if it is long.
std::string printable(std::string_view text);

}  // namespace parlor
