#include <algorithm>
#include <map>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"
#include "parlor/text/bitmap_font.hpp"
#include "parlor/text/font.hpp"
#include "text/utf8.hpp"

namespace parlor {
namespace {

/// Many sheets have an opaque background, which is then their commonest colour. Black ink could not be tinted.
Image without_background(Image sheet) {
    if (std::ranges::all_of(sheet.pixels(), [](Color pixel) { return pixel.a == 255; })) {
        std::map<std::uint32_t, int> counts;
        std::pair<int, Color> commonest;
        for (const Color pixel : sheet.pixels()) {
            const int count = ++counts[pixel.r << 16 | pixel.g << 8 | pixel.b];
            if (count > commonest.first) commonest = {count, pixel};
        }
        sheet.swap_color(commonest.second, Color::transparent);
    }
    const auto is_black = [](Color pixel) { return pixel.a == 0 || pixel.with_alpha(255) == Color::black; };
    return std::ranges::all_of(sheet.pixels(), is_black) ? sheet.silhouette() : sheet;
}

Size cells_in(const Image& sheet, const GridFontOptions& options) {
    const auto is_length = [](int length, int least) { return length >= least && length <= Image::max_side; };
    if (!is_length(options.cell.w, 1) || !is_length(options.cell.h, 1) || !is_length(options.margin, 0) ||
        !is_length(options.spacing, 0) || !is_length(options.letter_gap, -Image::max_side) ||
        !is_length(options.descent, 0)) {
        fail("a grid font's cell must be from 1x1 to {0}x{0}, and its margin, spacing and descent from 0 to {0}",
             Image::max_side);
    }
    const auto count = [&](int room, int side) {
        return (room - options.margin + options.spacing) / (side + options.spacing);
    };
    const Size cells{count(sheet.width(), options.cell.w), count(sheet.height(), options.cell.h)};
    if (cells.w < 1 || cells.h < 1) {
        fail("a grid font's {}x{} sheet has no room for a cell of {}x{}", sheet.width(), sheet.height(), options.cell.w,
             options.cell.h);
    }
    return cells;
}

}  // namespace

Font Font::from_grid(Graphics& graphics, const Image& sheet, const GridFontOptions& options) {
    const detail::DeviceScope device;
    const Size cells = cells_in(sheet, options);
    const Size cell = options.cell;
    const int gap = options.letter_gap + (options.proportional ? 1 : 0);
    BitmapFont font{"a grid font", cell.h, cell.h - options.descent, gap, {without_background(sheet)}};
    const int space = (options.proportional ? std::max(cell.w / 3, 1) : cell.w) + gap;
    font.glyphs.push_back({.character = ' ', .advance = space});

    constexpr int most_counted = 0x10000 - ' ';
    const int count = options.characters.empty() ? std::min(cells.w * cells.h, most_counted) : cells.w * cells.h;
    std::string_view rest = options.characters;
    for (int index = 0; index < count && (options.characters.empty() || !rest.empty());) {
        const char32_t character = rest.empty() ? static_cast<char32_t>(' ' + index) : take_code_point(rest);
        if (character == '\n' || character == '\r') continue;
        Recti source{options.margin + index % cells.w * (cell.w + options.spacing),
                     options.margin + index / cells.w * (cell.h + options.spacing), cell.w, cell.h};
        ++index;
        const Recti ink = font.pages[0].cropped(source).opaque_bounds();
        if (ink.empty() || character == ' ') continue;
        if (options.proportional) source = {source.x + ink.x, source.y, ink.w, cell.h};
        font.glyphs.push_back({character, source, {}, source.w + gap});
    }
    if (rest.find_first_not_of("\r\n") != std::string_view::npos)
        fail("a grid font has more characters than its sheet's {} cells", count);
    return from_bitmap(graphics, font, {.smooth = false});
}

}  // namespace parlor
