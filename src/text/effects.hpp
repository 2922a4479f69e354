#pragma once

#include "text/stamp.hpp"

namespace parlor {

/// Draws the outline and the shadow of a block whose first line is at `top`: each pixel once, and none under a glyph.
void draw_effects(const Stamp& stamp, std::string_view text, layout::Pixels top, const TextOptions& options);

}  // namespace parlor
