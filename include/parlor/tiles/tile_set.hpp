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

/// The height of a tile's top at its two sides, from 0 at the foot of the cell to 1 at its top.
struct TileSlope {
    float left = 1;
    float right = 1;

    friend constexpr bool operator==(TileSlope, TileSlope) = default;
};

/// How a kind of tile looks and acts. With no picture it is invisible.
struct TileType {
    Sprite sprite{};            ///< Its bottom-left corner goes on the cell's, so a tall one stands in its cell.
    AnimationClip animation{};  ///< In place of `sprite`.
    /// In place of both: 16 sprites to choose from by `mask4`, or 47 to choose from by `blob_index`.
    std::vector<Sprite> autotile{};
    int terrain = 0;  ///< Autotiles join their own id, and all with the same terrain unless that is 0.
    Vec2i offset{};   ///< Moves the picture right and down the screen.
    Solidity solidity = Solidity::open;
    TileSlope slope{};  ///< Its shape: the whole cell, by default.
    /// In place of `slope`: in cells, right and down from the cell's top-left corner. They may reach 16 cells out.
    std::vector<Rect> boxes{};
    std::uint32_t flags = 0;            ///< `tile_flag` bits.
    std::optional<bool> stops_light{};  ///< By default, if it is solid and fills its cell.
    Properties properties{};
    std::vector<std::string> tags{};  ///< What an editor calls it: its class, or its enum values.
    Vec2 size{};                      ///< That its picture is drawn at in a cell; by default its own.
    /// Where its picture is, in the units of `boxes`. Flips mirror them within this; by default, within the cell.
    Rect picture_area{};
    /// Further parts of a shape that is made of `boxes`, or all its parts. Each is a `CollisionShape::polygon`, in the
    /// units of `boxes`.
    std::vector<CollisionShape> polygons{};

    /// Whether its shape is made of boxes and polygons, and not given by `slope`.
    bool has_parts() const { return !boxes.empty() || !polygons.empty(); }
};

/// How many cells beyond its own something may reach, on the screen.
struct TileReach {
    int left = 0;
    int up = 0;
    int right = 0;
    int down = 0;
};

/// The kinds of tile, by id: a plain value, whose copies share their data until one changes.
class TileSet : public detail::Guarded {
public:
    struct Entry {
        TileId id = 0;
        TileType type{};
    };

    TileSet() = default;
    TileSet(std::initializer_list<Entry> entries);
    /// Cuts a sheet into open tiles, row by row, with ids from 1. Throws unless at least one fits.
    static TileSet from_sheet(const Sprite& sheet, Size tile_size, int margin = 0, int spacing = 0);

    /// Defines an id, or replaces what it was. Throws on id 0, and on a shape or an autotile that makes no sense.
    void set(TileId id, TileType type);
    /// Null if the id is not defined. A type stays at its address when others are set.
    const TileType* find(TileId id) const;
    /// Throws if the id is not defined.
    const TileType& get(TileId id) const;
    /// The ids that have this tag, in rising order.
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
