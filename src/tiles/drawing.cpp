// Drawing a tile layer: what is in view, and in which order.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "gfx/recording/blit_batch.hpp"
#include "parlor/tiles/autotile.hpp"
#include "tiles/layers.hpp"
#include "tiles/pictures.hpp"

namespace parlor {

using namespace detail;

namespace {

using CellVisitor = FunctionRef<void(Vec2i cell, Tile tile)>;

/// An isometric view with more is visited row by row, which skips empty regions. Its tiles are too small to tell.
constexpr std::int64_t most_diagonal_cells = 1 << 24;

/// Where a layer is drawn, and what shows of it.
struct LayerView {
    LayerView(const Renderer& r, const TileLayer& layer, const TileDrawOptions& options, TileReach reach) {
        const TileLayerOptions& style = layer.options();
        const CellGrid grid(layer);
        transform.position = style.position + options.offset;
        if (const TileParallax& parallax = style.parallax; options.parallax) {
            const Vec2 origin = grid.flipped(Point::of(parallax.origin), r.y_axis()).to_vec2();
            const Vec2 away = parallax.factor == Vec2{1, 1} ? Vec2{} : r.view_center() - transform.position - origin;
            transform.position += Vec2{away.x * (1 - parallax.factor.x), away.y * (1 - parallax.factor.y)};
            transform.position += origin * (1 - parallax.scale);
            transform.scale = parallax.scale;
        }
        const Rect visible = r.visible_rect();
        shows = style.visible && !visible.empty() && std::isfinite(transform.position.x + transform.position.y);
        if (!shows) return;

        if (style.grid.layout == TileLayout::hexagonal) {
            const int turning = std::max(reach.up, reach.right) / 2 + 1;
            reach = {reach.left + turning, reach.up + turning, reach.right + turning, reach.down + turning};
        }
        PageBox area = relative_box(visible, transform.position);
        area = {area.low * (1.0 / transform.scale.x), area.high * (1.0 / transform.scale.x)};
        // Snapping moves the layer by half a pixel at most, which brings no other cell over a pixel's centre.
        cells = cells_under(layer, r.y_axis(), area, reach, Touching::does_not_count);
        page = grid.flipped(area, r.y_axis());
        feet = reaching(page, style.cell_size, reach);
        rows.first = grid.row_under(feet.low.y);
        rows.count = grid.row_under(feet.high.y + grid.cell_size().y) - rows.first + 1;
    }

