#include "text/builtin/builtin.hpp"

#include <algorithm>
#include <map>

#include "core/ownership/sides.hpp"
#include "text/faces/bitmap_face.hpp"
#include "text/font_data.hpp"
#include "text/layout/graphemes.hpp"
#include "text/utf8.hpp"

namespace parlor::builtin {
namespace {

constexpr char32_t no_break_space = 0xa0;
constexpr char32_t missing_glyph_box = U'□';
constexpr int sheet_columns = 16;
/// The letters that are put together from their parts: Latin Extended-A, Romanian, Greek and Cyrillic.
constexpr auto accented_ranges =
    std::to_array<std::pair<char32_t, char32_t>>({{0x100, 0x17f}, {0x218, 0x21b}, {0x37e, 0x3ce}, {0x400, 0x45f}});

struct Glyphs {
    Glyph& operator[](char32_t character) {
        return character < latin_1.size() ? latin_1[character] : others[character];
    }

    /// Null if there is none.
    const Glyph* find(char32_t character) const {
        if (character < latin_1.size()) return latin_1[character].width > 0 ? &latin_1[character] : nullptr;
        const auto found = others.find(character);
        return found != others.end() ? &found->second : nullptr;
    }

    std::array<Glyph, 256> latin_1{};
    std::map<char32_t, Glyph> others;
};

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
        Glyph& glyph = glyphs[character];
        glyph.width = static_cast<int>(pixels.size());
        for (int x = 0; x < glyph.width; ++x) {
            if (pixels[x] == '#') glyph.columns.at(x) |= static_cast<std::uint16_t>(1 << y);
        }
    }
}

void read_art(std::string_view blocks, Glyphs& glyphs) {
    while (!blocks.empty()) {
        const std::string_view characters = take_until(blocks, '\n');
        if (characters.empty()) continue;
        for (int y = 0; y < height; ++y) read_row(characters, take_until(blocks, '\n'), y, glyphs);
    }
}

void add_accented(char32_t character, Glyphs& glyphs) {
    const auto [letter, mark] = detail::decompose(character);
    const Glyph* plain = glyphs.find(letter);
    if (plain == nullptr || glyphs.find(character) != nullptr) return;
    if (const std::optional<Glyph> whole = mark != 0 ? accented(letter, *plain, mark) : *plain)
        glyphs[character] = *whole;
}

Glyphs make_glyphs() {
    Glyphs glyphs;
    glyphs[' '].width = glyphs[no_break_space].width = space_width;
    read_art(art, glyphs);
    read_art(extended_art, glyphs);
    for (std::size_t at = 0; at < lookalikes.size(); at += 3) glyphs[lookalikes[at]] = glyphs[lookalikes[at + 1]];
    for (const auto& [first, last] : accented_ranges) {
        for (char32_t character = first; character <= last; ++character) add_accented(character, glyphs);
    }
    glyphs[BitmapGlyph::replacement] = glyphs[missing_glyph_box];
    glyphs.others.erase(missing_glyph_box);
    return glyphs;
}

const Glyphs& glyphs() {
    const detail::DeviceScope device;
    static const Glyphs all = make_glyphs();
    return all;
}

Image empty_sheet(std::size_t cells) {
    const int rows = (static_cast<int>(cells) + sheet_columns - 1) / sheet_columns;
    return {bar.w + sheet_columns * max_glyph_width, rows * height};
}

/// Paints a glyph into a cell of the font's last sheet.
void add_glyph(BitmapFont& font, char32_t character, const Glyph& glyph, int cell) {
    const Recti source{bar.w + cell % sheet_columns * max_glyph_width, cell / sheet_columns * height, glyph.width,
                       height};
    font.pages.back().paint(source, [&](int x, int y) {
        return (glyph.columns[x - source.x] >> (y - source.y) & 1) != 0 ? Color::white : Color::transparent;
    });
    const bool is_space = glyph.columns == Glyph().columns;
    font.glyphs.push_back({character,
                           is_space ? Recti{} : source,
                           {},
                           glyph.width + letter_gap,
                           static_cast<int>(font.pages.size()) - 1});
}

/// Latin-1 has the first sheet to itself, and the second becomes a texture only when it is drawn. Replays hold a hash
/// of the textures that `init` makes, so further glyphs belong on the second.
BitmapFont bitmap_font() {
    const Glyphs& all = glyphs();
    BitmapFont font{"the built-in font", height, baseline, letter_gap, {empty_sheet(all.latin_1.size())}};
    font.pages.back().fill_rect(bar, Color::white);
    for (char32_t character = 0; character < all.latin_1.size(); ++character) {
        if (const Glyph* each = all.find(character)) add_glyph(font, character, *each, static_cast<int>(character));
    }
    font.pages.push_back(empty_sheet(all.others.size()));
    int cell = 0;
    for (const auto& [character, each] : all.others) add_glyph(font, character, each, cell++);
    return font;
}

}  // namespace

const Glyph& glyph(char32_t character) {
    const Glyph* found = glyphs().find(character);
    return found != nullptr ? *found : glyphs().others.at(BitmapGlyph::replacement);
}

}  // namespace parlor::builtin

parlor::Font parlor::Font::builtin(Graphics& graphics) {
    const detail::DeviceScope device;
    auto face = std::make_unique<detail::BitmapFace>(graphics, builtin::bitmap_font(), Filter::nearest, 1);
    const Texture sheet = face->page(0);
    Font font = detail::FontData::make(device, graphics, std::move(face));
    detail::FontData::of(font).builtin_sheet = sheet;
    return font;
}
