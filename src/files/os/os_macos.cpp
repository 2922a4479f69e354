#include <fcntl.h>
#include <mach-o/dyld.h>
#include <unistd.h>

#include <string>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "files/os/unix.hpp"

namespace parlor::os {

timespec change_time(const struct stat& status) { return status.st_ctimespec; }

// On macOS, fsync leaves the data in the disk's own cache. Some file systems have nothing stronger.
bool flush_to_disk(int descriptor) { return fcntl(descriptor, F_FULLFSYNC) == 0 || fsync(descriptor) == 0; }

std::filesystem::path data_folder_in(const std::filesystem::path& home) { return home / "Library/Application Support"; }

std::filesystem::path program_file() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    std::error_code error;
    std::filesystem::path file = std::filesystem::canonical(path.data(), error);
    if (error) fail("the program cannot find its own file ({}); run it with --assets", describe(error));
    return file;
}

}  // namespace parlor::os
