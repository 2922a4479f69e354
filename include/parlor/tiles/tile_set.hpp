#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/collision/tile_source.hpp"
#include "parlor/fx/animation_clip.hpp"
#include "parlor/tiles/tile.hpp"

namespace parlor {

/// The height of a tile's top at its two sides, from 0 at the foot of the cell to 1 at its top.
struct TileSlope {
    float left = 1;
    float right = 1;

    friend constexpr bool operator==(TileSlope, TileSlope) = default;
};

/// A game's own fact about a kind of tile.
struct TileProperty {
    std::string name{};
    std::string value{};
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
    std::vector<TileProperty> properties{};

    std::optional<std::string_view> property(std::string_view name) const;
};

/// How many cells beyond its own something may reach, on the screen.
struct TileReach {
    int left = 0;
    int up = 0;
    int right = 0;
    int down = 0;
};

/// The kinds of tile, by id: a plain value.
class TileSet {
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
    /// Null if the id is not defined. Good until the next `set`.
    const TileType* find(TileId id) const {
        return id < places_.size() && places_[id] != 0 ? &types_[places_[id] - 1] : nullptr;
    }
    /// Throws if the id is not defined.
    const TileType& get(TileId id) const;

    /// How far pictures can stick out of cells of this size. Stretched ones do so only by their offsets.
    TileReach picture_reach(Size cell_size, bool stretched) const;
    /// How many cells any box sticks out by.
    int box_reach() const { return box_reach_; }

private:
    std::vector<std::uint32_t> places_;  ///< By id: one more than the index into `types_`, or 0.
    std::vector<TileType> types_;
    Size largest_picture_{};
    Vec2i least_offset_{};
    Vec2i greatest_offset_{};
    int box_reach_ = 0;
};

}  // namespace parlor
