#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/files/file.hpp"

namespace parlor {

/// A virtual tree of read-only files, which any thread can use. A path is UTF-8 and relative to the root, with `/` or
/// `\` between its parts. It is case-sensitive on every platform, and cannot lead outside the root.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// Returns a file's bytes. Throws if there is no such file, or it holds more than `max_size` bytes.
    std::vector<std::uint8_t> read(std::string_view path, std::size_t max_size = default_max_file_size) const;
    /// Returns a file as UTF-8 with "\n" line ends. The file itself may have a byte order mark, CRLF or UTF-16. Throws
    /// as `read` does.
    std::string read_text(std::string_view path, std::size_t max_size = default_max_file_size) const;
    /// Opens a file, to read it a piece at a time. The reader stays valid after the mount is gone.
    std::unique_ptr<FileReader> open(std::string_view path) const;
    bool exists(std::string_view path) const { return stamp(path) != 0; }
    /// Returns a number that changes when the file does, or 0 if there is no such file.
    std::uint64_t stamp(std::string_view path) const;
    /// Returns the names in a folder, sorted by their bytes. The names of folders end with a slash.
    std::vector<std::string> list(std::string_view folder = "") const;
    /// Returns the sorted paths of all the files under a folder, recursively. Those that a leading dot hides are left
    /// out.
    std::vector<std::string> walk(std::string_view folder = "") const;

    /// Returns the name by which error messages refer to a file.
    virtual std::string describe(std::string_view path) const { return std::string(path); }

private:
    // A derived class overrides these. They receive paths as `clean_path` returns them.

    /// Override it to return a number that changes when the file does, or 0 if there is no such file.
    virtual std::uint64_t stamp_of(const std::string& path) const = 0;
    /// Override it to return the names in a folder, in any order, or none if there is no such folder.
    virtual std::vector<std::string> names_in(const std::string& folder) const = 0;
    /// Override it to return a file's bytes. It is called only for a file that has a stamp.
    virtual std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const = 0;
    /// Override it to open a file that has a stamp, with a reader that owns what it reads. The default reader holds the
    /// whole file in memory.
    virtual std::unique_ptr<FileReader> reader_of(const std::string& path) const;

    struct Match;
    Match match(const std::string& path) const;
    std::string locate(std::string_view path) const;
};

/// A shared pointer to a file system, as the mount functions return it and `Config::files` takes it.
using SharedFiles = std::shared_ptr<const FileSystem>;

/// Returns a path with single forward slashes, and no "." or "..". Throws if it is absolute, or leads outside its root.
std::string clean_path(std::string_view path);
/// Resolves a relative path that a file contains. For example, "maps/a.tmx" and "../art/b.png" give "art/b.png".
std::string path_beside(std::string_view file, std::string_view reference);

/// The path and the content of one file, for `memory_files` and `embedded_files`.
struct MemoryFile {
    std::string_view path{};
    std::string_view content{};
};

/// Mounts a folder. Symbolic links are followed as long as they stay inside it. Throws if there is no such folder.
SharedFiles open_folder(const std::filesystem::path& folder);
/// Mounts a ZIP file, whatever its extension is.
SharedFiles open_pack(const std::filesystem::path& file);
/// Mounts a ZIP file that is in memory. Error messages call it `name`.
SharedFiles open_pack(std::vector<std::uint8_t> bytes, std::string_view name);
/// Mounts copies of the given files. Error messages put `name` before their paths.
SharedFiles memory_files(std::span<const MemoryFile> files, std::string_view name = "");
/// Mounts copies of a braced list of files, such as `{{"a.txt", "text"}}`. Error messages put `name` before their
/// paths.
SharedFiles memory_files(std::initializer_list<MemoryFile> files, std::string_view name = "");
/// Mounts files without copying them, so their content must last as long as the program. The code that CMake's
/// `parlor_embed` writes calls it.
SharedFiles embedded_files(std::span<const MemoryFile> files, std::string_view name = "");
/// Combines several mounts. Each file comes from the first mount that has it.
SharedFiles overlay(std::vector<SharedFiles> mounts);
/// Mounts the default places for a game's assets, which are beside the program: the folder `assets`, then
/// `PROGRAM.pak`, and then `assets.pak`.
SharedFiles files_beside_program();

/// Returns a ZIP file of everything that `walk` finds. The same files give the same bytes. Throws if there are no
/// files, or over 2 GiB of them.
std::vector<std::uint8_t> make_pack(const FileSystem& files);

}  // namespace parlor
