#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/handle.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

class Graphics;
class Image;
class Renderer;
struct BitmapFont;

namespace detail {
class GraphicsResource;
}

/// Which part of each line of text is at the position's x.
enum class Align {
    left,
    center,
    right,
    start,  ///< Like `left`, but right-to-left paragraphs end at `wrap_width`, or else where the widest line does.
};
/// Which part of a block of text is at the position's y. `top` is the top on the screen, in either y convention.
enum class VerticalAlign { top, middle, bottom };
/// The writing direction of each paragraph. `automatic` takes it from the paragraph's first letter.
enum class TextDirection { automatic, left_to_right, right_to_left };

/// How a text is laid out and drawn.
struct TextOptions {
    Color color = Color::white;
    /// Multiplies the size. Whole numbers keep a bitmap font's pixels even. Zero or less draws nothing.
    float scale = 1;
    Align align = Align::start;
    VerticalAlign vertical_align = VerticalAlign::top;
    Color outline = Color::transparent;  ///< The colour of an outline around the letters, `outline_width` thick.
    /// The colour of a drop shadow, one font pixel right of and below the text and its outline.
    Color shadow = Color::transparent;
    float wrap_width = 0;  ///< The width at which lines wrap, after scaling. 0 turns word wrap off.
    int line_gap = 0;      ///< Font pixels added between lines. It can be as low as -4, for tighter lines.
    TextDirection direction = TextDirection::automatic;
    float outline_width = 1;  ///< In font pixels, up to 64. A bitmap font rounds it to a whole number.

    friend bool operator==(const TextOptions&, const TextOptions&) = default;
};

/// How a font is loaded.
struct FontOptions {
    float size = 16;     ///< The size of a TTF or OTF font, in font pixels to the em, from 1 to 512.
    bool smooth = true;  ///< Anti-aliases glyphs. Otherwise each pixel is on or off, and stays square when scaled.
    int index = 0;       ///< Which font of a collection to load.
    /// The weight of a variable font: 400 is regular and 700 is bold. 0 keeps that of `instance`, or the font's
    /// default.
    float weight = 0;
    /// A named instance of a variable font, such as "Condensed Bold". Letter case and spaces are ignored.
    std::string_view instance{};
};

/// How the glyphs lie in a font's sheet: in cells of one size, row by row. In an opaque sheet, the commonest colour is
/// the background.
struct GridFontOptions {
    Size cell{8, 8};                ///< The size of each cell, in pixels.
    std::string_view characters{};  ///< One character for each cell. By default they count up from the space.
    bool proportional = false;      ///< Each glyph is as wide as its ink, and a space is a third of a cell.
    int letter_gap = 0;             ///< Pixels added between letters. A proportional font gets one more.
    int descent = 0;                ///< The rows of a cell below the baseline, to line it up with other fonts.
    int margin = 0;                 ///< The pixels around the edge of the sheet.
    int spacing = 0;                ///< The pixels between the sheet's cells.
};

/// A small copyable handle to a font that a Graphics owns. Using a handle that is empty, has been destroyed or belongs
/// to another Graphics throws. `ctx.assets().font(path)` loads any kind of font file.
///
/// Text is UTF-8 of up to 16 MiB, and is never markup. It may hold tabs and line ends of any kind. Invalid bytes, and
/// characters that the font lacks, are drawn as a replacement glyph.
class Font : public detail::Handle<detail::GraphicsResource> {
public:
    /// Makes a new copy of the proportional 5x7 pixel font for Latin, Greek and Cyrillic, so store the result. It is
    /// `ctx.font()` in a pixel-art game. Its lines are 11 pixels high: 2 for accents, 7 for capitals and 2 for
    /// descenders.
    static Font builtin(Graphics& graphics);
    /// Makes a new copy of the built-in DejaVu Sans for Latin, Greek and Cyrillic, so store the result. It is
    /// `ctx.font()` with `Config::smooth`, and is sharp at any size. `size` is in font pixels to the em, from 1 to 512.
    static Font scalable(Graphics& graphics, float size = 16);
    /// Makes a new font from a copy of a TTF, OTF, TTC or WOFF file, so store the result. Error messages start with
    /// `name`.
    static Font from_bytes(Graphics& graphics, std::span<const std::uint8_t> bytes, const FontOptions& options = {},
                           std::string_view name = "font in memory");
    /// Makes a new font from a sheet of equal cells, so store the result.
    static Font from_grid(Graphics& graphics, const Image& sheet, const GridFontOptions& options);
    /// Makes a new font from glyph pictures, such as those from `import_bmfont`, so store the result.
    static Font from_bitmap(Graphics& graphics, const BitmapFont& font, const FontOptions& options = {});

    /// Returns a font that takes from `other` the characters that this one lacks, with lines that are high enough for
    /// both. Calling it again returns the same font, which lasts as long as both do. A chain can have up to 16 fonts.
    [[nodiscard]] Font with_fallback(const Font& other) const;
    /// Returns whether the font has a glyph for every character of the text.
    bool covers(std::string_view text) const;

    /// Draws a text. The font caches the layouts of recently drawn texts of up to 1,000 bytes, so drawing one in each
    /// frame does not shape it again.
    void draw(Renderer& renderer, std::string_view text, Vec2 position, const TextOptions& options = {}) const;

    /// Returns the size of a text, without its outline or shadow. Empty text is one line of no width.
    Vec2 measure(std::string_view text, const TextOptions& options = {}) const;
    /// Returns the rectangle in which `draw` puts a text, without its outline or shadow, in a space whose +y points
    /// along `y_axis`.
    Rect bounds(std::string_view text, Vec2 position, const TextOptions& options = {},
                YAxis y_axis = YAxis::down) const;
    /// Returns the lines that `draw` shows when `wrap_width` is `width`.
    std::vector<std::string> wrap(std::string_view text, float width, const TextOptions& options = {}) const;
    /// Returns the distance from the top of one line to the top of the next.
    float line_height(const TextOptions& options = {}) const;
};

}  // namespace parlor
