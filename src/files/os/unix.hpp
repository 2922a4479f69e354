// What os_posix.cpp needs that POSIX leaves to each system. os_linux.cpp and os_macos.cpp define these.
#pragma once

#include <sys/stat.h>

#include <filesystem>

namespace parlor::os {

/// When the file's content or attributes last changed.
timespec change_time(const struct stat& status);
/// Waits until what was written to the file is on the disk itself. On failure, the cause is in `errno`.
bool flush_to_disk(int descriptor);
/// The folder, inside a user's home, where programs keep their data.
std::filesystem::path data_folder_in(const std::filesystem::path& home);

}  // namespace parlor::os
