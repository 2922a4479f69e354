#include "gfx/soft/coverage.hpp"

#include <bit>

#include "gfx/soft/disc_area.hpp"

namespace parlor::detail {
namespace {

constexpr int pixel_shift = std::countr_zero(unsigned{subpixels});
constexpr int doubled_side = 2 * subpixels;

}  // namespace

void CoverageFinder::accumulate(const DrawList& list, const Command& command, Box area) {
    area_ = area;
    stride_ = area.width() + 2 + max_lanes;
    if (std::ssize(cells_) < stride_ * rows_per_word) cells_.resize(stride_ * rows_per_word);
    if (command.shape == Shape::smooth_disc) return add_disc(list.ellipses[command.shape_index]);

    const Polygon& polygon = list.polygons[command.shape_index];
    is_even_odd_ = polygon.is_even_odd;
    extents_.fill({area.right + 1, area.left});
    for (const Edge& edge : list.edges_of(polygon)) {
        const int first_row = std::max<int>(edge.y0 >> pixel_shift, area.top);
        const int end_row = std::min<int>((edge.y1 + subpixels - 1) >> pixel_shift, area.bottom);
        if (first_row >= end_row) continue;
        const EdgeSlopes slopes(edge);
        const int left = std::min(edge.x0, edge.x1);
        const int right = std::max(edge.x0, edge.x1);
        if (left < area.left * subpixels || right >= area.right * subpixels) {
            add_clipped(edge, slopes, first_row, end_row);
        } else if (right - left < edge.y1 - edge.y0) {
            add_steep(edge, slopes, first_row, end_row);
        } else {
            add_shallow(edge, slopes, first_row, end_row);
        }
    }
}

void CoverageFinder::add_disc(const Ellipse& ellipse) {
    const SmoothDisc disc(ellipse);
    is_even_odd_ = false;
    extents_.fill({area_.left, area_.right + 1});
    for (int y = area_.top; y < area_.bottom; ++y) {
        Area before = 0;
        for (int x = area_.left; x <= area_.right; ++x) {
            const Area area = x < area_.right ? disc.coverage_at(x, y) * (pixel_area / 255) : 0;
            *cell(x, y) = area - std::exchange(before, area);
        }
    }
}

template <typename Visit>
[[gnu::always_inline]] inline void CoverageFinder::each_piece(const Edge& edge, const EdgeSlopes& slopes, int first_row,
                                                              int end_row, const Visit& visit) {
    const int origin = area_.left * subpixels;
    const int end_y = edge.y1;
    const std::int64_t x_per_y = slopes.x_per_y;
    const std::ptrdiff_t stride = stride_;
    const int first_column = area_.left;
    int y = std::max(edge.y0, first_row * subpixels);
    std::int64_t fine_x = std::int64_t{edge.x0 - origin} * (1 << EdgeSlopes::fraction_bits) + (y - edge.y0) * x_per_y;
    int x = static_cast<int>(fine_x >> EdgeSlopes::fraction_bits);
    Area* cells = cell(area_.left, first_row);
    Extent* extent = &extents_[first_row - area_.top];
    for (int row = first_row; row < end_row; ++row, cells += stride, ++extent) {
        const int height = std::min(end_y, (row + 1) * subpixels) - y;
        y += height;
        fine_x += height * x_per_y;
        const int last_x = std::exchange(x, static_cast<int>(fine_x >> EdgeSlopes::fraction_bits));
        const Extent touched =
            visit(cells, EdgePiece{std::min(x, last_x), std::max(x, last_x), height, slopes.y_per_x});
        *extent = {std::min(extent->left, first_column + touched.left),
                   std::max(extent->right, first_column + touched.right)};
    }
}

void CoverageFinder::add_steep(const Edge& edge, const EdgeSlopes& slopes, int first_row, int end_row) {
    // A piece lies in one pixel or two. It is always taken as two, since which it is cannot be foreseen.
    each_piece(edge, slopes, first_row, end_row, [winding = edge.winding](Area* cells, const EdgePiece& piece) {
        const int column = piece.left >> pixel_shift;
        const int from = piece.left & (subpixels - 1);
        const int to = piece.right - column * subpixels;
        const auto before = static_cast<int>(
            std::min<std::int64_t>((subpixels - from) * piece.y_per_x >> EdgeSlopes::fraction_bits, piece.height));
        const int second = ((piece.height - before) & -static_cast<int>(to > subpixels)) * winding;
        const int first = piece.height * winding - second;
        const int first_left = first * (from + std::min(to, subpixels));
        const int second_left = second * (to - subpixels);
        cells[column] += first * doubled_side - first_left;
        cells[column + 1] += first_left + second * doubled_side - second_left;
        cells[column + 2] += second_left;
        return Extent{column, (piece.right >> pixel_shift) + 2};
    });
}

void CoverageFinder::add_shallow(const Edge& edge, const EdgeSlopes& slopes, int first_row, int end_row) {
    each_piece(edge, slopes, first_row, end_row, [winding = edge.winding](Area* cells, const EdgePiece& piece) {
        const int first = piece.left >> pixel_shift;
        const int last = std::max(piece.right - 1, piece.left) >> pixel_shift;
        int from = piece.left & (subpixels - 1);
        std::int64_t fine_height = (subpixels - from) * piece.y_per_x;
        int passed = 0;
        int carried = 0;
        for (int column = first; column < last; ++column, fine_height += subpixels * piece.y_per_x) {
            const auto reached =
                static_cast<int>(std::min<std::int64_t>(fine_height >> EdgeSlopes::fraction_bits, piece.height));
            const int height = (reached - std::exchange(passed, reached)) * winding;
            const int on_left = height * (std::exchange(from, 0) + subpixels);
            cells[column] += std::exchange(carried, on_left) + height * doubled_side - on_left;
        }
        const int height = (piece.height - passed) * winding;
        const int on_left = height * (from + piece.right - last * subpixels);
        cells[last] += carried + height * doubled_side - on_left;
        cells[last + 1] += on_left;
        return Extent{first, last + 2};
    });
}

void CoverageFinder::add_clipped(const Edge& edge, const EdgeSlopes& slopes, int first_row, int end_row) {
    const int width = area_.width();
    each_piece(edge, slopes, first_row, end_row, [&](Area* cells, const EdgePiece& piece) {
        const int first = std::clamp(piece.left >> pixel_shift, 0, width);
        const int last = std::clamp((piece.right >> pixel_shift) + 1, first, width);
        int before = 0;
        for (int column = first; column <= last; ++column) {
            // Past the area's right, all edges count in full, so that each row's cells add up to 0.
            const int area = column < last ? piece.area_in(column) : piece.height * doubled_side;
            cells[column] += (area - std::exchange(before, area)) * edge.winding;
        }
        return Extent{first, last + 1};
    });
}

}  // namespace parlor::detail
