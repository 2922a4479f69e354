#pragma once

#include <initializer_list>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/tiles/tile_set.hpp"

namespace parlor {

class Renderer;

struct TileLayerOptions {
    std::string name{};
    Size cell_size{16, 16};      ///< In world units.
    Vec2 position{};             ///< Of `bounds()`: the top-left corner, or with +y up the bottom-left.
    YAxis y_axis = YAxis::down;  ///< A map gives its layers its own.
    Color tint = Color::white;
    bool visible = true;
    bool collides = true;  ///< Otherwise it is scenery, which stops neither bodies nor light.
    bool stretch = false;  ///< Pictures are scaled to their cells. Otherwise a pixel is a world unit.
};

struct TileDrawOptions {
    Color tint = Color::white;
    Vec2 offset{};  ///< Moves the layer in the space drawn in.
    int first_row = 0;
    int row_count = std::numeric_limits<int>::max();
};

/// Chooses a cell's picture. An empty sprite draws nothing.
using SpritePicker = FunctionRef<Sprite(TileId id, int column, int row)>;

/// A grid of tiles: a plain value. A cell is (column, row), and row 0 is at the top of the screen in both y
/// conventions. Empty regions take no memory.
class TileLayer {
public:
    static constexpr int max_side = 1 << 22;
    static constexpr int max_cell_size = 1 << 14;
    /// Of cells kept in memory, which come in blocks of 32x32.
    static constexpr int max_cells = 1 << 27;

    /// All empty. Throws if a side is negative or over `max_side`.
    explicit TileLayer(Size size = {}, TileLayerOptions options = {});

    /// One letter a cell, from the top row down. A dot and a space are empty, unless the legend says otherwise.
    /// Throws on rows of unequal length, and on a letter that the legend lacks.
    static TileLayer from_ascii(std::initializer_list<std::string_view> rows, const TileLegend& legend,
                                const TileLayerOptions& options = {});
    static TileLayer from_ascii(const std::vector<std::string>& rows, const TileLegend& legend,
                                const TileLayerOptions& options = {});
    /// One row a line, as in a raw string literal or a file. Blanks round a row, and blank lines at either end, do
    /// not count.
    static TileLayer from_ascii(std::string_view text, const TileLegend& legend, const TileLayerOptions& options = {});

    const TileLayerOptions& options() const { return options_; }
    /// Throws on a position that is not finite, and on a cell size that is not from 1 to `max_cell_size`.
    void set_options(TileLayerOptions options);

    Size size() const { return size_; }
    bool contains(Vec2i cell) const { return cell.x >= 0 && cell.x < size_.w && cell.y >= 0 && cell.y < size_.h; }
    /// Empty outside the layer.
    Tile get(Vec2i cell) const;
    /// Throws outside the layer.
    void set(Vec2i cell, Tile tile);
    /// Clipped to the layer.
    void fill(Recti cells, Tile tile);
    /// Visits the cells that are not empty, row by row. The visitor may change the layer.
    void each(Recti cells, FunctionRef<void(Vec2i cell, Tile tile)> visit) const;
    void each(FunctionRef<void(Vec2i cell, Tile tile)> visit) const { each(Recti::of(size_), visit); }

    // Cells and the world. These also work for cells outside the layer.

    Rect bounds() const;
    Rect cell_rect(Vec2i cell) const;
    /// The cell whose rectangle contains the point. Throws unless that is finite.
    Vec2i cell_at(Vec2 point) const;
    /// The world y of a row's lower edge on the screen: where its tiles stand, for sorting them with entities.
    float row_foot(int row) const;

    // Drawing. Only visible cells are drawn, from the top row down, and the picture is upright in any space.

    /// `time`, in seconds, chooses animations' frames. Throws on an id that the set lacks.
    void draw(Renderer& r, const TileSet& tiles, double time = 0, const TileDrawOptions& options = {}) const;
    /// `reach` says how far the pictures stick out of their cells, so that none vanishes at the edge of the view.
    void draw(Renderer& r, SpritePicker pick, const TileDrawOptions& options = {}, TileReach reach = {}) const;
    /// The cells that those two would look at.
    Recti visible_cells(const Renderer& r, const TileSet& tiles, const TileDrawOptions& options = {}) const;
    Recti visible_cells(const Renderer& r, const TileDrawOptions& options = {}, TileReach reach = {}) const;

private:
    static constexpr int block_side = 32;

    struct Block {
        Vec2i place{};          ///< In blocks.
        std::size_t start = 0;  ///< In `tiles_`.
    };

    /// The index of the first block that is not before `place`, going row by row.
    std::size_t block_from(Vec2i place) const;

    Size size_;
    TileLayerOptions options_;
    std::vector<Block> blocks_;  ///< Row by row.
    std::vector<Tile> tiles_;
};

}  // namespace parlor
