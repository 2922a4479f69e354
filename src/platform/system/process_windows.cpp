#include <algorithm>
#include <array>
#include <chrono>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "files/os/windows.hpp"
#include "parlor/files/file.hpp"
#include "platform/system/network.hpp"
#include "platform/system/process.hpp"

namespace parlor {
namespace {

constexpr std::size_t kept_errors = std::size_t{1} << 16;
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

/// Starts a program inside a job, which its children join too.
os::Handle spawn(const std::vector<std::string>& words, HANDLE error_pipe, HANDLE job) {
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdError = error_pipe;
    SetHandleInformation(error_pipe, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    std::wstring line = command_line(words);
    PROCESS_INFORMATION child{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr,
                       nullptr, &start, &child) == 0) {
        fail("{}: cannot be run: {}", words[0], os::describe(os::windows_error()));
    }
    const os::Handle thread(child.hThread);
    AssignProcessToJobObject(job, child.hProcess);
    ResumeThread(thread.get());
    return os::Handle(child.hProcess);
}

/// Appends what the pipe holds. False if that is nothing.
bool read_some(HANDLE pipe, std::string& text) {
    std::array<char, 4096> buffer{};
    DWORD count = 0;
    if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0) return false;
    if (ReadFile(pipe, buffer.data(), std::min<DWORD>(count, buffer.size()), &count, nullptr) == 0) return false;
    text.append(buffer.data(), count);
    if (text.size() > 2 * kept_errors) text.erase(0, text.size() - kept_errors);
    return true;
}

}  // namespace

ProcessResult run_process(const std::vector<std::string>& words, FunctionRef<bool(double seconds)> should_stop) {
    const os::Handle job(CreateJobObjectW(nullptr, nullptr));
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (!job || CreatePipe(&read_end, &write_end, nullptr, 0) == 0)
        fail("{}: cannot be run: {}", words[0], os::describe(os::windows_error()));
    const os::Handle reader(read_end);
    const os::Handle writer(write_end);
    // So that a crash shows no dialog.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    const os::Handle child = spawn(words, write_end, job.get());

    ProcessResult result;
    const auto start = std::chrono::steady_clock::now();
    while (WaitForSingleObject(child.get(), read_some(read_end, result.errors) ? 0 : poll_milliseconds) ==
           WAIT_TIMEOUT) {
        if (should_stop(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count())) {
            TerminateJobObject(job.get(), 1);
            WaitForSingleObject(child.get(), INFINITE);
            result.end = ProcessResult::End::stopped;
            return result;
        }
    }
    while (read_some(read_end, result.errors)) continue;
    DWORD code = 0;
    GetExitCodeProcess(child.get(), &code);
    result.end = code >= first_exception ? ProcessResult::End::signalled : ProcessResult::End::exited;
    result.code = static_cast<int>(code);
    return result;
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
