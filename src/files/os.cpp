#include "files/os.hpp"

#include <unistd.h>

#include <cerrno>

#include "parlor/files/file.hpp"

namespace parlor {

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

namespace os {

File open(const std::filesystem::path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }

// Some file systems cannot sync, which is no reason to refuse them.
bool sync(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP; }

bool is_writable(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

long process_id() { return getpid(); }

std::error_code last_error() { return {errno, std::generic_category()}; }

std::string describe(std::error_code error) {
    using std::errc;
    if (error == errc::no_such_file_or_directory) return "there is no such file";
    if (error == errc::is_a_directory) return "it is a folder, not a file";
    if (error == errc::not_a_directory) return "a part of the path is a file, not a folder";
    if (error == errc::permission_denied || error == errc::operation_not_permitted) return "permission is denied";
    if (error == errc::read_only_file_system) return "the disk is read-only";
    if (error == errc::no_space_on_device) return "the disk is full";
    if (error == errc::file_too_large) return "the file is larger than the system allows";
    if (error == errc::too_many_symbolic_link_levels) return "its symbolic links form a loop";
    return error.message();
}

}  // namespace os
}  // namespace parlor
