#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "image/art.hpp"
#include "parlor/files.hpp"
#include "parlor/gfx.hpp"
#include "parlor/text.hpp"
#include "support/fonts.hpp"
#include "text/faces/glyph_cache.hpp"

namespace parlor::test {
namespace {

using testing::ElementsAre;

class Layout : public testing::Test {
protected:
    Font load(const char* file, const FontOptions& options = {}) {
        return Font::from_bytes(gfx, read_file(file), options);
    }

    Image shot(const TextLayout& layout, const TextDrawOptions& options = {}) {
        gfx.render({200, 60}, Color::transparent, [&](Renderer& r) { layout.draw(r, {2, 2}, options); });
        return gfx.screenshot();
    }

    /// The graphemes' offsets, from left to right.
    static std::vector<std::size_t> seen_order(const TextLayout& layout) {
        std::map<float, std::size_t> by_place;
        for (std::size_t at = 0; at < layout.text().size(); at = layout.next(at))
            layout.each_box(at, layout.next(at), [&](Rect box) { by_place[box.x] = at; });
        std::vector<std::size_t> order;
        order.reserve(by_place.size());
        for (const auto& [x, at] : by_place) order.push_back(at);
        return order;
    }

    Graphics gfx{{.threads = 1}};
    const Font builtin = Font::builtin(gfx);
    const Font sans = load(latin_and_arabic_font);
};

TEST_F(Layout, AdvancesAndKerningAreTheFontsOwn) {
    // DejaVu Sans has 2048 units to the em; A and V advance by 1401, and the pair is kerned by -131.
    const Font large = load(latin_and_arabic_font, {.size = 256});
    EXPECT_NEAR(large.measure("A").x, 1401 / 8.0, 1);
    EXPECT_NEAR(large.measure("AV").x, (2 * 1401 - 131) / 8.0, 1);
}

TEST_F(Layout, ArabicLettersJoin) {
    EXPECT_EQ(shot({sans, "ببب"}), shot({sans, "\uFE91\uFE92\uFE90"})) << "initial, medial and final forms";
    EXPECT_EQ(shot({sans, "لا"}), shot({sans, "\uFEFB"}));
    EXPECT_EQ(shot({sans, {{"ب"}, {"بب"}}}), shot({sans, "ببب"})) << "across spans too";
}

TEST_F(Layout, MixedDirectionsAreReordered) {
    EXPECT_THAT(seen_order({sans, "aאבb"}), ElementsAre(0, 3, 1, 5));
    EXPECT_THAT(seen_order({sans, "א12ב"}), ElementsAre(4, 2, 3, 0));
    EXPECT_THAT(seen_order({sans, "ab!", {.direction = TextDirection::right_to_left}}), ElementsAre(2, 0, 1));
    EXPECT_THAT(seen_order({sans, "א(a)ב"}), ElementsAre(5, 4, 3, 2, 0)) << "brackets pair up";
    EXPECT_THAT(seen_order({sans, "😀aאב"}), ElementsAre(0, 4, 7, 5)) << "after a character beyond U+FFFF";
    const TextLayout hebrew(sans, "אב", {.wrap_width = 100});
    EXPECT_TRUE(hebrew.line(0).right_to_left);
    EXPECT_NEAR(hebrew.caret(0).x, 100, 1);
}

TEST_F(Layout, AFallbackFillsTheGaps) {
    const Font chinese = load(cjk_font);
    const Font both = sans.with_fallback(chinese);
    EXPECT_FALSE(sans.covers("a日"));
    EXPECT_TRUE(both.covers("a日"));
    EXPECT_NEAR(both.measure("a日").x, sans.measure("a").x + 16, 1);
    EXPECT_EQ(shot({sans, "日"}), shot({sans, "\xff"}));
    EXPECT_FALSE(shot({sans, "日"}).opaque_bounds().empty());
    gfx.destroy(chinese);
    EXPECT_FALSE(gfx.alive(both));
}

TEST_F(Layout, CjkBreaksBetweenCharactersButNotBeforeClosingPunctuation) {
    const Font chinese = load(cjk_font);
    EXPECT_THAT(chinese.wrap("一二三四五", 50), ElementsAre("一二三", "四五"));
    EXPECT_THAT(chinese.wrap("一二三。四", 50), ElementsAre("一二", "三。四"));
    EXPECT_THAT(chinese.wrap("一二「三」", 50), ElementsAre("一二", "「三」"));
}

TEST_F(Layout, PunctuationKeepsToItsWordInEachLanguage) {
    EXPECT_THAT(builtin.wrap("Zauberspruch »Feuerball« gelernt", 90),
                ElementsAre("Zauberspruch", "»Feuerball« gelernt"));
    EXPECT_THAT(builtin.wrap("Type !inventory", 55), ElementsAre("Type", "!inventory"));
    EXPECT_THAT(builtin.wrap("Il a dit « Bonjour »", 68), ElementsAre("Il a dit", "« Bonjour »"));
}

TEST_F(Layout, ABitmapFontThatLacksFinePunctuationShowsItsPlainForms) {
    const Image sheet = Image::from_ascii({"w.ww....", "....ww.w"}, {{'w', Color::white}});
    const Font grid = Font::from_grid(gfx, sheet, {.cell = {2, 2}, .characters = "'\"-."});
    EXPECT_EQ(shot({grid, "’“”—…"}), shot({grid, "'\"\"-..."}));
}

TEST_F(Layout, AnOpaqueGridLosesItsCommonestColour) {
    const Image sheet = Image::from_ascii({"kww", "kww"}, {{'k', Color::black}, {'w', Color::white}});
    const Font grid = Font::from_grid(gfx, sheet, {.cell = {3, 2}, .characters = "I"});
    EXPECT_EQ(shot({grid, "I", {.color = red}}).cropped({2, 2, 3, 2}), art({"r..", "r.."}));
}

TEST_F(Layout, CrispTextHasNoHalfTones) {
    const auto has_half_tones = [&](const Font& font) {
        const Image picture = shot({font, "Sphinx"});
        return std::ranges::any_of(picture.pixels(), [](Color c) { return c.a != 0 && c.a != 255; });
    };
    EXPECT_TRUE(has_half_tones(sans));
    EXPECT_FALSE(has_half_tones(load(latin_and_arabic_font, {.smooth = false})));
}

TEST_F(Layout, AGridFontTakesSpansAndNoMarkup) {
    Image sheet = art({"rr.r", "rrrr"}).silhouette();
    const Font grid = Font::from_grid(gfx, sheet, {.cell = {2, 2}, .characters = "<b", .letter_gap = 1});
    const TextLayout layout(grid, {{"<", red}, {"b", green}, {"<", blue}});
    EXPECT_EQ(shot(layout).cropped({2, 2, 8, 2}), art({"rr..g.bb", "rr.gg.bb"}));
    EXPECT_EQ(shot(layout, {.end = 2}).cropped({2, 2, 8, 2}), art({"rr..g...", "rr.gg..."}));
    EXPECT_EQ(TextLayout(builtin, "<b>{0}[red]%s").grapheme_count(), 13);
}

TEST_F(Layout, CaretsGoByGraphemes) {
    const TextLayout layout(builtin, "0e\u0301🇫🇷\n00");
    EXPECT_EQ(layout.grapheme_count(), 6);
    EXPECT_EQ(std::tuple(layout.next(1), layout.next(4), layout.previous(12)), std::tuple(4, 12, 4));
    EXPECT_EQ(layout.caret(2), layout.caret(1));
    EXPECT_EQ(layout.caret(14), (Rect{6, 11, 0, 11}));
    EXPECT_EQ(layout.caret(14, YAxis::up), (Rect{6, -22, 0, 11}));
    EXPECT_EQ(std::tuple(layout.hit({7, 15}), layout.hit({-9, -9}), layout.hit({99, 5})), std::tuple(14, 0, 12));
}

RC_GTEST_FIXTURE_PROP(Layout, AHitOnACaretFindsItsPlace, ()) {
    std::string text;
    const auto piece = rc::gen::element<std::string>("fi", "W", "e\u0301", " ", "\n", "אב", "لا", "12", "\xff", "日");
    for (const std::string& each : *rc::gen::resize(12, rc::gen::container<std::vector<std::string>>(piece)))
        text += each;
    const TextLayout layout(sans, text, {.wrap_width = 70});
    for (std::size_t at = 0; at < text.size(); at = layout.next(at)) {
        const Rect caret = layout.caret(at);
        RC_ASSERT(distance(layout.caret(layout.hit(caret.center())).center(), caret.center()) < 0.01f);
    }
}

TEST_F(Layout, MeasurementsOutliveTheFontAndDrawingThenThrows) {
    const TextLayout layout(sans, "one two", {.wrap_width = 40});
    const Rect caret = layout.caret(5);
    gfx.destroy(sans);
    EXPECT_EQ(layout.line_count(), 2);
    EXPECT_EQ(layout.caret(5), caret);
    EXPECT_THAT(error_of([&] { shot(layout); }), HasSubstr("destroyed"));
}

TEST_F(Layout, TheGlyphCacheIsBoundedAndLosesNothing) {
    detail::GlyphCache cache(gfx, Filter::nearest);
    gfx.render({200, 1}, Color::transparent, [&](Renderer& r) {
        for (std::uint8_t key = 0; key < 200; ++key) {
            const auto make = [key] { return detail::GlyphPicture{Image(300, 300, {key, 0, 0})}; };
            r.draw(cache.get(key, make).sprite, Vec2i{key, 0});
            ASSERT_LT(cache.pixels(), 5'000'000);
        }
    });
    EXPECT_EQ(gfx.screenshot(),
              Image::generate(200, 1, [](int x, int) { return Color{static_cast<std::uint8_t>(x), 0, 0}; }));
}

TEST_F(Layout, TheGlyphCacheDropsNothingUntilItIsFull) {
    detail::GlyphCache cache(gfx, Filter::nearest);
    const auto count_made = [&](std::uint64_t glyphs) {
        int made = 0;
        const auto make = [&] { return ++made, detail::GlyphPicture{Image(100, 100, Color::white)}; };
        for (std::uint64_t key = 0; key < glyphs; ++key) cache.get(key, make);
        return made;
    };
    EXPECT_EQ(count_made(400), 400);
    EXPECT_EQ(count_made(400), 0);
    EXPECT_EQ(count_made(500), 100);
    EXPECT_EQ(count_made(1), 1);
}

TEST_F(Layout, ADamagedFontNamesTheCause) {
    const std::vector<std::uint8_t> whole = read_file(latin_and_arabic_font);
    const auto error_for = [&](std::span<const std::uint8_t> bytes, const FontOptions& options = {}) {
        return error_of([&] { Font::from_bytes(gfx, bytes, options, "a.ttf"); });
    };
    EXPECT_EQ(error_for({}), "a.ttf: the file is empty");
    EXPECT_THAT(error_for(std::span(whole).first(5000)), HasSubstr("cut short"));
    EXPECT_THAT(error_for(std::span(whole).subspan(7)), HasSubstr("not a TrueType"));
    EXPECT_THAT(error_for(whole, {.size = 0}), HasSubstr("512"));

    const std::string_view directory(reinterpret_cast<const char*>(whole.data()), 400);
    for (const auto& [table, cause] : {std::pair{"glyf", "outlines"}, {"hmtx", "widths"}, {"cmap", "characters"}}) {
        const auto field = [&](std::size_t at) {
            const std::uint8_t* bytes = &whole[directory.find(table) + at];
            return bytes[1] << 16 | bytes[2] << 8 | bytes[3];
        };
        std::vector<std::uint8_t> wiped = whole;
        std::fill_n(wiped.begin() + field(8), field(12), 0);
        EXPECT_THAT(error_for(wiped), HasSubstr(cause));
    }
}

TEST_F(Layout, NeitherOutlineNorShadowShowsThroughFadedLetters) {
    for (const bool smooth : {true, false}) {
        const Font large = load(latin_and_arabic_font, {.size = 40, .smooth = smooth});
        // Joined letters lie inside each other's outlines.
        for (const char* text : {"HII", "سلسلة"}) {
            const Image solid = shot(TextLayout(large, text));
            const Image bare = shot(TextLayout(large, text, {.color = {0, 0, 255, 128}}));
            const TextOptions look{.color = {0, 0, 255}, .outline = {255, 0, 0}, .shadow = {0, 255, 0}};
            const Image faded = shot(TextLayout(large, text, look), {.tint = Color::white.with_alpha(128)});
            const TextLayout spans(large, {{text, Color::white.with_alpha(128)}}, look);
            const Image faded_span = shot(spans);
            int letters = 0;
            int outline = 0;
            for (int y = 0; y < solid.height(); ++y) {
                for (int x = 0; x < solid.width(); ++x) {
                    ASSERT_TRUE(solid.get(x, y).a != 255 || faded.get(x, y) == bare.get(x, y)) << x << ", " << y;
                    ASSERT_TRUE(solid.get(x, y).a != 0 || faded.get(x, y).a <= 129) << "outlines do not double up";
                    ASSERT_TRUE(solid.get(x, y).a != 255 || faded_span.get(x, y) == bare.get(x, y));
                    letters += solid.get(x, y).a == 255 ? 1 : 0;
                    outline += faded.get(x, y) == Color{255, 0, 0, 128} ? 1 : 0;
                }
            }
            EXPECT_TRUE(letters > 100 && outline > 20) << letters << ", " << outline;
        }
    }
}

TEST_F(Layout, KoreanBreaksOnlyAtSpacesAndThaiKeepsVowelsWithTheirConsonants) {
    // The built-in font's boxes are 6 wide, and its space is 3.
    EXPECT_THAT(builtin.wrap("용사는 오래된 동굴(洞窟)에서", 50), ElementsAre("용사는 오래된", "동굴(洞窟)에서"));
    EXPECT_THAT(builtin.wrap("용사는 오래된", 30), ElementsAre("용사는", "오래된"));
    EXPECT_THAT(builtin.wrap("日本語です", 18), ElementsAre("日本語", "です"));
    for (int width = 24; width < 100; ++width) {
        for (const std::string& line :
             builtin.wrap("แมวกินปลาแล้วไปนอนใต้โต๊ะในห้องครัวเด็กๆ มาກິນເຂົ້າແລະປາ", static_cast<float>(width))) {
            for (const char* vowel : {"เ", "แ", "โ", "ใ", "ไ", "ເ", "ແ"}) EXPECT_FALSE(line.ends_with(vowel)) << line;
            for (const char* sign : {"า", "ะ", "ๆ", "ิ", "้", "າ", "ະ"}) EXPECT_FALSE(line.starts_with(sign)) << line;
        }
    }
}

}  // namespace
}  // namespace parlor::test
