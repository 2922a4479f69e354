#include "support/support.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

namespace parlor {

std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << fmt::format("({}, {})", v.x, v.y); }
std::ostream& operator<<(std::ostream& out, Vec2i v) { return out << fmt::format("({}, {})", v.x, v.y); }
std::ostream& operator<<(std::ostream& out, Size size) { return out << fmt::format("{}x{}", size.w, size.h); }

std::ostream& operator<<(std::ostream& out, Rect rect) {
    return out << fmt::format("{}x{} at ({}, {})", rect.w, rect.h, rect.x, rect.y);
}

std::ostream& operator<<(std::ostream& out, Recti rect) { return out << Rect(rect); }

std::ostream& operator<<(std::ostream& out, Color color) {
    return out << fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a);
}

}  // namespace parlor

namespace parlor::test {

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

std::string errors_of(const std::function<void()>& action) {
    ::testing::internal::CaptureStderr();
    try {
        action();
    } catch (...) {
        ::testing::internal::GetCapturedStderr();
        throw;
    }
    return ::testing::internal::GetCapturedStderr();
}

TempDir::TempDir() {
    std::string name = std::filesystem::temp_directory_path() / "parlor-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name, const std::string& content) const {
    std::ofstream(path_ / name, std::ios::binary) << content;
    return path_ / name;
}

std::string content_of(const std::filesystem::path& file) {
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return content.str();
}

bool runs_on_sdl3() { return dlopen("libSDL3.so.0", RTLD_LAZY | RTLD_NOLOAD) != nullptr; }

std::filesystem::path source_dir() { return PARLOR_SOURCE_DIR; }
std::filesystem::path binary_dir() { return PARLOR_BINARY_DIR; }
std::string program(const std::string& name) { return binary_dir() / "bin" / name; }

Outcome run_command(const std::vector<std::string>& words) {
    const TempDir dir;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (dir / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (dir / "err").c_str(), O_WRONLY | O_CREAT, 0600);

    std::vector<char*> argv;
    for (const std::string& word : words) argv.push_back(const_cast<char*>(word.c_str()));
    argv.push_back(nullptr);

    pid_t child = 0;
    const int failure = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw std::runtime_error("cannot start " + words[0]);

    int status = 0;
    waitpid(child, &status, 0);
    const int exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return {exit_code, content_of(dir / "out"), content_of(dir / "err")};
}

}  // namespace parlor::test
