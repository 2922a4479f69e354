#include "core/log.hpp"

#include <cstdio>

#include "core/strings/utf8.hpp"
#include "core/warning_sink.hpp"

namespace parlor {

namespace {

thread_local const LogTap* innermost_tap = nullptr;
thread_local const FunctionRef<void(std::string_view)>* warning_receiver = nullptr;

}  // namespace

LogTap::LogTap(FunctionRef<void(std::string_view)> listener)
    : listener_(listener), outer_(std::exchange(innermost_tap, this)) {}

LogTap::~LogTap() { innermost_tap = outer_; }

WarningSink::WarningSink(FunctionRef<void(std::string_view)> receiver)
    : receiver_(receiver), outer_(std::exchange(warning_receiver, &receiver_)) {}

WarningSink::~WarningSink() { warning_receiver = outer_; }

void log_line(std::string_view line) {
    constexpr std::string_view prefix = "warning: ";
    if (warning_receiver != nullptr && line.starts_with(prefix)) return (*warning_receiver)(line.substr(prefix.size()));
    if (innermost_tap != nullptr) innermost_tap->listener_(line);
    const std::string whole = std::string(line) + '\n';
    std::fwrite(whole.data(), 1, whole.size(), stderr);
}

std::string printable(std::string_view text) {
    constexpr std::size_t longest = 300;
    std::string result;
    while (!text.empty() && result.size() < longest) {
        const Character first = first_character(text);
        if (first.is_valid() && !first.is_control()) {
            result += text.substr(0, first.length);
        } else {
            result += first.code == '\n' ? ' ' : '?';
        }
        text.remove_prefix(first.length);
    }
    return text.empty() ? result : result + "...";
}

}  // namespace parlor
