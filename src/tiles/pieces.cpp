// What a tile map is to bodies and to light.
#include <algorithm>
#include <cmath>

#include "collision/shapes/convex_parts.hpp"
#include "parlor/tiles/tile_map.hpp"
#include "tiles/layers.hpp"

namespace parlor {

using namespace detail;

namespace {

using PieceVisitor = FunctionRef<void(const TilePiece&)>;

/// Takes a tile's shape, which is in cells with +y down, into the world.
struct Placement {
    Rect cell;
    TileFlips flips;  ///< `y` includes the world's own.

    Vec2 point(Vec2 p) const {
        if (flips.diagonal) p = {p.y, p.x};
        return {cell.x + (flips.x ? 1 - p.x : p.x) * cell.w, cell.y + (flips.y ? 1 - p.y : p.y) * cell.h};
    }
    Rect box(Rect shape) const {
        const Vec2 a = point(shape.position());
        const Vec2 b = point(shape.end());
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(b.x - a.x), std::abs(b.y - a.y)};
    }
    bool mirrors() const { return (flips.x != flips.y) != flips.diagonal; }
    /// Makes the piece what lies under a line from left to right, down to `foot`.
    void cut_under(Vec2 left, Vec2 right, float foot, TilePiece& piece) const {
        const float top = std::min(left.y, right.y);
        piece.box = box({left.x, top, right.x - left.x, foot - top});
        if (left.y == right.y) return;
        piece.slope_start = point(mirrors() ? right : left);
        piece.slope_end = point(mirrors() ? left : right);
    }
};

/// Flips what was drawn on a picture, in the picture's own place. A rotated picture keeps its bottom-left corner.
struct PictureFlip {
    PictureFlip(Rect picture, TileFlips flips, Rect cell) : from(picture), to{picture, flips} {
        if (!flips.diagonal) return;
        const float height = picture.w * cell.w / cell.h;
        to.cell = {picture.x, picture.end().y - height, picture.h * cell.h / cell.w, height};
    }

    Vec2 point(Vec2 p) const { return to.point({(p.x - from.x) / from.w, (p.y - from.y) / from.h}); }
    Rect box(Rect r) const {
        return to.box({(r.x - from.x) / from.w, (r.y - from.y) / from.h, r.w / from.w, r.h / from.h});
    }

    Rect from;
    Placement to;
};

/// A diamond is four sloped quarters. A hexagon has a box between them.
void visit_outline(const CellGrid& grid, Rect cell, TilePiece& piece, PieceVisitor visit) {
    const float tip = grid.tip();
    for (int quarter = 0; quarter < 4 && tip > 0; ++quarter) {
        const Placement place{cell, {quarter % 2 == 1, quarter >= 2, grid.shifts_columns()}};
        place.cut_under({0, tip}, {0.5f, 0}, tip, piece);
        visit(piece);
    }
    piece.slope_start = piece.slope_end = {};
    piece.box = Placement{cell, {.diagonal = grid.shifts_columns()}}.box({0, tip, 1, 1 - 2 * tip});
    if (!piece.box.empty()) visit(piece);
}

void visit_pieces(const TileLayer& layer, const TileType& type, TileFlips flips, TilePiece& piece, PieceVisitor visit) {
    const TileLayerOptions& options = layer.options();
    const Rect cell = layer.cell_rect(piece.tile.cell);
    if (options.grid.layout == TileLayout::hexagonal) flips.diagonal = false;
    const bool follows_picture = !type.picture_area.empty() && type.has_parts() && flips != TileFlips{};
    Placement place{cell, follows_picture ? TileFlips{} : flips};
    place.flips.y ^= options.y_axis == YAxis::up;
    piece.slope_start = piece.slope_end = {};
    piece.polygon.count = 0;
    if (!type.has_parts()) {
        if (options.grid.layout != TileLayout::orthogonal) return visit_outline(CellGrid(layer), cell, piece, visit);
        place.cut_under({0, 1 - type.slope.left}, {1, 1 - type.slope.right}, 1, piece);
        return visit(piece);
    }

    const PictureFlip picture(type.picture_area, flips, cell);
    for (const Rect box : type.boxes) {
        piece.box = place.box(follows_picture ? picture.box(box) : box);
        visit(piece);
    }
    const bool mirrors = place.mirrors() != (follows_picture && picture.to.mirrors());
    const auto in_world = [&](Vec2 point) { return place.point(follows_picture ? picture.point(point) : point); };
    for (const CollisionShape& polygon : type.polygons) {
        for (int part = 0; part < polygon.part_count(); ++part) {
            piece.polygon = with_points_placed(polygon.part(part), mirrors, in_world);
            piece.box = piece.polygon.bounds();
            visit(piece);
        }
    }
}

Solidity solidity_in(const TileLayer& layer, const TileType& type) {
    const bool is_plain = type.solidity == Solidity::open && type.flags == 0;
    return is_plain && layer.options().solid ? Solidity::solid : type.solidity;
}

bool casts_shadow(const TileLayer& layer, const TileType& type) {
    const bool fills_cell =
        type.has_parts() ? !type.boxes.empty() && type.boxes[0] == Rect{0, 0, 1, 1} : type.slope == TileSlope{};
    return type.stops_light.value_or(solidity_in(layer, type) == Solidity::solid && fills_cell);
}

}  // namespace

float TileMap::spacing() const { return first_cell().w; }

void TileMap::each_piece(Rect area, PieceVisitor visit) const {
    const int reach = tiles_.box_reach();
    TilePiece piece;  // One serves for all, since clearing a polygon for each tile would be slow.
    for (int index = 0; index < std::ssize(layers_); ++index) {
        const TileLayer& layer = layers_[index];
        const TileLayerOptions& options = layer.options();
        if (!options.collides) continue;
        const Recti cells = cells_under(layer, options.y_axis, relative_box(area, options.position),
                                        {reach, reach, reach, reach}, Touching::counts);
        layer.each(cells, [&](Vec2i cell, Tile tile) {
            const TileType& type = type_of(tiles_, layer, cell, tile.id());
            piece.solidity = solidity_in(layer, type);
            if (piece.solidity == Solidity::open && type.flags == 0) return;
            piece.tile = {cell, index, tile.id(), type.flags};
            visit_pieces(layer, type, tile.flips(), piece, visit);
        });
    }
}

Rect TileMap::first_cell() const {
    const auto found = std::ranges::find_if(layers_, [](const TileLayer& layer) { return layer.options().collides; });
    if (found == layers_.end()) return Rect::of(TileLayerOptions{}.cell_size);
    return Rect::of(found->options().cell_size).moved(found->options().position);
}

bool TileMap::stops_light(Vec2i cell) const {
    const Rect first = first_cell();
    const Vec2 steps = cell;
    const Vec2 middle = first.center() + Vec2{steps.x * first.w, steps.y * first.h};
    return std::ranges::any_of(layers_, [&](const TileLayer& layer) {
        if (!layer.options().collides) return false;
        const Vec2i under = layer.cell_at(middle);
        const Tile tile = layer.get(under);
        return !tile.empty() && casts_shadow(layer, type_of(tiles_, layer, under, tile.id()));
    });
}

}  // namespace parlor
