#pragma once

#include "assets/levels/builder.hpp"

namespace parlor::tiled {

bool is_named_as_world(std::string_view path);
/// Whether a file is a world of Tiled, by its name or its "type".
bool is_world(std::string_view path, const detail::Field& root);
/// Makes a level of each map that the world lists or matches.
void import_world(detail::LevelBuilder& builder, const std::string& path, const detail::Field& root);

}  // namespace parlor::tiled
