#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/collision/tile_source.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/core/shared_data.hpp"
#include "parlor/fx/animation_clip.hpp"
#include "parlor/tiles/properties.hpp"
#include "parlor/tiles/tile.hpp"

namespace parlor {

/// The height of a tile's top at its two sides, from 0 at the bottom of the cell to 1 at its top.
struct TileSlope {
    float left = 1;
    float right = 1;

    friend constexpr bool operator==(TileSlope, TileSlope) = default;
};

/// How a kind of tile looks and behaves. With no picture, it is invisible.
struct TileType {
    Sprite sprite{};  ///< The picture. Its bottom-left corner goes on the cell's, so a tall picture stands in its cell.
    AnimationClip animation{};  ///< An animation, which is used instead of `sprite`.
    /// Pictures that are chosen by the tile's neighbours, instead of `sprite` or `animation`: 16 that `mask4` indexes,
    /// or 47 that `blob_index` indexes.
    std::vector<Sprite> autotile{};
    int terrain = 0;  ///< An autotile joins tiles with its own id, and tiles with the same terrain unless that is 0.
    Vec2i offset{};   ///< Moves the picture right and down the screen.
    Solidity solidity = Solidity::open;
    TileSlope slope{};  ///< The collision shape, which is the whole cell by default.
    /// Collision rectangles, which are used instead of `slope`. They are measured in cells, right and down from the
    /// cell's top-left corner, and may reach 16 cells out.
    std::vector<Rect> boxes{};
    std::uint32_t flags = 0;  ///< `tile_flag` bits.
    /// Whether the tile casts shadows. By default it does if it is solid and fills its cell.
    std::optional<bool> stops_light{};
    Properties properties{};
    std::vector<std::string> tags{};  ///< The tile's names in an editor: its class, or its enum values.
    Vec2 size{};  ///< The size at which the picture is drawn in a cell. The default is its own size.
    /// Where the picture lies, in the units of `boxes`. Flips mirror the boxes within this area, which is the cell by
    /// default.
    Rect picture_area{};
    /// Collision polygons, which are used together with any `boxes`, and in the same units. Each is a
    /// `CollisionShape::polygon`.
    std::vector<CollisionShape> polygons{};

    /// Returns whether the collision shape is made of boxes and polygons, and not given by `slope`.
    bool has_parts() const { return !boxes.empty() || !polygons.empty(); }
};

/// How many cells a picture may stick out of its own cell, in each direction on the screen.
struct TileReach {
    int left = 0;
    int up = 0;
    int right = 0;
    int down = 0;
};

/// The kinds of tile, by id. It is a plain value, whose copies share their data until one changes.
class TileSet : public detail::Guarded {
public:
    /// An id with its type, for making a tile set from a list.
    struct Entry {
        TileId id = 0;
        TileType type{};
    };

    TileSet() = default;
    TileSet(std::initializer_list<Entry> entries);
    /// Cuts a sprite sheet into open tiles, row by row, with ids from 1. The lengths are in pixels. Throws unless at
    /// least one tile fits.
    static TileSet from_sheet(const Sprite& sheet, Size tile_size, int margin = 0, int spacing = 0);

    /// Defines an id, or replaces its type. Throws on id 0, and on an invalid collision shape or autotile.
    void set(TileId id, TileType type);
    /// Returns an id's type, or null if the id is not defined. A type stays at its address when others are set.
    const TileType* find(TileId id) const;
    /// Returns an id's type. Throws if the id is not defined.
    const TileType& get(TileId id) const;
    /// Returns the ids that have this tag, in rising order.
    std::vector<TileId> tagged(std::string_view tag) const;

private:
    friend class TileLayer;
    friend class TileMap;

    /// How far pictures can stick out of cells of this size. Stretched ones do so only by their offsets.
    TileReach picture_reach(Size cell_size, bool stretched) const;
    /// How many cells any box sticks out by.
    int box_reach() const;

    struct Content;
    detail::SharedData<Content> content_;  ///< Null while it is empty.
};

}  // namespace parlor
