#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

class Graphics;
class Renderer;

/// Which part of each line is at the position's x.
enum class Align { left, center, right };
/// Which part of the block is at the position's y. The top is the top on the screen, in either y convention.
enum class VerticalAlign { top, middle, bottom };

struct TextOptions {
    Color color = Color::white;
    float scale = 1;  ///< Whole numbers keep the pixels even. Zero or less draws nothing.
    Align align = Align::left;
    VerticalAlign vertical_align = VerticalAlign::top;
    Color outline = Color::transparent;  ///< One font pixel thick, all round.
    Color shadow = Color::transparent;   ///< One font pixel right of and below the text and its outline.
    float wrap_width = 0;                ///< Lines break to stay within it, after scaling; 0 never breaks them.
    int line_gap = 0;                    ///< Font pixels added between lines; down to -4, for tighter ones.
};

/// A small copyable handle to a font that lives in a Graphics. Drawing with an empty or foreign one throws.
/// Text is UTF-8, and may hold tabs and line ends of any kind. Unknown characters and invalid bytes draw as '?'.
class Font {
public:
    /// A proportional 5x7 font with all of ASCII and Latin-1. Its lines are 11 pixels high: 2 for accents, 7 for
    /// capitals and 2 for descenders. Each call makes a texture, so keep the result, or use `ctx.font()`.
    static Font builtin(Graphics& graphics);

    /// Allocates nothing. The text, its outline and its shadow never overlap, so each can be translucent.
    void draw(Renderer& renderer, std::string_view text, Vec2 position, const TextOptions& options = {}) const;

    /// The size of the block, without outline or shadow. Empty text is one line of no width.
    Vec2 measure(std::string_view text, const TextOptions& options = {}) const;
    /// Where `draw` puts that block, in a space whose +y points along `y_axis`.
    Rect bounds(std::string_view text, Vec2 position, const TextOptions& options = {},
                YAxis y_axis = YAxis::down) const;
    /// The lines that `draw` shows when `wrap_width` is `width`.
    /// They break at spaces and after hyphens, and inside a word only if it is too long for a line of its own.
    std::vector<std::string> wrap(std::string_view text, float width, const TextOptions& options = {}) const;
    /// From the top of one line to the top of the next.
    float line_height(const TextOptions& options = {}) const;

    friend bool operator==(const Font&, const Font&) = default;

private:
    Texture sheet_;
};

}  // namespace parlor
