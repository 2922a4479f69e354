#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace parlor {

/// Throws "PATH: cannot be written: CAUSE".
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

/// A file's next content, which waits beside it under another name. All that can run out of room is done by the
/// constructor, so several drafts can be made before any file changes.
class Draft {
public:
    /// A symbolic link is followed and kept. A pipe or a device is written to at once.
    Draft(std::filesystem::path path, std::string_view bytes, Durability durability = Durability::survives_power_cut,
          Readers readers = Readers::usual);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Removes the draft, unless it was committed.
    ~Draft();

    /// Replaces the file in one step.
    void commit();

private:
    std::error_code write(std::string_view bytes);

    std::filesystem::path path_;
    Durability durability_;
    Readers readers_;
    std::filesystem::path target_;  ///< Where the links from `path_` end.
    std::filesystem::path draft_;   ///< Empty when nothing waits.
};

/// Whether a Draft would replace the file, which it cannot do to a pipe or a device.
bool is_replaceable(const std::filesystem::path& path);
/// Removes the drafts that killed programs have left in a folder.
void remove_stale_drafts(const std::filesystem::path& folder);
/// Makes a folder and its parents, if need be, so that they survive a power cut. A folder that exists already keeps
/// its permissions.
void make_folder(const std::filesystem::path& folder, Readers readers = Readers::usual);

}  // namespace parlor
