#include "platform/system/process.hpp"

#include <chrono>

namespace parlor {

void ChildProcess::capture(std::string_view errors) {
    constexpr std::size_t kept_errors = std::size_t{1} << 16;
    errors_ += errors;
    if (errors_.size() > 2 * kept_errors) errors_.erase(0, errors_.size() - kept_errors);
}

ProcessResult run_process(const std::vector<std::string>& words, FunctionRef<bool(double seconds)> should_stop) {
    ChildProcess child(words, ChildProcess::Output::captured);
    const auto start = std::chrono::steady_clock::now();
    while (true) {
        if (std::optional<ProcessResult> result = child.poll()) return *std::move(result);
        if (should_stop(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()))
            return {.end = ProcessResult::End::stopped, .errors = child.errors()};
    }
}

}  // namespace parlor
