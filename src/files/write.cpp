#include <optional>

#include "core/fail.hpp"
#include "files/os.hpp"
#include "parlor/files/file.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;
using Bytes = std::span<const std::uint8_t>;

constexpr int max_links = 40;

/// Where a chain of symbolic links ends, which need not exist yet.
/// Nothing if it leads to a file that the process has open, as /dev/stdout does: replacing that would cut it off.
std::optional<fs::path> follow_links(fs::path path) {
    std::error_code ignored;
    for (int links = 0; links < max_links; ++links) {
        const std::string folder = fs::canonical(path.parent_path(), ignored).generic_string();
        if (folder.starts_with("/proc/") || folder == "/dev/fd") return std::nullopt;
        if (!fs::is_symlink(path, ignored)) break;
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

std::error_code write_and_close(os::File file, Bytes bytes, bool sync) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
        return os::last_error();
    }
    if (std::fflush(file.get()) != 0 || (sync && !os::sync(file.get()))) return os::last_error();
    return std::fclose(file.release()) == 0 ? std::error_code() : os::last_error();
}

std::error_code write_stream(const fs::path& path, Bytes bytes) {
    os::File file = os::open(path, "ab");
    return file ? write_and_close(std::move(file), bytes, false) : os::last_error();
}

/// Writes a new file beside `target`, then renames it over that.
std::error_code replace(const fs::path& target, fs::file_status old, Bytes bytes) {
    // A rename asks only the folder's permission, but a read-only file should stay as it is.
    if (fs::exists(old) && !os::is_writable(target)) return os::last_error();

    fs::path draft;
    os::File file;
    for (int attempt = 0; !file; ++attempt) {
        draft = target.parent_path() / fmt::format(".parlor-{}-{}.tmp", os::process_id(), attempt);
        file = os::open(draft, "wbx");
        if (!file && os::last_error() != std::errc::file_exists) return os::last_error();
    }

    std::error_code ignored;
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    std::error_code error = write_and_close(std::move(file), bytes, true);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

std::error_code try_write(const fs::path& path, Bytes bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (!fs::status_known(old)) return error;
    if (fs::is_directory(old)) return std::make_error_code(std::errc::is_a_directory);

    const std::optional<fs::path> target = follow_links(path);
    return target && !fs::is_other(old) ? replace(*target, old, bytes) : write_stream(path, bytes);
}

}  // namespace

void write_file(const fs::path& path, Bytes bytes) {
    if (path.empty()) fail("cannot write a file whose name is empty");
    if (const std::error_code error = try_write(path, bytes)) {
        fail("{}: cannot be written: {}", to_utf8(path),
             error == std::errc::no_such_file_or_directory ? "its folder does not exist" : os::describe(error));
    }
}

void write_file(const fs::path& path, std::string_view text) {
    write_file(path, Bytes(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

}  // namespace parlor
