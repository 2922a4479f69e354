// The web build uses these too, since Emscripten imitates Linux.
#include <unistd.h>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "files/os/unix.hpp"

namespace parlor::os {

timespec change_time(const struct stat& status) { return status.st_ctim; }

bool flush_to_disk(int descriptor) { return fsync(descriptor) == 0; }

std::filesystem::path data_folder_in(const std::filesystem::path& home) { return home / ".local/share"; }

std::filesystem::path program_file() {
    std::error_code error;
    std::filesystem::path file = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) fail("the program cannot find its own file ({}); run it with --assets", describe(error));
    return file;
}

}  // namespace parlor::os
