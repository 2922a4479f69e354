// Writes a subset of DejaVu Sans as the C++ tables that src/text/builtin/font_table.hpp declares.
//
//     parlor_font_table DejaVuSans.ttf OUTPUT.cpp
#include <hb-ot.h>
#include <hb.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <initializer_list>
#include <iostream>
#include <memory>
#include <span>
#include <sstream>
#include <string_view>
#include <vector>

namespace {

/// The first and the last character of each range that is kept.
constexpr std::array<std::u32string_view, 8> kept_ranges{// Latin, with what Romanian, Vietnamese and Azerbaijani add.
                                                         U" ~\u00a0ſƏƏƒƒƠơƯưȘțəə",
                                                         // Accents, alone and combining.
                                                         U"ʼʼˆˇ˘˝\u0300\u030c\u031b\u031b\u0323\u0323\u0326\u0328",
                                                         // Greek, and Cyrillic with what Ukrainian and Kazakh add.
                                                         U"\u037eώЀџҐғҚқҢңҮұҺһӘәӨө", U"ẀẅẞẞẠỹ",
                                                         // Punctuation and currencies.
                                                         U"‐―‘„†•……‰‰′″‹›₩₩₫€₴₴₹₺₽₽№№™™",
                                                         // Arrows, mathematics and keys.
                                                         U"←↙↵↵⇧⇧−−√√∞∞≈≈≠≠≤≥⌘⌘⌫⌫⏎⏎",
                                                         // Shapes, stars, suits, notes and ticks.
                                                         U"■□▲△▶▷▼▽◀◁◆◇○○●●★☆♠♧♩♬✓✘", U"\ufffd\ufffd"};

/// Lengths are doubled, so that the points that TrueType implies halfway between others are whole numbers too.
constexpr int units_per_em = 4096;

std::vector<hb_codepoint_t> kept_characters(hb_font_t* font) {
    std::vector<hb_codepoint_t> characters;
    for (const std::u32string_view ranges : kept_ranges) {
        for (std::size_t at = 0; at < ranges.size(); at += 2) {
            for (hb_codepoint_t each = ranges[at], glyph = 0; each <= ranges[at + 1]; ++each) {
                if (hb_font_get_nominal_glyph(font, each, &glyph) != 0) characters.push_back(each);
            }
        }
    }
    return characters;
}

/// Writes outlines as `font_table::Step`s, each followed by the offsets of its points from the point before.
class OutlineWriter {
public:
    OutlineWriter() {
        using State = hb_draw_state_t*;
        hb_draw_funcs_set_move_to_func(
            steps_.get(), [](hb_draw_funcs_t*, void* self, State, float x, float y, void*) { of(self).add(0, {x, y}); },
            nullptr, nullptr);
        hb_draw_funcs_set_line_to_func(
            steps_.get(), [](hb_draw_funcs_t*, void* self, State, float x, float y, void*) { of(self).add(1, {x, y}); },
            nullptr, nullptr);
        hb_draw_funcs_set_quadratic_to_func(
            steps_.get(),
            [](hb_draw_funcs_t*, void* self, State pen, float control_x, float control_y, float x, float y, void*) {
                // Debian's build of the font has such a curve in some places where conda-forge's has a line.
                const bool is_straight = control_x == pen->current_x && control_y == pen->current_y;
                is_straight ? of(self).add(1, {x, y}) : of(self).add(2, {control_x, control_y, x, y});
            },
            nullptr, nullptr);
    }

    void add_glyph(hb_font_t* font, hb_codepoint_t glyph) {
        pen_ = {};
#if HB_VERSION_ATLEAST(7, 0, 0)
        hb_font_draw_glyph(font, glyph, steps_.get(), this);
#else
        hb_font_get_glyph_shape(font, glyph, steps_.get(), this);
#endif
        text_ << '\n';
    }

    std::size_t count() const { return count_; }
    std::string text() const { return text_.str(); }

private:
    static OutlineWriter& of(void* self) { return *static_cast<OutlineWriter*>(self); }

    void add(int step, std::initializer_list<float> coordinates) {
        text_ << step << ',';
        std::size_t axis = 0;
        for (const float coordinate : coordinates) {
            const long whole = std::lround(coordinate);
            text_ << whole - pen_[axis] << ',';
            pen_[axis] = whole;
            axis = 1 - axis;
        }
        count_ += 1 + coordinates.size();
    }

