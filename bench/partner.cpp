#include "partner.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <parlor/core.hpp>

namespace bench {
namespace {

/// Starts a program with that descriptor as its standard input and output, which it closes in this program.
pid_t start_program(const std::vector<std::string>& words, int descriptor, bool is_quiet = false) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, descriptor, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, descriptor, STDOUT_FILENO);
    if (is_quiet) posix_spawn_file_actions_adddup2(&actions, descriptor, STDERR_FILENO);
    pid_t process = 0;
    const int error = posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(descriptor);
    if (error != 0) throw parlor::Error("cannot start " + words[0]);
    return process;
}

}  // namespace

void run_program(const std::vector<std::string>& words) {
    int status = 0;
    waitpid(start_program(words, open("/dev/null", O_RDWR | O_CLOEXEC), true), &status, 0);
    if (status != 0) throw parlor::Error(words[0] + " failed");
}

Partner::Partner(const std::vector<std::string>& words) : name_(words[0]) {
    std::array<int, 2> ends{};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    socket_ = ends[0];
    process_ = start_program(words, ends[1]);
}

Partner::~Partner() {
    close(socket_);
    waitpid(process_, nullptr, 0);
}

void Partner::take_turn() {
    char line = '\n';
    if (send(socket_, &line, 1, MSG_NOSIGNAL) != 1 || recv(socket_, &line, 1, 0) != 1)
        throw parlor::Error(name_ + " has ended");
}

}  // namespace bench