    bool shows = false;
    Transform transform;
    PageBox page;
    PageBox feet;  ///< The cells that meet this may reach into view.
    Recti cells;
    TileRows rows;
};

/// From the top of the screen, and each from the left.
void each_diagonal(const TileLayer& layer, const CellGrid& grid, const LayerView& view, TileRows rows,
                   CellVisitor visit) {
    const Recti cells = view.cells;
    const double width = grid.cell_size().x;
    const int last_row = std::min(rows.first + rows.count - 1, cells.x + cells.w + cells.y + cells.h - 2);
    for (int row = std::max(rows.first, cells.x + cells.y); row <= last_row; ++row) {
        const double start = grid.corner({0, row}).x;
        const int first = std::max(
            {cells.x, row - (cells.y + cells.h - 1), limited_cell(std::floor((view.feet.low.x - start) / width))});
        const int last = std::min(
            {cells.x + cells.w - 1, row - cells.y, limited_cell(std::floor((view.feet.high.x - start) / width))});
        for (int x = first; x <= last; ++x) {
            if (const Tile tile = layer.get({x, row - x}); !tile.empty()) visit({x, row - x}, tile);
        }
    }
}

/// In each row, the columns that are shifted down come last.
void each_half_row(const TileLayer& layer, const CellGrid& grid, Recti cells, std::optional<int> only,
                   CellVisitor visit) {
    std::optional<int> finished;
    layer.each(cells, [&](Vec2i first, Tile) {
        if (std::exchange(finished, first.y) == first.y) return;
        for (const int row : {2 * first.y, 2 * first.y + 1}) {
            if (only.value_or(row) != row) continue;
            layer.each({cells.x, first.y, cells.w, 1}, [&](Vec2i cell, Tile tile) {
                if (grid.row_of(cell) == row) visit(cell, tile);
            });
        }
    });
}

void each_in_view(const TileLayer& layer, const CellGrid& grid, const LayerView& view, std::optional<int> row,
                  CellVisitor visit) {
    const TileLayout layout = layer.options().grid.layout;
    Recti cells = view.cells;
    if (cells.empty() || (row && *row != limited_cell(*row))) return;
    if (layout == TileLayout::isometric && (row || std::int64_t{cells.w} * cells.h <= most_diagonal_cells)) {
        return each_diagonal(layer, grid, view, row ? TileRows{*row, 1} : view.rows, visit);
    }
    if (row) cells = cells.intersection({cells.x, grid.shifts_columns() ? *row >> 1 : *row, cells.w, 1});
    if (grid.shifts_columns()) return each_half_row(layer, grid, cells, row, visit);
    layer.each(cells, layout == TileLayout::orthogonal ? layer.options().order : TileOrder::right_down, visit);
}

void paint_within(Renderer& r, const TileLayer& layer, const LayerView& view, Color tint,
                  FunctionRef<void(const PagePainter&)> body) {
    if (!view.shows) return;
    // Inside the transform every edge is a whole number, and so exactly its neighbour's: there can be no seam.
    const auto paint = [&] {
        r.with_hard_edges([&] {
            r.with_transform(view.transform, [&] { body(PagePainter(r, layer, layer.options().tint * tint)); });
        });
    };
    layer.options().blend == Blend::alpha ? paint() : r.with_blend(layer.options().blend, paint);
}

Sprite autotiled(const TileLayer& layer, const TileSet& tiles, Vec2i cell, TileId id, const TileType& type) {
    const auto joins = [&](Vec2i neighbor) {
        if (!layer.contains(neighbor)) return true;
        const TileId other_id = layer.get(neighbor).id();
        const TileType* other = tiles.find(other_id);
        return other_id == id || (type.terrain != 0 && other != nullptr && other->terrain == type.terrain);
    };
    const bool has_corners = type.autotile.size() == autotile::blob_count;
    return type
        .autotile[has_corners ? autotile::blob_index(autotile::mask8(cell, joins)) : autotile::mask4(cell, joins)];
}

TilePicture picture_at(const TileType& type, double time) {
    return {type.animation.frames().empty() ? type.sprite : type.animation.frame_at(time), type.offset, type.size};
}

TilePicture picture_in(const TileLayer& layer, const TileSet& tiles, Vec2i cell, TileId id, double time) {
    const TileType& type = type_of(tiles, layer, cell, id);
    TilePicture picture = picture_at(type, time);
    if (!type.autotile.empty()) picture.sprite = autotiled(layer, tiles, cell, id, type);
    return picture;
}

/// Draws the tiles of a square grid that are neither scaled, rotated nor autotiled, as most are. It works each kind out
/// once, and gives the commands that a PagePainter would.
class PlainTiles {
public:
    PlainTiles(const Renderer& r, const TileLayer& layer, const TileSet& tiles, double time, Color tint)
        : batch_(r),
          layer_(layer),
          tiles_(tiles),
          time_(time),
          tint_(premultiply(tint)),
          cell_(layer.options().cell_size) {
        const double height = 1.0 * layer.size().h * cell_.h;
        const bool is_y_up = r.y_axis() == YAxis::up;
        is_usable_ = batch_.is_usable() && layer.options().grid.layout == TileLayout::orthogonal && in_range(height);
        top_ = is_usable_ && is_y_up ? static_cast<int>(height) : 0;
        downward_ = is_y_up ? -1 : 1;
    }