    std::shared_ptr<hb_draw_funcs_t> steps_{hb_draw_funcs_create(), hb_draw_funcs_destroy};
    std::array<long, 2> pen_{};
    std::ostringstream text_;
    std::size_t count_ = 0;
};

/// Writes the kerning of one character with each that may follow it, by shaping all those pairs as one text.
void write_kerning(std::ostream& out, hb_font_t* font, hb_codepoint_t first, std::span<const hb_codepoint_t> others) {
    const std::shared_ptr<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
    for (const hb_codepoint_t second : others) {
        hb_buffer_add(buffer.get(), first, first);
        hb_buffer_add(buffer.get(), second, second);
    }
    hb_buffer_set_content_type(buffer.get(), HB_BUFFER_CONTENT_TYPE_UNICODE);
    hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
    hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
    const hb_feature_t no_ligatures{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(font, buffer.get(), &no_ligatures, 1);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    for (unsigned at = 0; at + 1 < count; at += 2) {
        const int amount = places[at].x_advance - hb_font_get_glyph_h_advance(font, glyphs[at].codepoint);
        if (amount != 0) out << '{' << first << ',' << glyphs[at + 1].cluster << ',' << amount << "},\n";
    }
}

void write_tables(std::ostream& out, hb_font_t* font) {
    OutlineWriter outlines;
    std::vector<hb_codepoint_t> spacing;
    out << "#include \"text/builtin/font_table.hpp\"\n\nnamespace parlor::font_table {\n\n"
        << "constexpr Glyph all_glyphs[] = {\n";
    for (const hb_codepoint_t character : kept_characters(font)) {
        hb_codepoint_t glyph = 0;
        hb_font_get_nominal_glyph(font, character, &glyph);
        const int advance = hb_font_get_glyph_h_advance(font, glyph);
        if (advance != 0 && character != U'\u00ad') spacing.push_back(character);
        const std::size_t first = outlines.count();
        outlines.add_glyph(font, glyph);
        out << '{' << character << ',' << advance << ',' << first << ',' << outlines.count() << "},\n";
    }
    out << "};\nconstexpr std::int16_t all_outlines[] = {\n"
        << outlines.text() << "};\nconstexpr Pair all_pairs[] = {\n";
    for (const hb_codepoint_t first : spacing) write_kerning(out, font, first, spacing);
    out << "};\n\nconst std::span<const Glyph> glyphs = all_glyphs;\n"
        << "const std::span<const std::int16_t> outlines = all_outlines;\n"
        << "const std::span<const Pair> pairs = all_pairs;\n\n}\n";
}

bool is_dejavu_sans_2_37(hb_face_t* face) {
    const auto has_name = [face](hb_ot_name_id_t id, std::string_view wanted) {
        std::array<char, 64> name{};
        unsigned size = name.size();
        hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, name.data());
        return name.data() == wanted;
    };
    return has_name(HB_OT_NAME_ID_POSTSCRIPT_NAME, "DejaVuSans") &&
           has_name(HB_OT_NAME_ID_VERSION_STRING, "Version 2.37");
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: parlor_font_table DejaVuSans.ttf OUTPUT.cpp\n";
        return EXIT_FAILURE;
    }
    const std::shared_ptr<hb_blob_t> file(hb_blob_create_from_file(argv[1]), hb_blob_destroy);
    const std::shared_ptr<hb_face_t> face(hb_face_create(file.get(), 0), hb_face_destroy);
    if (!is_dejavu_sans_2_37(face.get())) {
        std::cerr << argv[1] << " is not version 2.37 of DejaVu Sans. Set PARLOR_DEJAVU_SANS to that font's file.\n";
        return EXIT_FAILURE;
    }
    const std::shared_ptr<hb_font_t> font(hb_font_create(face.get()), hb_font_destroy);
    hb_font_set_scale(font.get(), units_per_em, units_per_em);

    std::ofstream out(argv[2]);
    write_tables(out, font.get());
    if (out.flush()) return EXIT_SUCCESS;
    std::cerr << argv[2] << " cannot be written.\n";
    return EXIT_FAILURE;
}
