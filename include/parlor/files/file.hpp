#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// The size in bytes, 1 GiB, above which reading a whole file throws by default.
inline constexpr std::size_t default_max_file_size = std::size_t{1} << 30;

/// Reads all of a file or a pipe. Throws if it cannot be read, or holds more than `max_size` bytes.
std::vector<std::uint8_t> read_file(const std::filesystem::path& path, std::size_t max_size = default_max_file_size);

/// An open file, for reading one that is too large to read whole. Use it from one thread at a time.
class FileReader {
public:
    virtual ~FileReader() = default;

    /// Returns the file's size in bytes.
    virtual std::uint64_t size() const = 0;
    /// Fills `bytes` from that offset, and returns how many it read, which is fewer only at the end of the file. Throws
    /// if the file cannot be read.
    virtual std::size_t read(std::uint64_t offset, std::span<std::uint8_t> bytes) = 0;
};

/// Opens a file anywhere on the disk, to read it in pieces. Throws if it cannot be opened.
std::unique_ptr<FileReader> open_file(const std::filesystem::path& path);

/// Creates or replaces a file atomically: if this throws, or the power fails, the old file is intact. A symbolic link
/// is followed and kept. A pipe or a device, such as /dev/stdout, is simply written to.
void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes);
/// Creates or replaces a file with a text, atomically: if this throws, or the power fails, the old file is intact.
void write_file(const std::filesystem::path& path, std::string_view text);

/// Returns a path as UTF-8, for messages.
std::string to_utf8(const std::filesystem::path& path);

}  // namespace parlor
