#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "parlor/files/file.hpp"
#include "platform/system/process.hpp"

// POSIX leaves it to the program to declare this.
extern "C" char** environ;  // NOLINT(readability-redundant-declaration)

namespace parlor {
namespace {

constexpr std::size_t kept_errors = std::size_t{1} << 16;
constexpr int poll_milliseconds = 50;

/// Starts a program in a process group of its own. Returns 0, or the error's number.
int spawn(const std::vector<std::string>& words, int error_pipe, pid_t& child) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, error_pipe, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    rlimit cores{};
    getrlimit(RLIMIT_CORE, &cores);
    const rlimit no_cores{0, cores.rlim_max};
    setrlimit(RLIMIT_CORE, &no_cores);
    const int error = posix_spawnp(&child, arguments[0], &files, &attributes, arguments.data(), environ);
    setrlimit(RLIMIT_CORE, &cores);

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

/// Appends what the pipe holds, or gets within the time. False if that is nothing.
bool read_some(int pipe, int milliseconds, std::string& text) {
    pollfd waiting{pipe, POLLIN, 0};
    if (poll(&waiting, 1, milliseconds) <= 0) return false;
    std::array<char, 4096> buffer{};
    const ssize_t count = read(pipe, buffer.data(), buffer.size());
    if (count <= 0) return false;
    text.append(buffer.data(), count);
    if (text.size() > 2 * kept_errors) text.erase(0, text.size() - kept_errors);
    return true;
}

}  // namespace

ProcessResult run_process(const std::vector<std::string>& words, FunctionRef<bool(double seconds)> should_stop) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("{}: cannot be run: {}", words[0], os::describe(os::last_error()));
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const os::File reader(fdopen(ends[0], "r"));
    pid_t child = 0;
    const int error = spawn(words, ends[1], child);
    close(ends[1]);
    if (error != 0) fail("{}: cannot be run: {}", words[0], os::describe({error, std::generic_category()}));

    ProcessResult result;
    const auto start = std::chrono::steady_clock::now();
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (should_stop(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count())) {
            kill(-child, SIGKILL);
            waitpid(child, &status, 0);
            result.end = ProcessResult::End::stopped;
            return result;
        }
        // The pipe closes a moment before the program can be waited for.
        if (!read_some(ends[0], poll_milliseconds, result.errors)) usleep(200);
    }
    while (read_some(ends[0], 0, result.errors)) continue;
    result.end = WIFSIGNALED(status) ? ProcessResult::End::signalled : ProcessResult::End::exited;
    result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    return result;
}

std::string describe_signal(int code) { return strsignal(code); }

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "parlor-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        fail("{}: the folder cannot be made: {}", pattern, os::describe(os::last_error()));
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace parlor
