#pragma once

#include <filesystem>
#include <string_view>

namespace parlor {

/// Why a name could not be that of one file in one folder on every system; empty if it could.
std::string_view fault_in_file_name(std::string_view name);
/// Throws that fault. `role` says what the name is for.
void check_file_name(std::string_view role, std::string_view name);

std::filesystem::path path_of(std::string_view utf8);

}  // namespace parlor
