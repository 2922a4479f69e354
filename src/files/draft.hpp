#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

#include "files/os/os.hpp"
#include "parlor/core/error.hpp"

namespace parlor {

/// A file could not be written, as on a full disk.
class WriteError : public Error {
public:
    using Error::Error;
};

/// Throws a WriteError: "PATH: cannot be written: CAUSE".
[[noreturn]] void refuse_write(const std::filesystem::path& path, std::error_code cause);

enum class Durability {
    survives_crash,  ///< Of the program. It does not wait for the disk.
    survives_power_cut,
};

/// Who may read a file, or enter a folder, that is made.
enum class Readers {
    usual,  ///< Whoever could read the file that is replaced; for a new one, whoever the user's umask allows.
    owner,  ///< Its owner alone, from its first moment, whatever it replaces.
};

/// A file's next content, which waits beside it under another name. A symbolic link is followed and kept. A pipe or a
/// device is written to at once. After one failure the draft is gone, and every call throws that failure again.
class Draft {
public:
    /// Starts an empty draft, to append to.
    explicit Draft(std::filesystem::path path, Durability durability = Durability::survives_power_cut,
                   Readers readers = Readers::usual);
    /// Makes a complete draft. All that can run out of room is done here, so several can be made before any file
    /// changes.
    Draft(std::filesystem::path path, std::string_view bytes, Durability durability = Durability::survives_power_cut,
          Readers readers = Readers::usual);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Removes the draft, unless it has replaced the file.
    ~Draft();

    const std::filesystem::path& path() const { return path_; }
    /// False for a pipe or a device.
    bool can_overwrite() const { return !draft_.empty() || start_in_file_.has_value(); }

    void append(std::string_view bytes);
    /// Changes bytes that were appended, if `can_overwrite()`.
    void overwrite(std::uint64_t offset, std::string_view bytes);
    /// Replaces the file now. What is appended later goes straight into it, and stays there after a failure.
    void publish();
    /// Closes the draft, and replaces the file in one step.
    void commit();
    /// For a signal handler: appends `ending` and replaces the file. A draft that is still empty is removed instead.
    void commit_in_crash(std::string_view ending) noexcept;
    /// Removes the draft, unless it has replaced the file. Safe in a signal handler.
    void discard() noexcept;

private:
    std::error_code open(Readers readers);
    void close();
    /// Throws this error, or an earlier one.
    void check(std::error_code error);

    std::filesystem::path path_;
    Durability durability_;
    std::filesystem::path target_;  ///< Where the links from `path_` end.
    std::filesystem::path draft_;   ///< Empty for a pipe or a device.
    /// Where this output starts in an ordinary file that the process has open, as with a redirected /dev/stdout.
    std::optional<std::uint64_t> start_in_file_;
    os::File file_;
    std::uint64_t size_ = 0;
    bool is_waiting_ = false;  ///< Whether a file has the name `draft_`.
    std::error_code fault_;
};

/// Whether a Draft would replace the file, which it cannot do to a pipe or a device.
bool is_replaceable(const std::filesystem::path& path);
/// Removes the drafts that killed programs have left in a folder.
void remove_stale_drafts(const std::filesystem::path& folder);
/// Makes a folder and its parents, if need be, so that they survive a power cut. A folder that exists already keeps
/// its permissions.
void make_folder(const std::filesystem::path& folder, Readers readers = Readers::usual);

}  // namespace parlor
