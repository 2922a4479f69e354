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

inline constexpr std::size_t default_max_file_size = std::size_t{1} << 30;

/// All of a file or a pipe. Throws if it cannot be read, or holds more than `max_size` bytes.
std::vector<std::uint8_t> read_file(const std::filesystem::path& path, std::size_t max_size = default_max_file_size);

/// An open file, for what is too long to read whole. One thread at a time can use it.
class FileReader {
public:
    virtual ~FileReader() = default;

    virtual std::uint64_t size() const = 0;
    /// Fills `bytes` from that offset, and returns how many: fewer only at the end. Throws if it cannot be read.
    virtual std::size_t read(std::uint64_t offset, std::span<std::uint8_t> bytes) = 0;
};

std::unique_ptr<FileReader> open_file(const std::filesystem::path& path);

/// Makes or replaces a file in one step: if this throws, or the power fails, the old file is still whole.
/// A symbolic link is followed and kept. A pipe or a device, such as /dev/stdout, is simply written to.
void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes);
void write_file(const std::filesystem::path& path, std::string_view text);

/// The path as UTF-8, for messages.
std::string to_utf8(const std::filesystem::path& path);

}  // namespace parlor
