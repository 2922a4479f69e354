#pragma once

#include "assets/ldtk/definitions.hpp"

namespace parlor::ldtk {

/// `project` is its project's path, even if the level has a file of its own.
MapLevel read_level(LevelBuilder& builder, Definitions& definitions, const std::string& project, const Field& level);

}  // namespace parlor::ldtk
