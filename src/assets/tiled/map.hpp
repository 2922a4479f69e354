#pragma once

#include "assets/levels/builder.hpp"

/// Tiled's maps, tile sets and templates, in XML and in JSON.
namespace parlor::tiled {

bool is_tiled(const detail::Field& root);
void import_file(detail::LevelBuilder& builder, const std::string& path, const detail::Field& root);

}  // namespace parlor::tiled
