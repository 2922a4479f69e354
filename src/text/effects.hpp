#pragma once

#include "parlor/gfx/renderer.hpp"
#include "text/layout/typeset.hpp"

namespace parlor::detail {

/// What is to be drawn of a text.
struct TextPainting {
    const Typeset& set;
    Vec2 position;
    Color outline;
    Color shadow;
    std::size_t first_line;
    std::size_t end_line;
    std::size_t end_offset;
};

/// The built-in font's outline and shadow: each pixel once, and none under a glyph.
void draw_builtin_effects(Renderer& r, const Texture& sheet, const TextPainting& text);

}  // namespace parlor::detail
