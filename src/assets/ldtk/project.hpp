#pragma once

#include "assets/levels/builder.hpp"

/// LDtk's projects, from version 0.8 on.
namespace parlor::ldtk {

bool is_ldtk(const detail::Field& root);
void import_project(detail::LevelBuilder& builder, const std::string& path, const detail::Field& root);

}  // namespace parlor::ldtk
