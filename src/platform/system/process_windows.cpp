#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "files/os/windows.hpp"
#include "parlor/files/file.hpp"
#include "platform/system/network.hpp"
#include "platform/system/process.hpp"

namespace parlor {
namespace {

constexpr DWORD poll_milliseconds = 10;
/// Exit codes from here up are those of exceptions.
constexpr DWORD first_exception = 0x80000000;

/// Windows passes one line, which the program splits. Backslashes are special only before a quote.
std::wstring command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char c : word) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\') += '"';
    }
    return os::to_wide(line);
}

/// Starts a program inside a job, which its children join too. With no `error_pipe`, it shares this program's output.
os::Handle spawn(const std::vector<std::string>& words, HANDLE error_pipe, HANDLE job) {
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = error_pipe != nullptr ? nullptr : GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = error_pipe != nullptr ? error_pipe : GetStdHandle(STD_ERROR_HANDLE);
    for (HANDLE each : {start.hStdOutput, start.hStdError})
        SetHandleInformation(each, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    const DWORD flags = CREATE_SUSPENDED | (error_pipe != nullptr ? CREATE_NO_WINDOW : CREATE_NEW_PROCESS_GROUP);
    std::wstring line = command_line(words);
    PROCESS_INFORMATION child{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &start, &child) == 0) {
        fail("{}: cannot be run: {}", words[0], os::describe(os::windows_error()));
    }
    const os::Handle thread(child.hThread);
    AssignProcessToJobObject(job, child.hProcess);
    ResumeThread(thread.get());
    return os::Handle(child.hProcess);
}

/// Returns what the pipe holds.
std::string read_some(HANDLE pipe) {
    std::array<char, 4096> buffer{};
    DWORD count = 0;
    if (pipe == nullptr || PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0) return "";
    if (ReadFile(pipe, buffer.data(), std::min<DWORD>(count, buffer.size()), &count, nullptr) == 0) return "";
    return {buffer.data(), count};
}

}  // namespace

struct ChildProcess::System {
    os::Handle job{CreateJobObjectW(nullptr, nullptr)};
    os::Handle errors;
    os::Handle process;
};

ChildProcess::ChildProcess(const std::vector<std::string>& words, Output output) : system_(std::make_unique<System>()) {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (!system_->job || (output == Output::captured && CreatePipe(&read_end, &write_end, nullptr, 0) == 0))
        fail("{}: cannot be run: {}", words[0], os::describe(os::windows_error()));
    system_->errors.reset(read_end);
    const os::Handle writer(write_end);
    // So that a crash shows no dialog, and the program ends with this one.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(system_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    system_->process = spawn(words, write_end, system_->job.get());
}

ChildProcess::~ChildProcess() {
    if (has_ended_) return;
    TerminateJobObject(system_->job.get(), 1);
    WaitForSingleObject(system_->process.get(), INFINITE);
}

std::optional<ProcessResult> ChildProcess::poll() {
    const std::string news = read_some(system_->errors.get());
    capture(news);
    if (WaitForSingleObject(system_->process.get(), news.empty() ? poll_milliseconds : 0) == WAIT_TIMEOUT)
        return std::nullopt;
    has_ended_ = true;
    for (std::string rest; !(rest = read_some(system_->errors.get())).empty();) capture(rest);
    DWORD code = 0;
    GetExitCodeProcess(system_->process.get(), &code);
    return ProcessResult{code >= first_exception ? ProcessResult::End::signalled : ProcessResult::End::exited,
                         static_cast<int>(code), errors_};
}

std::string describe_signal(int code) { return fmt::format("exception 0x{:08X}", static_cast<DWORD>(code)); }

ScratchFolder::ScratchFolder() : path_(std::filesystem::temp_directory_path() / ("parlor-" + random_hex(8))) {
    if (CreateDirectoryW(path_.c_str(), nullptr) == 0)
        fail("{}: the folder cannot be made: {}", to_utf8(path_), os::describe(os::windows_error()));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace parlor
