#pragma once

#include "assets/tiled/properties.hpp"
#include "assets/tiled/stale_tiles.hpp"

namespace parlor::tiled {

struct TilePlace {
    int image = 0;
    Recti region{};
};

struct TileSetInfo {
    std::string path{};  ///< Of the file that it is in.
    bool is_external = true;
    std::int64_t first_id = 1;
    Vec2i offset{};
    std::optional<Vec2> object_pivot{};  ///< In fractions of an object's size.
    bool keeps_proportions = false;
    std::map<std::int64_t, TilePlace> pictures{};     ///< By their own ids.
    std::map<std::int64_t, Properties> properties{};  ///< Likewise, without those of their classes.
    Size tile_size{1, 1};
    std::optional<Size> isometric_grid{};  ///< On which its collision shapes are drawn.
    StaleTiles stale{};
    std::map<std::int64_t, Field>
        without_files{};  ///< The tiles of a collection whose images are missing, by their own ids.
};

/// Defines the tiles of a map, with the ids that its file gives them. Maps with the same tile sets can share one.
class TileSets {
public:
    /// With no cell size, each set's own counts. The tiles go into the builder's tile set `index`.
    TileSets(LevelBuilder& builder, PropertyReader& properties, std::optional<Size> cell, TileLayout layout, int index)
        : builder_(builder), properties_(properties), cell_(cell), layout_(layout), index_(index) {}

    void read_map_sets(const std::string& file, const Field& map);
    /// The first id of an external set. One that the map does not name, but a template does, comes after all of its
    /// own.
    std::optional<std::int64_t> first_id_of(const std::string& file, const Field& reference);
    /// The same for a set that is open already.
    std::int64_t add(const std::string& file, const Field& set);

    TileLayout layout() const { return layout_; }

    int index() const { return index_; }
    const TileSet& tiles() const { return builder_.tiles(index_); }

    /// Defines a tile for a whole image that is in no set.
    TileId add_picture(const Field& where, int image);

    /// Whether the map's own sets have it.
    bool has(std::uint32_t id) const { return id < own_end_ && tiles().find(id) != nullptr; }
    /// The set that has an id, or once had it. An id before every set gets a set with no tiles.
    TileSetInfo& set_of(std::int64_t id);
    /// As `set_of`, among the map's own sets.
    TileSetInfo& own_set_of(std::int64_t id) { return set_of(std::min(id, own_end_ - 1)); }
    /// Notes that a cell or an object uses an id that `set` lacks. If only the tile's image file is missing, that is a
    /// fault.
    void note_use(TileSetInfo& set, std::int64_t id, FunctionRef<std::string()> describe);
    /// Gives one warning for each set that has changed since the files were saved.
    void warn_of_stale() const;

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
    int index_;
    TileSetInfo no_set_;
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
