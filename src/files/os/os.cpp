// What is the same on every system. The rest is in os_posix.cpp and os_windows.cpp.
#include "files/os/os.hpp"

#include <algorithm>
#include <cerrno>

#include "parlor/files/file.hpp"

namespace parlor::os {

std::vector<std::string> names_in(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        names.push_back(to_utf8(entry->path().filename()));
    }
    std::ranges::sort(names);
    return names;
}

std::error_code last_error() { return {errno, std::generic_category()}; }

std::string describe(std::error_code error) {
    using std::errc;
    if (error == errc::no_such_file_or_directory) return "there is no such file";
    if (error == errc::is_a_directory) return "it is a folder, not a file";
    if (error == errc::not_a_directory) return "a part of the path is a file, not a folder";
    if (error == errc::permission_denied || error == errc::operation_not_permitted) return "permission is denied";
    if (error == errc::device_or_resource_busy) return "another program is using it";
    if (error == errc::read_only_file_system) return "the disk is read-only";
    if (error == errc::no_space_on_device) return "the disk is full";
    if (error == errc::file_too_large) return "the file is larger than the system allows";
    if (error == errc::too_many_symbolic_link_levels) return "its symbolic links form a loop";
    return error.message();
}

}  // namespace parlor::os
