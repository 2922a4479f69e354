#include "ui/widgets/cells.hpp"

#include <cmath>

#include "ui/geometry.hpp"

namespace parlor::detail {

Cells::Cells(const Widget& owner, int columns)
    : columns_(columns), gap_(UiNode::of(owner).gap()), is_mirrored_(owner.theme().right_to_left) {}

float Cells::cell_width(float row_width) const {
    return sane_length(std::floor((row_width + gap_) / static_cast<float>(columns_)) - gap_);
}

float Cells::span(int count, float cell) const { return sane_length(static_cast<float>(count) * (cell + gap_) - gap_); }

void Cells::place(UiNode& child, int index, Rect row) const {
    const float width = cell_width(row.w);
    const float along = static_cast<float>(index % columns_) * (width + gap_);
    child.grid_row = index / columns_;
    child.place_in_cell({is_mirrored_ ? row.end().x - along - width : row.x + along, row.y, width, row.h});
}

}  // namespace parlor::detail
