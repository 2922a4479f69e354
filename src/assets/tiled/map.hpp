#pragma once

#include "assets/levels/builder.hpp"

/// Tiled's maps, tile sets and templates, in XML and in JSON.
namespace parlor::tiled {

struct MapFile {
    std::string path;
    detail::Field root;
};

struct ImportedMap {
    MapLevel level;
    detail::LevelSpace space;  ///< Between the editor's coordinates and the level's.
    int tile_set = 0;          ///< The builder's tile set that has its tiles.
};

/// Whether it is a map, a tile set or a template.
bool is_tiled(const detail::Field& root);
bool is_map(const detail::Field& root);
/// Reads maps together, so that they share what they can. Gives none if the builder has faults.
std::vector<ImportedMap> read_maps(detail::LevelBuilder& builder, std::span<const MapFile> files);
void import_file(detail::LevelBuilder& builder, const std::string& path, const detail::Field& root);

}  // namespace parlor::tiled
