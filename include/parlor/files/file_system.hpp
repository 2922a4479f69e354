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

/// Files to read, from any thread. A path is UTF-8 and counts from the root, with `/` or `\` between its parts.
/// It must have the file's own letter case on every platform, and cannot lead outside the root.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// Throws if there is no such file, or it holds more than `max_size` bytes.
    std::vector<std::uint8_t> read(std::string_view path, std::size_t max_size = default_max_file_size) const;
    /// As UTF-8 with "\n" for each line's end, though the file may have a byte order mark, CRLF or UTF-16.
    std::string read_text(std::string_view path, std::size_t max_size = default_max_file_size) const;
    /// Opens a file, to read it a piece at a time. The reader stays valid after the mount is gone.
    std::unique_ptr<FileReader> open(std::string_view path) const;
    bool exists(std::string_view path) const { return stamp(path) != 0; }
    /// A number that changes when the file does. It is 0 if there is no such file.
    std::uint64_t stamp(std::string_view path) const;
    /// The names in a folder, sorted by their bytes. Those of folders end with a slash.
    std::vector<std::string> list(std::string_view folder = "") const;
    /// The paths of all files under a folder, sorted. What is hidden, by a leading dot, is left out.
    std::vector<std::string> walk(std::string_view folder = "") const;

    /// How messages name the file.
    virtual std::string describe(std::string_view path) const { return std::string(path); }

private:
    // What a new kind supplies. These get paths as `clean_path` gives them.

    virtual std::uint64_t stamp_of(const std::string& path) const = 0;
    /// In any order. None if there is no such folder.
    virtual std::vector<std::string> names_in(const std::string& folder) const = 0;
    /// It is asked only for a file that has a stamp.
    virtual std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const = 0;
    /// Opens a file that has a stamp. The reader should own what it reads. By default it holds the whole file.
    virtual std::unique_ptr<FileReader> reader_of(const std::string& path) const;

    struct Match;
    Match match(const std::string& path) const;
    std::string locate(std::string_view path) const;
};

using SharedFiles = std::shared_ptr<const FileSystem>;

/// With single forward slashes, and no "." or "..". Throws if it is absolute, or leads outside its root.
std::string clean_path(std::string_view path);
/// What `reference` means when `file` holds it: "maps/a.tmx" and "../art/b.png" give "art/b.png".
std::string path_beside(std::string_view file, std::string_view reference);

struct MemoryFile {
    std::string_view path{};
    std::string_view content{};
};

/// Symbolic links are followed while they stay inside it. Throws if there is no such folder.
SharedFiles open_folder(const std::filesystem::path& folder);
/// A ZIP file, whatever it is named.
SharedFiles open_pack(const std::filesystem::path& file);
SharedFiles open_pack(std::vector<std::uint8_t> bytes, std::string_view name);
/// It copies them. Messages put `name` before their paths.
SharedFiles memory_files(std::span<const MemoryFile> files, std::string_view name = "");
SharedFiles memory_files(std::initializer_list<MemoryFile> files, std::string_view name = "");
/// The same without a copy, for content that lasts as long as the program. `parlor_embed` in CMake calls it.
SharedFiles embedded_files(std::span<const MemoryFile> files, std::string_view name = "");
/// Each file comes from the first mount that has it.
SharedFiles overlay(std::vector<SharedFiles> mounts);
/// Where a game's assets are by default. Beside the program: the folder `assets`, then `PROGRAM.pak`, then
/// `assets.pak`.
SharedFiles files_beside_program();

/// A ZIP file of all that `walk` finds. The same files give the same bytes. Throws if there are none, or over 2 GiB.
std::vector<std::uint8_t> make_pack(const FileSystem& files);

}  // namespace parlor
