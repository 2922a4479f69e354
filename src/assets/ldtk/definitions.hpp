#pragma once

#include <array>

#include "assets/levels/builder.hpp"

namespace parlor::ldtk {

using detail::Field;
using detail::LevelBuilder;

struct Sheet {
    int image = 0;
    int grid = 16;
    int padding = 0;
    int spacing = 0;
    Size tiles{};
    std::int64_t first_id = 0;

    /// The tile whose top-left corner is the field's [x, y]. Throws if there is none.
    TileId id_at(const Field& source) const;
};

/// What a layer's instances have in common.
struct LayerDefinition {
    Vec2 tile_pivot{};
    Vec2 parallax{};
    bool parallax_scales = false;
    std::map<std::uint32_t, TileId> values{};  ///< Of an IntGrid.
};

/// A project's tile sets and layers. Each gets its tiles, and reads its image, when it is first used.
class Definitions {
public:
    Definitions(LevelBuilder& builder, std::string path, const Field& definitions);

    /// Null if it has no image that can be read, as LDtk's own icons have not.
    const Sheet* sheet(const Field& uid);
    const LayerDefinition& layer(const Field& uid);
    /// A new tile that shows part of an image.
    TileId add_picture(const Field& where, int image, Recti region);
    /// The same for a rectangle of a tile set, which an entity or a field names. Empty if it cannot be shown.
    Tile picture(const Field& rectangle);
    /// Of tile sets that no level uses, and whose images are missing.
    void warn_of_unused();

private:
    std::optional<Sheet> read_sheet(const Field& set);
    void read_values(const Field& layer, LayerDefinition& definition);

    LevelBuilder& builder_;
    std::string path_;
    std::map<int, Field> set_fields_;
    std::map<int, Field> layer_fields_;
    std::map<int, std::optional<Sheet>> sheets_;
    std::map<int, LayerDefinition> layers_;
    std::map<std::array<int, 5>, TileId> pictures_;
    std::int64_t next_id_ = 1;
};

/// A list of two numbers.
Vec2 pair_of(const Field& list);

}  // namespace parlor::ldtk
