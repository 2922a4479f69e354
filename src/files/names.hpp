#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace parlor {

/// Why a name could not be that of one file in one folder on every system; empty if it could.
std::string_view fault_in_file_name(std::string_view name);
/// Throws that fault. `role` says what the name is for.
void check_file_name(std::string_view role, std::string_view name);

std::filesystem::path path_of(std::string_view utf8);

/// `read_file`, with errors that start with `name`.
std::vector<std::uint8_t> read_file_as(std::string_view name, const std::filesystem::path& path, std::size_t max_size);
[[noreturn]] void refuse_size(std::string_view name, std::size_t max_size);

}  // namespace parlor
