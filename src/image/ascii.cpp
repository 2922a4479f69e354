#include <algorithm>
#include <map>

#include "core/fail.hpp"
#include "core/strings/letter_grid.hpp"
#include "parlor/image/image.hpp"

namespace parlor {
namespace {

using Colors = std::map<std::string_view, Color>;

using letter_grid::first_letter;
using letter_grid::quoted_letter;
using letter_grid::trimmed;

Colors colors_of(const AsciiPalette& palette) {
    Colors colors;
    for (const PaletteEntry& entry : palette) {
        if (colors.emplace(entry.letter, entry.color).first->second != entry.color) {
            fail("the palette gives \"{}\" two colours; remove one", entry.letter);
        }
    }
    colors.emplace(".", Color::transparent);
    return colors;
}

std::vector<Color> read_row(std::string_view row, std::size_t number, const Colors& colors) {
    std::vector<Color> pixels;
    while (!row.empty()) {
        const std::size_t column = pixels.size() + 1;
        if (column > Image::max_side) fail("ASCII sprite, row {}: it is over {} pixels wide", number, Image::max_side);
        const std::string_view letter = first_letter(row);
        if (letter.empty()) fail("ASCII sprite, row {}, column {}: the text is not UTF-8", number, column);
        const auto found = colors.find(letter);
        if (found == colors.end()) {
            fail("ASCII sprite, row {}, column {}: {} is not in the palette; add it, or use \".\" for transparent",
                 number, column, quoted_letter(letter));
        }
        pixels.push_back(found->second);
        row.remove_prefix(letter.size());
    }
    return pixels;
}

Image read_rows(std::span<const std::string_view> rows, const AsciiPalette& palette) {
    if (rows.size() > Image::max_side) fail("ASCII sprite: it is over {} rows high", Image::max_side);
    const Colors colors = colors_of(palette);
    const std::size_t width = rows.empty() ? 0 : read_row(rows[0], 1, colors).size();

    std::vector<Color> pixels;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::vector<Color> row = read_row(rows[y], y + 1, colors);
        if (row.size() != width) {
            fail("ASCII sprite, row {}: \"{}\" has {} pixels, but row 1 has {}; fill the shorter with dots", y + 1,
                 rows[y], row.size(), width);
        }
        pixels.insert(pixels.end(), row.begin(), row.end());
    }
    if (pixels.empty()) fail("ASCII sprite: it has no pixels");

    Image image(static_cast<int>(width), static_cast<int>(rows.size()));
    std::copy(pixels.begin(), pixels.end(), image.pixels().begin());
    return image;
}

}  // namespace

PaletteEntry::PaletteEntry(std::string_view text) : letter(first_letter(text)) {
    const std::string_view rest = trimmed(text.substr(letter.size()));
    if (letter.empty() || !rest.starts_with('=')) {
        fail("palette entry \"{}\": write one letter, \"=\" and a colour, such as \"r=#ff004d\"", text);
    }
    try {
        color = Color::hex(trimmed(rest.substr(1)));
    } catch (const Error& error) {
        fail("palette entry \"{}\": {}", text, error.what());
    }
}

Image Image::from_ascii(std::initializer_list<std::string_view> rows, const AsciiPalette& palette) {
    return read_rows({rows.begin(), rows.size()}, palette);
}

Image Image::from_ascii(const std::vector<std::string>& rows, const AsciiPalette& palette) {
    return read_rows(std::vector<std::string_view>(rows.begin(), rows.end()), palette);
}

Image Image::from_ascii(std::string_view text, const AsciiPalette& palette) {
    if (colors_of(palette).contains(" ")) {
        fail("ASCII sprite: a space in the palette cannot be told from indentation; pass the rows as a list");
    }
    return read_rows(letter_grid::rows_of(text, max_side), palette);
}

}  // namespace parlor
