#pragma once

#include <filesystem>
#include <memory>
#include <optional>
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

/// A program that runs beside this one, with no shell, input or core dump. It gets no Ctrl+C of its own.
class ChildProcess {
public:
    enum class Output {
        shared,    ///< It writes where this program does.
        captured,  ///< Its standard error goes to its result, and its standard output nowhere.
    };

    /// Throws if the program cannot be started.
    ChildProcess(const std::vector<std::string>& words, Output output);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Kills the program and its children, unless it has ended.
    ~ChildProcess();

    /// Waits a moment for the program to end, and returns its result if it has. Do not call it again after that.
    std::optional<ProcessResult> poll();
    /// Returns what has been captured so far.
    const std::string& errors() const { return errors_; }

private:
    struct System;

    /// Keeps the last part of all that it is given.
    void capture(std::string_view errors);

    std::unique_ptr<System> system_;
    std::string errors_;
    bool has_ended_ = false;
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
