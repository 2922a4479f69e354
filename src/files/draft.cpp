#include "files/draft.hpp"

#include <charconv>
#include <optional>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "files/os.hpp"
#include "parlor/files/file.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr int max_links = 40;
/// A process id and a number follow.
constexpr std::string_view draft_prefix = ".parlor-";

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

std::error_code write_and_close(os::File file, std::string_view bytes, bool sync) {
    if (!file || !os::write(file.get(), bytes) || (sync && !os::sync(file.get()))) return os::last_error();
    return std::fclose(file.release()) == 0 ? std::error_code() : os::last_error();
}

}  // namespace

void refuse_write(const fs::path& path, std::error_code cause) {
    fail("{}: cannot be written: {}", to_utf8(path),
         cause == std::errc::no_such_file_or_directory ? "its folder does not exist" : os::describe(cause));
}

Draft::Draft(fs::path path, std::string_view bytes, Durability durability, Readers readers)
    : path_(std::move(path)), durability_(durability), readers_(readers) {
    if (path_.empty()) fail("cannot write a file whose name is empty");
    if (const std::error_code error = write(bytes)) {
        std::error_code ignored;
        if (!draft_.empty()) fs::remove(draft_, ignored);
        refuse_write(path_, error);
    }
}

Draft::~Draft() {
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

std::error_code Draft::write(std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(path_, error);
    if (!fs::status_known(old)) return error;
    if (fs::is_directory(old)) return std::make_error_code(std::errc::is_a_directory);
    if (!is_replaceable(path_)) return write_and_close(os::open(path_, "ab"), bytes, false);

    target_ = *follow_links(path_);
    // A rename asks only the folder's permission, but a read-only file should stay as it is.
    if (fs::exists(old) && !os::is_writable(target_)) return os::last_error();
    for (int attempt = 0;; ++attempt) {
        const fs::path name =
            target_.parent_path() / fmt::format("{}{}-{}.tmp", draft_prefix, os::process_id(), attempt);
        if (os::File file = readers_ == Readers::owner ? os::create_private_file(name) : os::open(name, "wbx")) {
            draft_ = name;
            if (readers_ == Readers::usual && fs::exists(old)) fs::permissions(draft_, old.permissions(), error);
            return write_and_close(std::move(file), bytes, durability_ == Durability::survives_power_cut);
        }
        if (os::last_error() != std::errc::file_exists) return os::last_error();
    }
}

void Draft::commit() {
    if (draft_.empty()) return;
    if (const std::error_code error = os::replace(draft_, target_)) refuse_write(path_, error);
    draft_.clear();
    if (durability_ == Durability::survives_power_cut) os::sync_folder(target_.parent_path());
}

bool is_replaceable(const fs::path& path) {
    std::error_code ignored;
    return !fs::is_other(path, ignored) && follow_links(path);
}

void remove_stale_drafts(const fs::path& folder) {
    for (const std::string& name : os::names_in(folder)) {
        if (!name.starts_with(draft_prefix) || !name.ends_with(".tmp")) continue;
        long owner = 0;
        std::from_chars(name.data() + draft_prefix.size(), name.data() + name.size(), owner);
        std::error_code ignored;
        if (owner > 0 && !os::process_exists(owner)) fs::remove(folder / name, ignored);
    }
}

void make_folder(const fs::path& folder, Readers readers) {
    std::error_code error;
    if (folder.empty() || fs::is_directory(folder, error)) return;
    if (folder.has_relative_path()) make_folder(folder.parent_path(), readers);
    if (readers == Readers::owner) {
        error = os::create_private_folder(folder);
    } else {
        fs::create_directory(folder, error);
    }
    // The path may end in a slash, or another program may have made the folder meanwhile.
    if (std::error_code ignored; error && fs::is_directory(folder, ignored)) return;
    if (error == std::errc::file_exists) error = std::make_error_code(std::errc::not_a_directory);
    if (error) fail("{}: the folder cannot be made: {}", to_utf8(folder), os::describe(error));
    os::sync_folder(folder.parent_path());
}

void write_file(const fs::path& path, std::string_view text) { Draft(path, text).commit(); }
void write_file(const fs::path& path, std::span<const std::uint8_t> bytes) { write_file(path, as_text(bytes)); }

}  // namespace parlor
