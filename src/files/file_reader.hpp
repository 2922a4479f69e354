#pragma once

#include "parlor/files/file.hpp"

namespace parlor {

/// `open_file`, with errors that start with `name`.
std::unique_ptr<FileReader> open_file_as(std::string_view name, const std::filesystem::path& path);
std::unique_ptr<FileReader> open_bytes(std::vector<std::uint8_t> bytes);
/// The bytes must outlive it.
std::unique_ptr<FileReader> open_view(std::span<const std::uint8_t> bytes);

}  // namespace parlor
