#include "files/draft.hpp"

#include <charconv>
#include <optional>
#include <utility>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "files/os/os.hpp"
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

std::error_code error_unless(bool is_done) { return is_done ? std::error_code() : os::last_error(); }

}  // namespace

void refuse_write(const fs::path& path, std::error_code cause) {
    throw WriteError(
        fmt::format("{}: cannot be written: {}", to_utf8(path),
                    cause == std::errc::no_such_file_or_directory ? "its folder does not exist" : os::describe(cause)));
}

Draft::Draft(fs::path path, Durability durability, Readers readers) : path_(std::move(path)), durability_(durability) {
    if (path_.empty()) fail("cannot write a file whose name is empty");
    check(open(readers));
}

Draft::Draft(fs::path path, std::string_view bytes, Durability durability, Readers readers)
    : Draft(std::move(path), durability, readers) {
    append(bytes);
    close();
}

Draft::~Draft() {
    file_.reset();
    discard();
}

std::error_code Draft::open(Readers readers) {
    std::error_code error;
    const fs::file_status old = fs::status(path_, error);
    if (fs::is_directory(old)) return std::make_error_code(std::errc::is_a_directory);
    if (!is_replaceable(path_)) {
        if (fs::is_regular_file(old) && !os::is_device(path_)) start_in_file_ = fs::file_size(path_, error);
        file_ = os::open(path_, "ab");
        return error_unless(file_ != nullptr);
    }
    if (!fs::status_known(old)) return error;

    target_ = *follow_links(path_);
    // A rename asks only the folder's permission, but a read-only file should stay as it is.
    if (fs::exists(old) && !os::is_writable(target_)) return os::last_error();
    for (int attempt = 0; !file_; ++attempt) {
        draft_ = target_.parent_path() / fmt::format("{}{}-{}.tmp", draft_prefix, os::process_id(), attempt);
        file_ = readers == Readers::owner ? os::create_private_file(draft_) : os::open(draft_, "wbx");
        if (!file_ && os::last_error() != std::errc::file_exists) return os::last_error();
    }
    is_waiting_ = true;
    if (readers == Readers::usual && fs::exists(old)) fs::permissions(draft_, old.permissions(), error);
    return {};
}

void Draft::append(std::string_view bytes) {
    check({});
    check(error_unless(draft_.empty() ? os::write(file_.get(), bytes) : os::write_at(file_.get(), size_, bytes)));
    size_ += bytes.size();
}

void Draft::overwrite(std::uint64_t offset, std::string_view bytes) {
    check({});
    if (start_in_file_) {
        // What is open for appending cannot be written anywhere else.
        const os::File again = os::open(path_, "r+b");
        check(error_unless(again && os::write_at(again.get(), *start_in_file_ + offset, bytes)));
    } else if (can_overwrite()) {
        check(error_unless(os::write_at(file_.get(), offset, bytes)));
    }
}

void Draft::close() {
    if (!file_) return;
    if (!draft_.empty() && durability_ == Durability::survives_power_cut) check(error_unless(os::sync(file_.get())));
    check(error_unless(std::fclose(file_.release()) == 0));
}

void Draft::publish() {
    check({});
    if (!is_waiting_) return;
    check(os::replace(draft_, target_));
    is_waiting_ = false;
    if (durability_ == Durability::survives_power_cut) os::sync_folder(target_.parent_path());
}

void Draft::commit() {
    close();
    publish();
}

void Draft::commit_in_crash(std::string_view ending) noexcept {
    if (file_ && size_ > 0) {
        const bool is_whole =
            draft_.empty() ? os::write(file_.get(), ending) : os::write_at(file_.get(), size_, ending);
        if (is_whole && is_waiting_ && !os::replace(draft_, target_)) is_waiting_ = false;
    }
    discard();
}

void Draft::check(std::error_code error) {
    if (!fault_) fault_ = error;
    if (!fault_) return;
    file_.reset();
    discard();
    refuse_write(path_, fault_);
}

void Draft::discard() noexcept {
    std::error_code ignored;
    if (std::exchange(is_waiting_, false)) fs::remove(draft_, ignored);
}

bool is_replaceable(const fs::path& path) { return !os::is_device(path) && follow_links(path); }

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
