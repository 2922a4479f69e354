#pragma once

#include "ui/node.hpp"

namespace parlor::detail {

/// Divides the rows of a grid or a list into equal cells, with the widget's gap between them.
class Cells {
public:
    /// There must be at least one column.
    Cells(const Widget& owner, int columns);

    int rows_for(int count) const { return count / columns_ + (count % columns_ > 0 ? 1 : 0); }
    float cell_width(float row_width) const;
    /// Returns the length of so many cells in a line.
    float span(int count, float cell) const;
    /// Places a child in the cell of that index, given the area of that cell's row.
    void place(UiNode& child, int index, Rect row) const;

private:
    int columns_;
    float gap_;
    bool is_mirrored_;
};

}  // namespace parlor::detail
