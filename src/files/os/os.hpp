#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

/// The few calls that std::filesystem lacks. Each leaves the cause of a failure in `last_error()`.
namespace parlor::os {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Takes these modes of `fopen`: rb, r+b, wb, wbx and ab. Null on failure.
File open(const std::filesystem::path& path, const char* mode);
/// Opens as "wbx" does, but the new file is readable by its owner alone from its first moment.
File create_private_file(const std::filesystem::path& path);
/// Makes one folder that only its owner can enter.
std::error_code create_private_folder(const std::filesystem::path& path);
/// Takes away other users' access to an existing file or folder, if this user is allowed to. On Windows it does
/// nothing, because what lies in a user's profile is private by inheritance.
void make_private(const std::filesystem::path& path);
/// Hands the bytes straight to the system, which keeps them even if the program is killed. Safe in a signal handler.
bool write(std::FILE* file, std::string_view bytes);
/// Writes as `write` does, but at that offset. Use one or the other on a file, not both.
bool write_at(std::FILE* file, std::uint64_t offset, std::string_view bytes);
/// From the start, and beyond 2 GiB too.
bool seek(std::FILE* file, std::uint64_t offset);
/// Cuts a file that was opened with "ab" down to that size.
bool truncate(std::FILE* file, std::uint64_t size);
/// Waits until all that was written is on the disk.
bool sync(std::FILE* file);
/// The same for the names in a folder, where the system can.
void sync_folder(const std::filesystem::path& folder);
/// Renames a file over another, in one step. On Windows, the other may not be open. Safe in a signal handler.
std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to);
/// As `canonical`, which under MinGW knows neither links nor network shares.
std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error);
/// Whether the path names a pipe or a device, such as /dev/null or NUL.
bool is_device(const std::filesystem::path& path);
bool is_writable(const std::filesystem::path& path);
/// In UTF-8, sorted. None if the folder cannot be read.
std::vector<std::string> names_in(const std::filesystem::path& folder);
/// A number that changes when the file does; 0 unless it is an ordinary file.
std::uint64_t file_stamp(const std::filesystem::path& path);
/// The running program's own file. Throws if the system will not say.
std::filesystem::path program_file();
/// Where this user's programs keep their data. Throws if the user has no home.
std::filesystem::path user_data_folder();

/// Waits until no other FolderLock of the folder lives, in any process. The system frees a killed process's lock.
/// It holds nothing if the folder is missing, or on a disk that cannot lock.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    File file_;
};

/// Text in one of Windows' code pages, such as 1251, as UTF-8. Empty if the text is not valid there.
std::string from_code_page(std::string_view text, int code_page);

long process_id();
bool process_exists(long id);

std::error_code last_error();
/// A cause in plain words, the same in every locale for the common ones.
std::string describe(std::error_code error);

}  // namespace parlor::os