    /// Returns false if the tile is not such a one, and has not been drawn. Its cell must be in view.
    bool draw(Vec2i cell, Tile tile) {
        const TileFlips flips = tile.flips();
        if (!is_usable_ || flips.diagonal) return false;
        Kind& kind = kinds_[tile.id() % kinds_.size()];
        if (kind.id != tile.id()) kind = kind_of(cell, tile.id());
        if (!kind.is_plain) return false;
        const Vec2i corner{cell.x * cell_.w + kind.offset.x, top_ + (cell.y * cell_.h + kind.offset.y) * downward_};
        batch_.add(kind.texture, kind.source, corner, tint_, flips.x, flips.y);
        return true;
    }

private:
    struct Kind {
        TileId id = 0;
        bool is_plain = false;
        std::uint32_t texture = 0;
        Recti source{};
        Vec2i offset{};  ///< Of the picture's top-left corner, from the cell's.
    };

    [[gnu::noinline]] Kind kind_of(Vec2i cell, TileId id) const {
        const TileType& type = type_of(tiles_, layer_, cell, id);
        const auto [sprite, offset, size] = picture_at(type, time_);
        const Vec2 own = sprite.size().to_vec2();
        const Vec2 shown = layer_.options().stretch ? cell_.to_vec2() : (size != Vec2{} ? size : own);
        if (!type.autotile.empty() || sprite.source.empty() || shown != own || !in_range(Point::of(offset)))
            return {id};
        return {id, true, batch_.use(sprite), sprite.source, offset + Vec2i{0, cell_.h - sprite.height()}};
    }

    BlitBatch batch_;
    const TileLayer& layer_;
    const TileSet& tiles_;
    double time_;
    Pixel tint_;
    Size cell_;
    bool is_usable_ = false;
    int top_ = 0;
    int downward_ = 1;
    std::array<Kind, 64> kinds_{};
};

}  // namespace

Recti TileLayer::visible_cells(const Renderer& r, const TileDrawOptions& options, TileReach reach) const {
    return LayerView(r, *this, options, reach).cells;
}

Recti TileLayer::visible_cells(const Renderer& r, const TileSet& tiles, const TileDrawOptions& options) const {
    return visible_cells(r, options, tiles.picture_reach(options_.cell_size, options_.stretch));
}

TileRows TileLayer::visible_rows(const Renderer& r, const TileSet& tiles, const TileDrawOptions& options) const {
    const LayerView view(r, *this, options, tiles.picture_reach(options_.cell_size, options_.stretch));
    return view.cells.empty() && decals_.empty() ? TileRows{} : view.rows;
}

void TileLayer::draw(Renderer& r, SpritePicker pick, const TileDrawOptions& options, TileReach reach) const {
    const LayerView view(r, *this, options, reach);
    paint_within(r, *this, view, options.tint, [&](const PagePainter& painter) {
        each_in_view(*this, painter.grid(), view, options.row, [&](Vec2i cell, Tile tile) {
            painter.draw({pick(tile.id(), cell.x, cell.y)}, cell, tile.flips());
        });
    });
}

void TileLayer::draw(Renderer& r, const TileSet& tiles, double time, const TileDrawOptions& options) const {
    const LayerView view(r, *this, options, tiles.picture_reach(options_.cell_size, options_.stretch));
    paint_within(r, *this, view, options.tint, [&](const PagePainter& painter) {
        PlainTiles plain(r, *this, tiles, time, options_.tint * options.tint);
        each_in_view(*this, painter.grid(), view, options.row, [&](Vec2i cell, Tile tile) {
            if (!plain.draw(cell, tile))
                painter.draw(picture_in(*this, tiles, cell, tile.id(), time), cell, tile.flips());
        });
        for (const TileDecal& decal : decals_) {
            if (decal.tile.empty()) continue;
            const TilePicture picture = picture_at(tiles.get(decal.tile.id()), time);
            const auto row = [&] {
                const int own = painter.grid().row_under(foot_of(decal, picture));
                return std::min(std::max(own, view.rows.first), view.rows.first + view.rows.count - 1);
            };
            if (!options.row || *options.row == row()) painter.draw(picture, decal, view.page);
        }
    });
}

}  // namespace parlor
