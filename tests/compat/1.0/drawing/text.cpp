#include <parlor/text.hpp>
#include <parlor/text/bitmap_font.hpp>

#include "canvas.hpp"

namespace compat {

/// Each of "a" and "b" is a white block of 2x4, and "ba" is kerned by -1.
Font block_font(Graphics& gfx) {
    const auto block = [](char32_t character) {
        return BitmapGlyph{.character = character, .source = {0, 0, 2, 4}, .offset = {}, .advance = 2, .page = 0};
    };
    const BitmapFont font{
        .name = "blocks",
        .line_height = 4,
        .baseline = 4,
        .letter_gap = 0,
        .pages = {Image(2, 4, white)},
        .glyphs = {block('a'), block('b'), block(BitmapGlyph::replacement), {.character = ' ', .advance = 2}},
        .kerning = {KerningPair{.first = 'b', .second = 'a', .amount = -1}}};
    return Font::from_bitmap(gfx, font);
}

CASE(fonts) {
    Graphics gfx;
    const Font font = block_font(gfx), builtin = Font::builtin(gfx);
    CHECK(builtin.line_height() == 11 && builtin.covers("Zoë") && !font.covers("c") && font != builtin);
    CHECK(font.with_fallback(builtin).covers("c") && font.measure("ab") == Vec2{4, 4} && font.measure("ba").x == 3);
    CHECK(font.wrap("ab aa b", 9) == Names{"ab", "aa b"} && font.bounds("a", {}, {}, YAxis::up) == Rect{0, -4, 2, 4});
    const TextOptions options{.color = red,
                              .scale = 2,
                              .align = Align::center,
                              .vertical_align = VerticalAlign::middle,
                              .outline = Color::transparent,
                              .shadow = Color::transparent,
                              .wrap_width = 0,
                              .line_gap = 0,
                              .direction = TextDirection::automatic};
    CHECK(INK(font.draw(r, "ab", {8, 8}, options)) == Recti{4, 4, 8, 8} && options != TextOptions{});
    CHECK(font.bounds("a", {}, {.align = Align::right, .vertical_align = VerticalAlign::bottom}) == Rect{-2, -4, 2, 4});
    CHECK(font.bounds("a", {}, {.align = Align::left, .vertical_align = VerticalAlign::top}) == Rect{0, 0, 2, 4});
    CHECK(INK(font.draw(r, "a", {4, 4}, {.outline = red, .shadow = blue})) == Recti{3, 3, 5, 7});

    Image sheet(6, 3);
    sheet.fill_rect({3, 0, 2, 3}, white);
    const GridFontOptions grid{.cell = {3, 3},
                               .characters = " y",
                               .proportional = false,
                               .letter_gap = 0,
                               .descent = 0,
                               .margin = 0,
                               .spacing = 0};
    CHECK(INK(Font::from_grid(gfx, sheet, grid).draw(r, " y", {})) == Recti{3, 0, 2, 3});
    gfx.destroy(font);
    CHECK(!gfx.alive(font) && gfx.alive(builtin));
}

CASE(text_layouts) {
    Graphics gfx;
    const Font font = block_font(gfx);
    TextLayout layout(font, "ab aa", {.wrap_width = 6, .direction = TextDirection::left_to_right});
    CHECK(layout.text() == "ab aa" && layout.size() == Vec2{4, 8} && layout.bounds(YAxis::up).y == -8);
    const TextLine line = layout.line(1);
    CHECK(layout.line_count() == 2 && line.begin == 3 && line.end == 5 && line.bounds.y == 4 && !line.right_to_left);
    CHECK(layout.grapheme_count() == 5 && layout.next(1) == 2 && layout.previous(1) == 0);
    CHECK(layout.caret(4) == Rect{2, 4, 0, 4} && layout.hit({2, 6}) == 4);
    Rect covered;
    layout.each_box(1, 2, [&](Rect box) { covered = box; });
    CHECK(covered == Rect{2, 0, 2, 4} && INK(layout.draw(r, {}, {.tint = red, .end = 1})) == Recti{0, 0, 2, 4});
    layout.set(font, "a", {.align = Align::start, .direction = TextDirection::right_to_left});
    CHECK(layout.line(0).right_to_left && TextLayout().line_count() == 0);
    const std::vector<TextSpan> spans{{.text = "a", .color = red}, {"b", blue}};
    CHECK(SHOT(TextLayout(font, spans).draw(r, {})).get(2, 0) == blue);
    CHECK(SHOT(TextLayout(font, {spans[0], spans[1]}).draw(r, {})).get(0, 0) == red);
}

CASE(translations) {
    const Catalog french = Catalog::parse(R"(msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgid "Hi, {name}"
msgstr "Salut, {name}"

msgctxt "door"
msgid "Open"
msgstr "Ouverte"

msgid "{count} cat"
msgid_plural "{count} cats"
msgstr[0] "{count} chat"
msgstr[1] "{count} chats"
)",
                                          "fr.po");
    CHECK(french.tr("Hi, {name}", {{"name", "Zoë"}}) == "Salut, Zoë" && french.trc("door", "Open") == "Ouverte");
    CHECK(french.trn("{count} cat", "{count} cats", 0) == "0 chat" && Catalog().trnc("c", "one", "many", 0) == "many");
    TextArguments arguments{{"a", 1}, {"b", "two"}};
    arguments.add(TextArgument("c", 3));
    CHECK(Catalog().tr("{{{a}{b}{c}}}", arguments) == "{1two3}" && arguments.find("c")->value == "3");
}

}  // namespace compat
