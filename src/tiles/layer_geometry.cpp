// A layer's cells in the world.
#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/rounding.hpp"
#include "tiles/grid.hpp"
#include "tiles/layers.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Rows count down the screen, and so against +y where that is up. This takes either count to the other.
double along_y(double row, Size size, YAxis y_axis) { return y_axis == YAxis::down ? row : size.h - 1 - row; }

Rect in_world(const TileLayerOptions& options, const CellGrid& grid, const PageBox& box) {
    const Vec2 corner = (grid.flipped(box, options.y_axis).low + Point::of(options.position)).to_vec2();
    const Vec2 size = (box.high - box.low).to_vec2();
    return {corner.x, corner.y, size.x, size.y};
}

Recti squares_under(const TileLayer& layer, YAxis y_axis, const PageBox& area, TileReach reach, Touching touching) {
    struct Span {
        double first, last;
    };
    const auto span_of = [&](double from, double to) {
        return touching == Touching::counts ? Span{rounded_up(from) - 1, rounded_down(to)}
                                            : Span{rounded_down(from), rounded_up(to) - 1};
    };
    const Size cell = layer.options().cell_size;
    const Span columns = span_of(area.low.x / cell.w, area.high.x / cell.w);
    Span rows = span_of(area.low.y / cell.h, area.high.y / cell.h);
    if (!(columns.first <= columns.last && rows.first <= rows.last)) return {};
    if (y_axis == YAxis::up)
        rows = {along_y(rows.last, layer.size(), y_axis), along_y(rows.first, layer.size(), y_axis)};

    const Vec2i first{limited_cell(columns.first - reach.right), limited_cell(rows.first - reach.down)};
    const Vec2i last{limited_cell(columns.last + reach.left), limited_cell(rows.last + reach.up)};
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace

PageBox detail::relative_box(Rect area, Vec2 position) {
    const Point low = Point::of(area.position()) - Point::of(position);
    return {low, low + Point::of(area.size())};
}

PageBox detail::reaching(const PageBox& box, Size cell, TileReach reach) {
    const auto length = [&](int columns, int rows) { return Point{1.0 * columns * cell.w, 1.0 * rows * cell.h}; };
    return {box.low - length(reach.right, reach.down), box.high + length(reach.left, reach.up)};
}

Recti detail::cells_under(const TileLayer& layer, YAxis y_axis, const PageBox& area, TileReach reach,
                          Touching touching) {
    if (layer.options().grid.layout == TileLayout::orthogonal) {
        return squares_under(layer, y_axis, area, reach, touching).intersection(layer.cells());
    }
    const CellGrid grid(layer);
    const PageBox box = reaching(grid.flipped(area, y_axis), layer.options().cell_size, reach);
    return grid.cells_under(box).intersection(layer.cells());
}

Rect TileLayer::bounds(Recti cells) const {
    const CellGrid grid(*this);
    return in_world(options_, grid, grid.box_of(cells));
}

Rect TileLayer::cell_rect(Vec2i cell) const {
    if (options_.grid.layout == TileLayout::orthogonal) {
        const Vec2 size = options_.cell_size.to_vec2();
        return {static_cast<float>(options_.position.x + static_cast<double>(cell.x) * size.x),
                static_cast<float>(options_.position.y + along_y(cell.y, size_, options_.y_axis) * size.y), size.x,
                size.y};
    }
    const CellGrid grid(*this);
    return in_world(options_, grid, {grid.corner(cell), grid.corner(cell) + grid.cell_size()});
}

Vec2i TileLayer::cell_at(Vec2 point) const {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
        fail("{}: no cell is at ({}, {}); the point must be finite", label_of(options_), point.x, point.y);
    }
    const Point relative = Point::of(point) - Point::of(options_.position);
    if (options_.grid.layout != TileLayout::orthogonal) {
        const CellGrid grid(*this);
        return grid.cell_at(grid.flipped(relative, options_.y_axis));
    }
    return {limited_cell(rounded_down(relative.x / options_.cell_size.w)),
            limited_cell(along_y(rounded_down(relative.y / options_.cell_size.h), size_, options_.y_axis))};
}

float TileLayer::row_foot(int row) const {
    const CellGrid grid(*this);
    return static_cast<float>(options_.position.y + grid.flipped(Point{0, grid.foot_of(row)}, options_.y_axis).y);
}

}  // namespace parlor
