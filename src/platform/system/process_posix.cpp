#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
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

constexpr int poll_milliseconds = 50;

/// Starts a program in a process group of its own. Returns 0, or the error's number.
/// With a negative `error_pipe`, it shares this program's output.
int spawn(const std::vector<std::string>& words, int error_pipe, pid_t& child) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (error_pipe >= 0) {
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_adddup2(&files, error_pipe, STDERR_FILENO);
    }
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

/// Returns what the pipe holds, or gets within the time.
std::string read_some(std::FILE* pipe, int milliseconds) {
    if (pipe == nullptr) return "";
    pollfd waiting{fileno(pipe), POLLIN, 0};
    if (poll(&waiting, 1, milliseconds) <= 0) return "";
    std::array<char, 4096> buffer{};
    const ssize_t count = read(waiting.fd, buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

struct ChildProcess::System {
    pid_t id = 0;
    os::File errors;
};

ChildProcess::ChildProcess(const std::vector<std::string>& words, Output output) : system_(std::make_unique<System>()) {
    std::array<int, 2> ends{-1, -1};
    if (output == Output::captured) {
        if (pipe(ends.data()) != 0) fail("{}: cannot be run: {}", words[0], os::describe(os::last_error()));
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        system_->errors.reset(fdopen(ends[0], "r"));
    }
    const int error = spawn(words, ends[1], system_->id);
    if (output == Output::captured) close(ends[1]);
    if (error != 0) fail("{}: cannot be run: {}", words[0], os::describe({error, std::generic_category()}));
}

ChildProcess::~ChildProcess() {
    if (has_ended_) return;
    // Ninja gives each job a process group of its own, and ends them only if it gets the chance.
    kill(-system_->id, system_->errors ? SIGKILL : SIGTERM);
    for (int tries = 0; tries < 50; ++tries) {
        if (waitpid(system_->id, nullptr, WNOHANG) != 0) return;
        usleep(2000);
    }
    kill(-system_->id, SIGKILL);
    waitpid(system_->id, nullptr, 0);
}

std::optional<ProcessResult> ChildProcess::poll() {
    const std::string news = read_some(system_->errors.get(), poll_milliseconds);
    capture(news);
    // The pipe closes a moment before the program can be waited for.
    if (news.empty()) usleep(200);
    int status = 0;
    if (waitpid(system_->id, &status, WNOHANG) == 0) return std::nullopt;
    has_ended_ = true;
    for (std::string rest; !(rest = read_some(system_->errors.get(), 0)).empty();) capture(rest);
    return WIFSIGNALED(status) ? ProcessResult{ProcessResult::End::signalled, WTERMSIG(status), errors_}
                               : ProcessResult{ProcessResult::End::exited, WEXITSTATUS(status), errors_};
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
