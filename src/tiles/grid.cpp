#include "tiles/grid.hpp"

#include <algorithm>
#include <tuple>

namespace parlor::detail {

int limited_cell(double whole) { return std::isnan(whole) ? 0 : static_cast<int>(std::clamp(whole, -5e8, 5e8)); }

CellGrid::CellGrid(const TileLayer& layer)
    : grid_(layer.options().grid),
      is_staggered_(grid_.layout == TileLayout::staggered || grid_.layout == TileLayout::hexagonal),
      cell_(Point::of(layer.options().cell_size.to_vec2())),
      across_{cell_.x, 0},
      down_{0, cell_.y},
      row_pitch_(cell_.y) {
    if (grid_.layout == TileLayout::isometric) {
        across_ = cell_ * 0.5;
        down_ = {-across_.x, across_.y};
        origin_.x = (layer.size().h - 1) * across_.x;
        row_pitch_ = tip_ = across_.y;
    } else if (is_staggered_) {
        cell_ = {2 * std::floor(cell_.x / 2), 2 * std::floor(cell_.y / 2)};
        const int side = grid_.layout == TileLayout::hexagonal ? grid_.hex_side : 0;
        tip_ = std::trunc(((grid_.shift_columns ? cell_.x : cell_.y) - side) / 2);
        across_.x = grid_.shift_columns ? tip_ + side : cell_.x;
        down_.y = grid_.shift_columns ? cell_.y : tip_ + side;
        shift_ = grid_.shift_columns ? Point{0, cell_.y / 2} : Point{cell_.x / 2, 0};
        row_pitch_ = grid_.shift_columns ? cell_.y / 2 : down_.y;
    }
    height_ = box_of(Recti::of(layer.size())).high.y;
}

PageBox CellGrid::box_of(Recti cells) const {
    if (grid_.layout == TileLayout::isometric) {
        const Point low{corner({cells.x, cells.y + cells.h - 1}).x, corner(cells.position()).y};
        return {low, low + across_ * (cells.w + cells.h)};
    }
    const Point low{cells.x * across_.x, cells.y * down_.y};
    Point size{cells.w * across_.x, cells.h * down_.y};
    if (is_staggered_ && !cells.empty()) {
        size = size + (grid_.shift_columns ? Point{tip_, 0} : Point{0, tip_});
        if ((grid_.shift_columns ? cells.w : cells.h) > 1) size = size + shift_;
    }
    return {low, low + size};
}

Recti CellGrid::cells_under(const PageBox& box) const {
    // The corners of those cells' boxes lie in this one.
    const Point low = box.low - cell_ - shift_ - origin_;
    const Point high = box.high - origin_;
    Point first{low.x / across_.x, low.y / down_.y};
    Point last{high.x / across_.x, high.y / down_.y};
    if (grid_.layout == TileLayout::isometric) {
        std::tie(first, last) =
            std::pair(Point{first.y + first.x, first.y - last.x} * 0.5, Point{last.y + last.x, last.y - first.x} * 0.5);
    }
    if (!(first.x <= last.x && first.y <= last.y)) return {};
    const Vec2i from{limited_cell(std::ceil(first.x)), limited_cell(std::ceil(first.y))};
    return {from.x, from.y, limited_cell(std::floor(last.x)) - from.x + 1,
            limited_cell(std::floor(last.y)) - from.y + 1};
}

Vec2i CellGrid::cell_at(Point point) const {
    // 1 on the cell's outline, and less inside it.
    const auto remoteness = [&](Vec2i cell) {
        const Point from_middle = point - corner(cell) - cell_ * 0.5;
        Point share{std::abs(2 * from_middle.x / cell_.x), std::abs(2 * from_middle.y / cell_.y)};
        if (shifts_columns()) share = {share.y, share.x};
        return std::max(share.x, share.y + share.x * 2 * tip());
    };
    const Recti around = cells_under({point, point});
    Vec2i best = around.position();
    for (int y = around.y; y < around.y + around.h; ++y) {
        for (int x = around.x; x < around.x + around.w; ++x) {
            if (remoteness({x, y}) <= remoteness(best)) best = {x, y};
        }
    }
    return best;
}

int CellGrid::row_of(Vec2i cell) const {
    if (grid_.layout == TileLayout::isometric) return cell.x + cell.y;
    return shifts_columns() ? 2 * cell.y + (is_shifted(cell) ? 1 : 0) : cell.y;
}

int CellGrid::row_under(double y) const { return limited_cell(std::ceil((y - cell_.y) / row_pitch_)); }

}  // namespace parlor::detail
