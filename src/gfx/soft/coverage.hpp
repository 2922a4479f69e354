#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "gfx/soft/edge_area.hpp"

namespace parlor::detail {

/// Works out how much of each pixel an anti-aliased shape covers, in up to 32 rows at a time. Each pixel has a cell
/// that holds by how much its area differs from its left neighbour's, so only the cells that edges touch need any work.
class CoverageFinder {
public:
    /// The columns of a row whose cells may not be 0. The pixels outside them are not covered.
    struct Extent {
        int left;
        int right;  ///< It may be one past the right of the area.

        bool empty() const { return right <= left; }
    };

    /// Fills the cells for some rows of a command's box. Every row must then be taken, or have its cells set to 0.
    void accumulate(const DrawList& list, const Command& command, Box area);

    Extent extent(int y) const { return extents_[y - area_.top]; }
    /// Returns the cell of a pixel. A vector may overhang the row's extent.
    Area* cell(int x, int y) { return cells_.data() + (y - area_.top) * stride_ + (x - area_.left); }
    bool is_even_odd() const { return is_even_odd_; }

    /// Calls `visit(x, level)` for each pixel of the area in a row's extent, and empties the row's cells.
    template <typename Visit>
    void take_row(int y, const Visit& visit) {
        Area sum = 0;
        for (int x = extent(y).left; x < extent(y).right; ++x) {
            sum += std::exchange(*cell(x, y), 0);
            if (x < area_.right) visit(x, coverage_of(sum, is_even_odd_));
        }
    }

private:
    void add_disc(const Ellipse& ellipse);
    /// These two are for an edge that lies between the area's left and right.
    void add_steep(const Edge& edge, const EdgeSlopes& slopes, int first_row, int end_row);
    void add_shallow(const Edge& edge, const EdgeSlopes& slopes, int first_row, int end_row);
    void add_clipped(const Edge& edge, const EdgeSlopes& slopes, int first_row, int end_row);
    /// Calls `visit(cells, piece)` for each row, with the cell of column 0 and the edge's piece in that row.
    template <typename Visit>
    void each_piece(const Edge& edge, const EdgeSlopes& slopes, int first_row, int end_row, const Visit& visit);

    std::vector<Area> cells_;  ///< All are 0 between commands.
    std::array<Extent, rows_per_word> extents_{};
    Box area_{};
    std::ptrdiff_t stride_ = 0;
    bool is_even_odd_ = false;
};

}  // namespace parlor::detail
