#pragma once

#include "assets/tiled/properties.hpp"

namespace parlor::tiled {

struct TilePlace {
    int image = 0;
    Recti region{};
};

struct TileSetInfo {
    std::string path{};  ///< Empty if it is inside the map.
    std::int64_t first_id = 1;
    Vec2i offset{};
    std::optional<Vec2> object_pivot{};  ///< In fractions of an object's size.
    bool keeps_proportions = false;
    std::map<std::int64_t, TilePlace> pictures{};     ///< By their own ids.
    std::map<std::int64_t, Properties> properties{};  ///< Likewise, without those of their classes.
    Size tile_size{};
    std::optional<Size> isometric_grid{};  ///< On which its collision shapes are drawn.
};

/// Defines the tiles of one map, with the ids that its file gives them.
class TileSets {
public:
    /// With no cell size, each set's own counts.
    TileSets(LevelBuilder& builder, PropertyReader& properties, std::optional<Size> cell, TileLayout layout)
        : builder_(builder), properties_(properties), cell_(cell), layout_(layout) {}

    void read_map_sets(const std::string& file, const Field& map);
    /// The first id of an external set. One that the map does not name, but a template does, comes after all of its
    /// own.
    std::optional<std::int64_t> first_id_of(const std::string& file, const Field& reference);
    /// The same for a set that is open already.
    std::int64_t add(const std::string& file, const Field& set);

    TileLayout layout() const { return layout_; }

    /// For a picture that is in no set.
    std::int64_t reserve_id() { return end_++; }

    /// Whether the map's own sets have it.
    bool has(std::uint32_t id) const { return id < own_end_ && builder_.tiles().find(id) != nullptr; }
    /// The id must be defined.
    const TileSetInfo& set_of(TileId id) const { return std::prev(sets_.upper_bound(id))->second; }

private:
    /// Reads a set's settings, and where its pictures are.
    void read_set(const std::string& file, const Field& set, TileSetInfo& info);
    /// Leaves out the ids from `end`, which belong to the next set.
    void define_tiles(const std::string& file, const Field& set, TileSetInfo& info, std::int64_t end);
    void read_pictures(const std::string& file, const Field& set, const std::map<std::int64_t, Field>& tiles,
                       TileSetInfo& info);
    void define_blanks(const Field& entry, TileSetInfo& info, std::int64_t end);
    void describe_tile(const TileSetInfo& info, const Field& tile, Size picture, TileType& type);

    LevelBuilder& builder_;
    PropertyReader& properties_;
    std::optional<Size> cell_;
    TileLayout layout_;
    std::map<std::int64_t, TileSetInfo> sets_;  ///< By their first ids.
    std::int64_t end_ = 1;                      ///< Of all the ids so far.
    std::int64_t own_end_ = 1;
};

/// The image of a tile set, a tile or an image layer, if it has one that can be read.
std::optional<int> read_image(LevelBuilder& builder, const std::string& file, const Field& owner, bool repeats = false);
/// An id with its four flip bits.
Tile tile_of(std::uint32_t bits);
inline constexpr std::uint32_t id_bits = 0x0fffffff;

}  // namespace parlor::tiled
