#include <fcntl.h>
#include <iconv.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "files/os/unix.hpp"

namespace parlor::os {

File open(const std::filesystem::path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }

File create_private_file(const std::filesystem::path& path) {
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) return nullptr;
    File file(fdopen(descriptor, "wb"));
    if (!file) close(descriptor);
    return file;
}

std::error_code create_private_folder(const std::filesystem::path& path) {
    return mkdir(path.c_str(), S_IRWXU) == 0 ? std::error_code() : last_error();
}

void make_private(const std::filesystem::path& path) {
    constexpr mode_t others = S_IRWXG | S_IRWXO;
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))) return;
    if ((status.st_mode & others) != 0) chmod(path.c_str(), status.st_mode & ~(others | S_IFMT));
}

bool write(std::FILE* file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(fileno(file), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

bool write_at(std::FILE* file, std::uint64_t offset, std::string_view bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count =
            pwrite(fileno(file), bytes.data() + done, bytes.size() - done, static_cast<off_t>(offset + done));
        if (count < 0 && errno != EINTR) return false;
        done += std::max<ssize_t>(count, 0);
    }
    return true;
}

bool seek(std::FILE* file, std::uint64_t offset) { return fseeko(file, static_cast<off_t>(offset), SEEK_SET) == 0; }

bool truncate(std::FILE* file, std::uint64_t size) { return ftruncate(fileno(file), static_cast<off_t>(size)) == 0; }

void sync_folder(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0 ? std::error_code() : last_error();
}

std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error) {
    return std::filesystem::canonical(path, error);
}

bool is_device(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored);
}

bool is_writable(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

// Some file systems cannot sync, which is no reason to refuse them.
bool sync(std::FILE* file) { return flush_to_disk(fileno(file)) || errno == EINVAL || errno == ENOTSUP; }

std::uint64_t file_stamp(const std::filesystem::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return 0;
    // The time of the last change, which no tool can set back as it can the time of the last write.
    const timespec changed = change_time(status);
    std::uint64_t stamp = status.st_ino;
    const std::array<std::int64_t, 3> parts{status.st_size, changed.tv_sec, changed.tv_nsec};
    for (const std::int64_t part : parts) {
        stamp = stamp * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(part);
    }
    return std::max<std::uint64_t>(stamp, 1);
}

std::filesystem::path user_data_folder() {
    // The XDG specification says to ignore a relative path.
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && *data == '/') return data;
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') {
        const passwd* user = getpwuid(getuid());
        if (user == nullptr) fail("there is no folder for the game's data; set HOME, or run with --save-dir");
        home = user->pw_dir;
    }
    return data_folder_in(home);
}

// The slash keeps a pipe of that name from being opened, which would wait for ever.
FolderLock::FolderLock(const std::filesystem::path& folder) : file_(open(folder / "", "re")) {
    while (file_ && flock(fileno(file_.get()), LOCK_EX) != 0 && errno == EINTR) {
    }
}

// Closing would not be enough if another thread had forked meanwhile.
FolderLock::~FolderLock() {
    if (file_) flock(fileno(file_.get()), LOCK_UN);
}

std::string from_code_page(std::string_view text, int code_page) {
    const iconv_t converter = iconv_open("UTF-8", ("CP" + std::to_string(code_page)).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return {};
    std::string input(text);
    std::string output(text.size() * 3, '\0');
    char* from = input.data();
    char* to = output.data();
    std::size_t from_left = input.size();
    std::size_t to_left = output.size();
    // The second call gives a last letter that the converter holds back, in case an accent follows.
    const bool is_valid = iconv(converter, &from, &from_left, &to, &to_left) != SIZE_MAX &&
                          iconv(converter, nullptr, nullptr, &to, &to_left) != SIZE_MAX;
    iconv_close(converter);
    output.resize(is_valid ? output.size() - to_left : 0);
    return output;
}

long process_id() { return getpid(); }

bool process_exists(long id) { return kill(static_cast<pid_t>(id), 0) == 0 || errno != ESRCH; }

}  // namespace parlor::os
