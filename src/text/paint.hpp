#pragma once

#include "parlor/text/text_layout.hpp"
#include "text/layout/typeset.hpp"

namespace parlor::detail {

void paint_text(Renderer& r, const Typeset& set, Vec2 position, const TextDrawOptions& options);
/// From font pixels, right and down, to the units of a space.
Rect in_space(float scale, Rect box, YAxis y_axis);

}  // namespace parlor::detail
