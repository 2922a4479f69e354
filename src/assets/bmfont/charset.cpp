// Fonts whose ids are the codes of one of Windows' character sets.
#include <algorithm>
#include <array>

#include "assets/bmfont/file.hpp"
#include "core/strings/utf8.hpp"
#include "files/os/os.hpp"

namespace parlor::bmfont {
namespace {

struct Charset {
    std::string_view name;  ///< As BMFont writes it, but in lower case.
    int number;             ///< As the binary format has it.
    int code_page;
};

constexpr auto charsets = std::to_array<Charset>({
    {"ansi", 0, 1252},
    {"default", 1, 1252},
    {"shiftjis", 128, 932},
    {"hangul", 129, 949},
    {"hangeul", 129, 949},
    {"gb2312", 134, 936},
    {"chinesebig5", 136, 950},
    {"greek", 161, 1253},
    {"turkish", 162, 1254},
    {"vietnamese", 163, 1258},
    {"hebrew", 177, 1255},
    {"arabic", 178, 1256},
    {"baltic", 186, 1257},
    {"russian", 204, 1251},
    {"thai", 222, 874},
    {"easteurope", 238, 1250},
    {"oem", 255, 437},
});

/// The Unicode character of a code of one byte or two, or nothing if the code page has no such code.
std::optional<char32_t> character_of(char32_t id, int code_page) {
    if (id < 0x80 || id == BitmapGlyph::replacement) return id;
    if (id > 0xffff) return std::nullopt;
    const std::array bytes{static_cast<char>(id >> 8), static_cast<char>(id)};
    const std::string text = os::from_code_page(std::string_view(bytes.data(), 2).substr(id > 0xff ? 0 : 1), code_page);
    if (text.empty() || first_character(text).length != text.size()) return std::nullopt;
    return first_character(text).code;
}

}  // namespace

int code_page_of(std::string_view charset) {
    const std::string name = ascii_lower(charset);
    for (const Charset& each : charsets) {
        const std::string page = std::to_string(each.code_page);
        if (name == each.name || name == std::to_string(each.number) || name == "cp" + page ||
            name == "windows-" + page)
            return each.code_page;
    }
    return 0;
}

void convert_to_unicode(BitmapFont& font, int code_page) {
    std::map<char32_t, std::optional<char32_t>> characters;
    for (const BitmapGlyph& glyph : font.glyphs) {
        const auto [known, is_new] = characters.try_emplace(glyph.character);
        if (is_new) known->second = character_of(glyph.character, code_page);
        // Several tools name a character set whatever their ids are. An id that it cannot have gives them away.
        if (!known->second && glyph.character > 0xff) return;
    }
    std::erase_if(font.glyphs, [&](const BitmapGlyph& glyph) { return !characters[glyph.character]; });
    std::erase_if(font.kerning,
                  [&](const KerningPair& pair) { return !characters[pair.first] || !characters[pair.second]; });
    const auto convert = [&](char32_t& id) { id = characters[id].value_or(id); };
    for (BitmapGlyph& glyph : font.glyphs) convert(glyph.character);
    for (KerningPair& pair : font.kerning) {
        convert(pair.first);
        convert(pair.second);
    }
}

}  // namespace parlor::bmfont
