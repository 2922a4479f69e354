#include "text/builtin.hpp"

#include <algorithm>

#include "text/bitmap_face.hpp"
#include "text/font_data.hpp"
#include "text/utf8.hpp"

namespace parlor::builtin {
namespace {

using Glyphs = std::array<Glyph, 256>;

constexpr char32_t no_break_space = 0xa0;
constexpr int sheet_columns = 16;

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

void read_row(std::string_view characters, std::string_view row, int y, Glyphs& glyphs) {
    while (!characters.empty()) {
        const char32_t character = take_code_point(characters);
        if (character == ' ') continue;
        const std::string_view pixels = take_until(row, ' ');
        const auto index = static_cast<int>(character);

        Glyph& glyph = glyphs.at(index);
        glyph.width = static_cast<int>(pixels.size());
        glyph.source = {bar.w + index % sheet_columns * max_glyph_width, index / sheet_columns * height, glyph.width,
                        height};
        for (int x = 0; x < glyph.width; ++x) {
            if (pixels[x] == '#') glyph.columns.at(x) |= static_cast<std::uint16_t>(1 << y);
        }
    }
}

Glyphs read_art() {
    Glyphs glyphs;
    glyphs[' '].width = glyphs[no_break_space].width = space_width;
    for (std::string_view rest = art; !rest.empty();) {
        const std::string_view characters = take_until(rest, '\n');
        if (characters.empty()) continue;
        for (int y = 0; y < height; ++y) read_row(characters, take_until(rest, '\n'), y, glyphs);
    }
    return glyphs;
}

const Glyphs& glyphs() {
    static const Glyphs all = read_art();
    return all;
}

Image sheet() {
    Image image(bar.w + sheet_columns * max_glyph_width, static_cast<int>(glyphs().size()) / sheet_columns * height);
    image.fill_rect(bar, Color::white);
    for (const Glyph& each : glyphs()) {
        image.paint(each.source, [&](int x, int y) {
            const bool inked = (each.columns[x - each.source.x] >> (y - each.source.y) & 1) != 0;
            return inked ? Color::white : Color::transparent;
        });
    }
    return image;
}

BitmapFont bitmap_font() {
    BitmapFont font{"the built-in font", height, baseline, letter_gap, {sheet()}};
    for (char32_t character = 0; character < glyphs().size(); ++character) {
        const Glyph& each = glyphs()[character];
        if (each.width > 0) font.glyphs.push_back({character, each.source, {}, each.width + letter_gap});
    }
    return font;
}

}  // namespace

const Glyph& glyph(char32_t character) {
    const Glyphs& all = glyphs();
    return all[character < all.size() && all[character].width > 0 ? character : '?'];
}

}  // namespace parlor::builtin

parlor::Font parlor::Font::builtin(Graphics& graphics) {
    auto face = std::make_unique<detail::BitmapFace>(graphics, builtin::bitmap_font(), Filter::nearest);
    const Texture sheet = face->page(0);
    Font font = detail::FontData::make(graphics, std::move(face));
    detail::FontData::of(font).builtin_sheet = sheet;
    return font;
}
