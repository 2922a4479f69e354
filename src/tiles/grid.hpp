#pragma once

#include "gfx/matrix.hpp"
#include "parlor/tiles/tile_layer.hpp"

namespace parlor::detail {

/// A box on a layer's page.
struct PageBox {
    Point low{};
    Point high{};

    bool overlaps(const PageBox& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }
};

/// Where a layer's cells lie on its page, which counts right and down from the top-left corner of its size.
class CellGrid {
public:
    explicit CellGrid(const TileLayer& layer);

    /// Of the box round a cell.
    Point cell_size() const { return cell_; }
    Point corner(Vec2i cell) const {
        const Point plain = origin_ + across_ * cell.x + down_ * cell.y;
        return is_shifted(cell) ? plain + shift_ : plain;
    }
    bool is_shifted(Vec2i cell) const {
        return is_staggered_ && (((grid_.shift_columns ? cell.x : cell.y) & 1) == 0) == grid_.shift_even;
    }
    bool shifts_columns() const { return is_staggered_ && grid_.shift_columns; }
    /// How far each of a diamond's or a hexagon's two tips reaches, as a share of the cell.
    float tip() const { return static_cast<float>(shifts_columns() ? tip_ / cell_.x : tip_ / cell_.y); }

    PageBox box_of(Recti cells) const;
    /// At least those whose boxes meet this one.
    Recti cells_under(const PageBox& box) const;
    /// For every layout but the orthogonal, whose edges belong to the cells that the y convention says.
    Vec2i cell_at(Point point) const;

    // Rows of the screen.

    int row_of(Vec2i cell) const;
    double foot_of(int row) const { return row * row_pitch_ + cell_.y; }
    /// The first whose foot is not above `y`.
    int row_under(double y) const;

    // Between the page and a space whose (0, 0) is the layer's position. Each way is the same.

    Point flipped(Point point, YAxis y_axis) const {
        return y_axis == YAxis::down ? point : Point{point.x, height_ - point.y};
    }
    PageBox flipped(const PageBox& box, YAxis y_axis) const {
        return y_axis == YAxis::down ? box
                                     : PageBox{{box.low.x, height_ - box.high.y}, {box.high.x, height_ - box.low.y}};
    }

private:
    TileGrid grid_;
    bool is_staggered_;
    Point cell_;
    Point origin_{};
    Point across_;
    Point down_;
    Point shift_{};
    double tip_ = 0;
    double row_pitch_;
    double height_ = 0;
};

/// Far enough outside any layer, with room left for sums. NaN gives 0.
int limited_cell(double whole);

}  // namespace parlor::detail
