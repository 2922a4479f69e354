#pragma once

#include <span>

#include "parlor/assets/level.hpp"

namespace parlor::detail {

/// By its name, "World/Name", id or file's name; with none, the first. Throws, naming `file`, if there is none such.
std::size_t find_level(std::span<const MapLevel> levels, std::string_view name, std::string_view file);

}  // namespace parlor::detail
