#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "parlor/core/function_ref.hpp"

namespace parlor {

struct ProcessResult {
    enum class End { exited, signalled, stopped };

    End end = End::exited;
    int code = 0;        ///< The exit code, or the signal; on Windows, the exception.
    std::string errors;  ///< The last part of its standard error.
};

/// Runs a program to its end, with no shell, input, output or core dump. Throws if it cannot be started.
/// `should_stop` is asked now and then, with the seconds so far; if it says so, the program and its children are
/// killed.
ProcessResult run_process(const std::vector<std::string>& words, FunctionRef<bool(double seconds)> should_stop);

/// Names the `code` of a process that a signal or an exception ended.
std::string describe_signal(int code);

/// A new private folder, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace parlor
