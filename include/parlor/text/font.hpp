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

/// Which part of each line is at the position's x.
enum class Align {
    left,
    center,
    right,
    start,  ///< As `left`, but right-to-left paragraphs end at `wrap_width`, or else where the widest line does.
};
/// Which part of the block is at the position's y. The top is the top on the screen, in either y convention.
enum class VerticalAlign { top, middle, bottom };
/// Of each paragraph. `automatic` goes by its first letter.
enum class TextDirection { automatic, left_to_right, right_to_left };

struct TextOptions {
    Color color = Color::white;
    float scale = 1;  ///< Whole numbers keep a bitmap font's pixels even. Zero or less draws nothing.
    Align align = Align::start;
    VerticalAlign vertical_align = VerticalAlign::top;
    Color outline = Color::transparent;  ///< It goes all round, `outline_width` thick.
    Color shadow = Color::transparent;   ///< One font pixel right of and below the text and its outline.
    float wrap_width = 0;                ///< Lines break to stay within it, after scaling; 0 never breaks them.
    int line_gap = 0;                    ///< Font pixels added between lines; down to -4, for tighter ones.
    TextDirection direction = TextDirection::automatic;
    float outline_width = 1;  ///< In font pixels, up to 64. A font of pictures rounds it to a whole number.

    friend bool operator==(const TextOptions&, const TextOptions&) = default;
};

struct FontOptions {
    float size = 16;     ///< Of a TTF or OTF font: font pixels to the em, from 1 to 512.
    bool smooth = true;  ///< Otherwise each pixel is on or off, and scaling keeps them square.
    int index = 0;       ///< Of a font in a collection.
    /// The weight of a variable font: 400 is regular and 700 is bold. 0 keeps that of `instance`, or the font's
    /// default.
    float weight = 0;
    /// A named instance of a variable font, such as "Condensed Bold". Letter case and spaces do not count.
    std::string_view instance{};
};

/// How a sheet's glyphs lie: in cells of one size, row by row. An opaque sheet's commonest colour is its background.
struct GridFontOptions {
    Size cell{8, 8};
    std::string_view characters{};  ///< One for each cell. By default they count up from the space.
    bool proportional = false;      ///< Each glyph is as wide as its ink, and a space is a third of a cell.
    int letter_gap = 0;             ///< A proportional font gets one more.
    int descent = 0;                ///< The rows of a cell below the baseline, to line it up with other fonts.
    int margin = 0;                 ///< Round the sheet.
    int spacing = 0;                ///< Between its cells.
};

/// A small copyable handle to a font that lives in a Graphics. Using an empty, destroyed or foreign one throws.
/// Text is UTF-8 of up to 16 MiB, and never markup. It may hold tabs and line ends of any kind. Invalid bytes and
/// characters that the font lacks draw as a replacement.
class Font : public detail::Handle<detail::GraphicsResource> {
public:
    // Each of these makes a new font, so keep the result. `ctx.assets().font(path)` loads any kind of file.

    /// A proportional 5x7 font for Latin, Greek and Cyrillic, which is `ctx.font()` in a pixel-art game. Its lines are
    /// 11 pixels high: 2 for accents, 7 for capitals and 2 for descenders.
    static Font builtin(Graphics& graphics);
    /// DejaVu Sans for Latin, Greek and Cyrillic, which is `ctx.font()` with `Config::smooth`. It is built in, and
    /// sharp at any size. `size` is in font pixels to the em, from 1 to 512.
    static Font scalable(Graphics& graphics, float size = 16);
    /// From a TTF, OTF, TTC or WOFF file, which it copies. Errors start with `name`.
    static Font from_bytes(Graphics& graphics, std::span<const std::uint8_t> bytes, const FontOptions& options = {},
                           std::string_view name = "font in memory");
    static Font from_grid(Graphics& graphics, const Image& sheet, const GridFontOptions& options);
    static Font from_bitmap(Graphics& graphics, const BitmapFont& font, const FontOptions& options = {});

    /// A font that takes from `other` the characters that this one lacks, and whose lines are high enough for both.
    /// Asking again gives the same one. It lasts as long as they do; up to 16 can be joined.
    [[nodiscard]] Font with_fallback(const Font& other) const;
    /// Whether it has a glyph of its own for each character.
    bool covers(std::string_view text) const;

    /// Draws a text. The font keeps the layouts of the texts that it has drawn lately, up to 1,000 bytes long.
    void draw(Renderer& renderer, std::string_view text, Vec2 position, const TextOptions& options = {}) const;

    /// The size of the block, without outline or shadow. Empty text is one line of no width.
    Vec2 measure(std::string_view text, const TextOptions& options = {}) const;
    /// Where `draw` puts that block, in a space whose +y points along `y_axis`.
    Rect bounds(std::string_view text, Vec2 position, const TextOptions& options = {},
                YAxis y_axis = YAxis::down) const;
    /// The lines that `draw` shows when `wrap_width` is `width`.
    std::vector<std::string> wrap(std::string_view text, float width, const TextOptions& options = {}) const;
    /// From the top of one line to the top of the next.
    float line_height(const TextOptions& options = {}) const;
};

}  // namespace parlor
