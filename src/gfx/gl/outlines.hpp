// Pictures and gradients that are whole triangles or quadrilaterals go to the GPU as they are. Every other shape is cut
// into boxes by the software back end's own code, so that lines, points and curves are the same on any driver.
#pragma once

#include <optional>

#include "gfx/recording/draw_list.hpp"
#include "gfx/soft/spans.hpp"

namespace parlor::detail::gl {

/// The corners of a command that the GPU can draw as one quad, in subpixels.
std::optional<std::array<Vec2i, 4>> corners_of(const DrawList& list, const Command& command);

/// Calls `visit` with boxes that make up the command's shape.
template <typename Visit>
void for_each_box(const DrawList& list, const Command& command, SpanFinder& spans, const Visit& visit) {
    if (command.shape == Shape::box) return visit(command.box);
    Box growing{};
    for (int top = command.box.top; top < command.box.bottom; top += rows_per_word) {
        const RowBits rows = ~RowBits{0} >> std::max(top + rows_per_word - command.box.bottom, 0);
        for (const auto [y, left, right] : spans.find(list, command, top, rows)) {
            if (y == growing.bottom && left == growing.left && right == growing.right) {
                ++growing.bottom;
                continue;
            }
            if (!growing.empty()) visit(growing);
            growing = Box::of(left, y, right, y + 1);
        }
    }
    if (!growing.empty()) visit(growing);
}

}  // namespace parlor::detail::gl
