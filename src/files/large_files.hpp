// Reading a file whole without spending memory on one that is sure to be refused.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor {

/// A file above this size is looked into before it is read whole.
inline constexpr std::size_t large_file_size = std::size_t{16} << 20;

/// Reads as `files.read` does. A large file is first given to `check`, which throws if a limit is passed.
std::vector<std::uint8_t> read_checked(const FileSystem& files, std::string_view path, std::size_t max_size,
                                       FunctionRef<void(std::unique_ptr<FileReader>)> check);

/// The file's first bytes: enough for any header, with the metadata that may come before it.
std::vector<std::uint8_t> start_of(FileReader& file);

/// Throws an Error in place of std::bad_alloc, which names no file.
[[noreturn]] void refuse_memory(std::string_view name);

}  // namespace parlor
