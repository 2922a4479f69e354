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

/// A range of rows on the screen, from the top. On an isometric layer, a row is a diagonal: column + row. Where columns
/// are shifted, each row of cells makes two rows on the screen.
struct TileRows {
    int first = 0;
    int count = 0;
};

/// A function that chooses a cell's picture. An empty sprite draws nothing.
using SpritePicker = FunctionRef<Sprite(TileId id, int column, int row)>;

/// A grid of tiles, as a plain value. A cell is (column, row), and row 0 is at the top of the screen in both y
/// conventions. Empty regions take no memory.
class TileLayer : public detail::Guarded {
public:
    /// The most cells along one side of a layer.
    static constexpr int max_side = 1 << 22;
    /// The largest side of a cell, in world units.
    static constexpr int max_cell_size = 1 << 14;
    /// The most cells that a layer can store. They are allocated in blocks of 32x32.
    static constexpr int max_cells = 1 << 27;

    /// Makes a layer of empty cells. Throws if a side is negative or over `max_side`.
    explicit TileLayer(Size size = {}, TileLayerOptions options = {});

    /// Makes a layer from rows of text, from the top down, with one character for each cell. A dot and a space are
    /// empty, unless the legend says otherwise. Throws if the rows differ in length, or the legend lacks a character.
    static TileLayer from_ascii(std::initializer_list<std::string_view> rows, const TileLegend& legend,
                                const TileLayerOptions& options = {});
    /// Makes a layer from a vector of rows, with one character for each cell. Throws if the rows differ in length, or
    /// the legend lacks a character.
    static TileLayer from_ascii(const std::vector<std::string>& rows, const TileLegend& legend,
                                const TileLayerOptions& options = {});
    /// Makes a layer from text with one row on each line, as in a raw string literal or a file. Spaces around a row,
    /// and blank lines at either end, are ignored.
    static TileLayer from_ascii(std::string_view text, const TileLegend& legend, const TileLayerOptions& options = {});

    const TileLayerOptions& options() const { return options_; }
    /// Replaces the layer's options. Throws if one is invalid, such as a position that is not finite or a cell size
    /// that is not from 1 to `max_cell_size`.
    void set_options(TileLayerOptions options);

    /// Returns the number of columns and rows that the layer was made with.
    Size size() const { return size_; }
    /// Returns the range of the layer's cells. In an endless layer, it grows to include each cell that has had a tile.
    Recti cells() const { return cells_; }
    /// Returns whether the cell can hold a tile.
    bool contains(Vec2i cell) const;
    /// Returns a cell's tile, or an empty tile if the cell is outside the layer.
    Tile get(Vec2i cell) const;
    /// Sets a cell's tile. Throws if the cell is outside the layer.
    void set(Vec2i cell, Tile tile);
    /// Sets the cells from `first` to the right, much faster than `set` would. Throws if they are outside the layer.
    void set_row(Vec2i first, std::span<const Tile> tiles);
    /// Sets a rectangle of cells to one tile. The rectangle is clipped to the layer.
    void fill(Recti cells, Tile tile);
    /// Iterates over the cells of a rectangle that are not empty, row by row. `visit` may change the layer.
    void each(Recti cells, FunctionRef<void(Vec2i cell, Tile tile)> visit) const;
    /// Iterates over all the cells that are not empty, row by row. `visit` may change the layer.
    void each(FunctionRef<void(Vec2i cell, Tile tile)> visit) const { each(cells_, visit); }
    /// Iterates over the cells of a rectangle that are not empty, in that order. `visit` may change the cells that it
    /// receives. In any order but `right_down`, this throws if `visit` puts a tile into an empty block of 32x32.
    void each(Recti cells, TileOrder order, FunctionRef<void(Vec2i cell, Tile tile)> visit) const;

    /// Returns the layer's decals, in the order in which they are drawn, to read or change.
    std::vector<TileDecal>& decals() { return decals_; }
    /// Returns the layer's decals, in the order in which they are drawn.
    const std::vector<TileDecal>& decals() const { return decals_; }

    // Cells and the world. These also work for cells outside the layer.

    /// Returns the bounding box (AABB) of all the layer's cells, in the world.
    Rect bounds() const { return bounds(cells_); }
    /// Returns the bounding box (AABB) of a range of cells, in the world.
    Rect bounds(Recti cells) const;
    /// Returns a cell's bounding box (AABB) in the world, even for a cell outside the layer.
    Rect cell_rect(Vec2i cell) const;
    /// Returns the cell that contains a world point, which may be outside the layer. Throws unless the point is finite.
    Vec2i cell_at(Vec2 point) const;
    /// Returns the world y of the lower edge of a row on the screen. That is where its tiles stand, for y-sorting them
    /// with entities.
    float row_foot(int row) const;

    // Drawing. Only visible cells are drawn, and the picture is upright in any space.

    /// Draws the visible cells and the decals. `time`, in seconds, chooses the frames of animations. Throws on an id
    /// that the tile set lacks.
    void draw(Renderer& r, const TileSet& tiles, double time = 0, const TileDrawOptions& options = {}) const;
    /// Draws the visible cells with the sprites that `pick` returns, and leaves out the decals. `reach` says how far
    /// those sprites stick out of their cells, so that none vanishes at the edge of the view.
    void draw(Renderer& r, SpritePicker pick, const TileDrawOptions& options = {}, TileReach reach = {}) const;
    /// Returns the cells that drawing with that tile set would visit.
    Recti visible_cells(const Renderer& r, const TileSet& tiles, const TileDrawOptions& options = {}) const;
    /// Returns the cells that drawing with a SpritePicker and that reach would visit.
    Recti visible_cells(const Renderer& r, const TileDrawOptions& options = {}, TileReach reach = {}) const;
    /// Returns the visible rows. Drawing each in turn, with `TileDrawOptions::row`, draws everything that is visible.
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
