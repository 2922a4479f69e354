#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/draw_guard.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/tiles/layer_options.hpp"
#include "parlor/tiles/tile_set.hpp"

namespace parlor {

class Renderer;

/// Rows of the screen, from the top. On an isometric layer a row is a diagonal, column + row. Where columns are
/// shifted, there are two to each row of cells.
struct TileRows {
    int first = 0;
    int count = 0;
};

/// Chooses a cell's picture. An empty sprite draws nothing.
using SpritePicker = FunctionRef<Sprite(TileId id, int column, int row)>;

/// A grid of tiles: a plain value. A cell is (column, row), and row 0 is at the top of the screen in both y
/// conventions. Empty regions take no memory.
class TileLayer : public detail::Guarded {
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
    /// Throws on a position that is not finite, a cell size that is not from 1 to `max_cell_size`, and the like.
    void set_options(TileLayerOptions options);

    Size size() const { return size_; }
    /// Those of its size; in an endless layer, grown to hold each that has had a tile.
    Recti cells() const { return cells_; }
    /// Whether the cell can hold a tile.
    bool contains(Vec2i cell) const;
    /// Empty outside the layer.
    Tile get(Vec2i cell) const;
    /// Throws outside the layer.
    void set(Vec2i cell, Tile tile);
    /// The same for the cells from `first` to the right, and much faster.
    void set_row(Vec2i first, std::span<const Tile> tiles);
    /// Clipped to the layer.
    void fill(Recti cells, Tile tile);
    /// Visits the cells that are not empty, row by row. The visitor may change the layer.
    void each(Recti cells, FunctionRef<void(Vec2i cell, Tile tile)> visit) const;
    void each(FunctionRef<void(Vec2i cell, Tile tile)> visit) const { each(cells_, visit); }
    /// Visits the cells that are not empty, in that order. The visitor may change the cells that it is given.
    /// In any order but `right_down`, it throws if the visitor puts a tile into an empty block of 32x32.
    void each(Recti cells, TileOrder order, FunctionRef<void(Vec2i cell, Tile tile)> visit) const;

    /// Drawn in this order.
    std::vector<TileDecal>& decals() { return decals_; }
    const std::vector<TileDecal>& decals() const { return decals_; }

    // Cells and the world. These also work for cells outside the layer.

    Rect bounds() const { return bounds(cells_); }
    Rect bounds(Recti cells) const;
    /// The box round it.
    Rect cell_rect(Vec2i cell) const;
    /// The cell that contains the point. Throws unless that is finite.
    Vec2i cell_at(Vec2 point) const;
    /// The world y of the lower edge of a row of the screen: where its tiles stand, for sorting them with entities.
    float row_foot(int row) const;

    // Drawing. Only visible cells are drawn, and the picture is upright in any space.

    /// `time`, in seconds, chooses animations' frames. Throws on an id that the set lacks.
    void draw(Renderer& r, const TileSet& tiles, double time = 0, const TileDrawOptions& options = {}) const;
    /// `reach` says how far the pictures stick out of their cells, so that none vanishes at the edge of the view.
    /// It leaves out the decals.
    void draw(Renderer& r, SpritePicker pick, const TileDrawOptions& options = {}, TileReach reach = {}) const;
    /// The cells that those two would look at.
    Recti visible_cells(const Renderer& r, const TileSet& tiles, const TileDrawOptions& options = {}) const;
    Recti visible_cells(const Renderer& r, const TileDrawOptions& options = {}, TileReach reach = {}) const;
    /// Drawing each of these in turn draws all that shows.
    TileRows visible_rows(const Renderer& r, const TileSet& tiles, const TileDrawOptions& options = {}) const;

private:
    static constexpr int block_bits = 5;
    static constexpr int block_side = 1 << block_bits;

    struct Block {
        Vec2i place{};          ///< In blocks.
        std::size_t start = 0;  ///< In `tiles_`.
    };

    /// The index of the first block that is not before `place`, going row by row.
    std::size_t block_from(Vec2i place) const;

    /// Sets cells that lie side by side in one block.
    void write(Vec2i first, std::span<const Tile> tiles);
    Recti room() const;

    Size size_;
    Recti cells_;
    TileLayerOptions options_;
    std::vector<Block> blocks_;  ///< Row by row.
    std::vector<Tile> tiles_;
    std::vector<TileDecal> decals_;
};

}  // namespace parlor
