#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <map>

#include "image/art.hpp"
#include "parlor/gfx.hpp"
#include "parlor/text.hpp"

namespace parlor::test {
namespace {

using testing::ElementsAre;

std::string utf8(int code) {
    if (code < 0x80) return {static_cast<char>(code)};
    return {static_cast<char>(0xc0 | code >> 6), static_cast<char>(0x80 | (code & 0x3f))};
}

Image trimmed(const Image& image) { return image.cropped(image.opaque_bounds()); }

/// Pieces of text that are hard on layout and on outlines.
rc::Gen<std::string> awkward_text() {
    const auto piece =
        rc::gen::element<std::string>("g", "_", "Å", "É", "W", "i", "¾", "-", " ", " ", "\t", "\n", "\xff");
    return rc::gen::map(rc::gen::resize(12, rc::gen::container<std::vector<std::string>>(piece)),
                        [](const auto& pieces) {
                            std::string text;
                            for (const std::string& each : pieces) text += each;
                            return text;
                        });
}

class Text : public testing::Test {
protected:
    Image frame(FunctionRef<void(Renderer&)> draw) {
        graphics.render(canvas, Color::transparent, draw);
        return graphics.screenshot();
    }

    Image shot(std::string_view text, const TextOptions& options = {.color = red}, Vec2 position = {4, 4}) {
        return frame([&](Renderer& r) { font.draw(r, text, position, options); });
    }

    Size canvas{96, 64};
    Graphics graphics{{.threads = 1}};
    Font font = Font::builtin(graphics);
};

TEST_F(Text, DrawsGlyphsBelowAndRightOfThePosition) {
    const Image image = shot("Hij");
    EXPECT_EQ(image.opaque_bounds(), (Recti{4, 6, 10, 9}));
    EXPECT_EQ(trimmed(image), art({
                                  "r...r.r..r",
                                  "r...r.....",
                                  "r...r.r..r",
                                  "rrrrr.r..r",
                                  "r...r.r..r",
                                  "r...r.r..r",
                                  "r...r.r..r",
                                  ".........r",
                                  "........r.",
                              }));
    EXPECT_EQ(frame([&](Renderer& r) { font.draw(r, "H", {4, 4}); }).get(4, 6), Color::white);
}

TEST_F(Text, EachCharacterOfLatin1HasItsOwnGlyph) {
    canvas = {16, 16};
    std::map<std::vector<std::uint8_t>, int> seen;
    for (int code = '!'; code <= 0xff; ++code) {
        if ((code > '~' && code <= 0xa0) || code == 0xad) continue;
        const Image image = shot(utf8(code));
        const Recti ink = image.opaque_bounds();
        EXPECT_EQ(ink.x, 4) << utf8(code);
        EXPECT_EQ(ink.w, font.measure(utf8(code)).x) << utf8(code);
        EXPECT_EQ(seen.emplace(image.to_png(), code).first->second, code) << utf8(code);
    }
    for (char digit = '0'; digit <= '9'; ++digit) EXPECT_EQ(font.measure({&digit, 1}).x, 5);
}

TEST_F(Text, WhatItCannotDrawIsABox) {
    EXPECT_EQ(shot("a語😀\x01z"), shot("a星星星z"));
    EXPECT_EQ(shot("\xffok\xe2\x82"), shot("星ok星星"));
    EXPECT_EQ(shot(std::string_view("a\0b", 3)), shot("a星b"));
    EXPECT_EQ(shot("\uFEFFcafe\u0301\u00a0so\u00adft"), shot("café soft"));
}

TEST_F(Text, MeasuresLinesAndTabs) {
    EXPECT_EQ(font.measure(""), (Vec2{0, 11}));
    EXPECT_EQ(font.measure("Hi"), (Vec2{7, 11}));
    EXPECT_EQ(font.measure("i\nH i\n", {.scale = 2, .line_gap = 1}), (Vec2{20, 70}));
    EXPECT_EQ(font.line_height({.scale = 2, .line_gap = 1}), 24);
    EXPECT_EQ(font.measure("i\tH").x, 29);
    EXPECT_EQ(font.measure("\t\tH").x, 53);
    EXPECT_EQ(shot("a\r\nb\rc"), shot("a\nb\nc"));
    EXPECT_EQ(shot("\nH"), shot("H", {.color = red}, {4, 15}));
}

TEST_F(Text, AlignsEachLineAndAnchorsTheBlock) {
    const TextOptions centered{.color = red, .align = Align::center, .vertical_align = VerticalAlign::middle};
    EXPECT_EQ(shot("H", centered, {20, 20}).opaque_bounds(), (Recti{18, 17, 5, 7}));
    EXPECT_EQ(font.bounds("H", {20, 20}, centered), (Rect{18, 15, 5, 11}));
    EXPECT_EQ(shot("HHH\ni", centered, {20, 20}).cropped({0, 20, 40, 11}).opaque_bounds(), (Recti{20, 2, 1, 7}));

    const TextOptions corner{.align = Align::right, .vertical_align = VerticalAlign::bottom};
    EXPECT_EQ(shot("HH\ng", corner, {96, 64}).opaque_bounds(), (Recti{85, 44, 11, 20}));
    EXPECT_EQ(font.bounds("HH\ng", {96, 64}, corner), (Rect{85, 42, 11, 22}));
    EXPECT_EQ(font.bounds("HH\ng", {96, 64}, corner, YAxis::up), (Rect{85, 64, 11, 22}));
}

TEST_F(Text, WrapsAtSpacesHyphensAndInsideLongWords) {
    // A run of N capitals is 6N - 1 wide, and a space adds 3.
    EXPECT_THAT(font.wrap("AA BB CC", 26), ElementsAre("AA BB", "CC"));
    EXPECT_THAT(font.wrap("AA BB CC", 25), ElementsAre("AA", "BB", "CC"));
    EXPECT_THAT(font.wrap("AA BB CC", 52, {.scale = 2}), ElementsAre("AA BB", "CC"));
    EXPECT_THAT(font.wrap("AA-BBB", 26), ElementsAre("AA-", "BBB"));
    EXPECT_THAT(font.wrap("AA -55", 26), ElementsAre("AA", "-55"));
    EXPECT_THAT(font.wrap("A ÉÉÉÉÉ", 17), ElementsAre("A", "ÉÉÉ", "ÉÉ"));
    EXPECT_THAT(font.wrap("A B\u00a0C", 17), ElementsAre("A", "B\u00a0C"));
    EXPECT_THAT(font.wrap("AAA    \r\n\n  B   CCC", 17), ElementsAre("AAA", "", "  B", "CCC"));
    EXPECT_THAT(font.wrap("AB", 1), ElementsAre("A", "B"));
    EXPECT_THAT(font.wrap("AA BB", 0), ElementsAre("AA BB"));
    EXPECT_EQ(shot("AA BB CC", {.wrap_width = 26}), shot("AA BB\nCC", {}));
}

RC_GTEST_FIXTURE_PROP(Text, WrappedLinesFitAndLoseOnlyBlanks, ()) {
    const std::string text = *awkward_text() + *awkward_text();
    const auto width = static_cast<float>(*rc::gen::inRange(9, 60));
    const auto letters = [](std::string all) {
        std::erase_if(all, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
        return all;
    };
    std::string joined;
    for (const std::string& line : font.wrap(text, width)) {
        RC_ASSERT(font.measure(line).x <= width);
        joined += line;
    }
    RC_ASSERT(letters(joined) == letters(text));
}

TEST_F(Text, OutlineAndShadow) {
    EXPECT_EQ(trimmed(shot(".", {.color = red, .shadow = blue})), art({"r.", ".b"}));
    EXPECT_EQ(trimmed(shot("..", {.color = red, .outline = green, .shadow = blue})),
              art({"ggggg.", "grgrgb", "gggggb", ".bbbbb"}));
}

RC_GTEST_FIXTURE_PROP(Text, TranslucentEffectsCoverEachPixelOnce, ()) {
    const std::string text = *awkward_text();
    const Vec2 at{48, 3};
    const bool has_outline = *rc::gen::arbitrary<bool>();
    TextOptions options{.color = red, .align = *rc::gen::element(Align::left, Align::center, Align::right)};
    options.wrap_width = 40;
    options.line_gap = *rc::gen::element(-4, -2, 0, 0, 0, 1, 2, 3, 4, 30);

    // The image module finds the same shapes another way. Only the effects are translucent where glyphs can overlap.
    const Image ink = shot(text, options, at);
    Image shape = ink;
    if (has_outline) shape.add_outline(green, Neighbors::eight);
    Image expected(canvas.w, canvas.h);
    expected.draw(shape.silhouette(blue), {1, 1});
    expected.draw(shape);
    const std::uint8_t ink_alpha = options.line_gap < 0 ? 255 : 85;
    expected.map([&](Color c) { return c.a == 0 ? c : c.with_alpha(c == red ? ink_alpha : 85); });

    options.color = red.with_alpha(ink_alpha);
    options.outline = green.with_alpha(has_outline ? 85 : 0);
    options.shadow = blue.with_alpha(85);
    const Recti above_the_cut{0, 0, canvas.w, canvas.h - 1};
    RC_ASSERT(shot(text, options, at).cropped(above_the_cut) == expected.cropped(above_the_cut));
}

TEST_F(Text, KeepsItsShapeAtAnyScalePositionAndYAxis) {
    TextOptions options{.color = red, .align = Align::center, .outline = green, .shadow = blue};
    const Image plain = trimmed(shot("Ág\nj!", options, {20, 4}));
    Camera2D camera(canvas, YAxis::up);
    for (const int scale : {1, 2}) {
        options.scale = static_cast<float>(scale);
        for (const float shift : {0.0f, 0.3f, 0.5f, 0.7f}) {
            const Image down = shot("Ág\nj!", options, {40 + shift, 4 + shift});
            EXPECT_EQ(trimmed(down), plain.enlarged(scale));
            const Image up = frame([&](Renderer& r) {
                r.with_camera(camera, [&] { font.draw(r, "Ág\nj!", {40 + shift, 60 - shift}, options); });
            });
            EXPECT_EQ(up, down) << shift;
        }
    }
}

TEST_F(Text, NonsenseDrawsNothingAndMisuseThrows) {
    const Image blank(canvas.w, canvas.h);
    for (const float scale : {0.0f, -1.0f, NAN, INFINITY})
        EXPECT_EQ(shot("Hi", {.scale = scale, .outline = red}), blank);
    EXPECT_EQ(shot("Hi", {}, {NAN, 1e30f}), blank);
    EXPECT_THAT(error_of([&] { shot("Hi", {.line_gap = -5}); }), HasSubstr("line_gap is -5"));
    font = Font();
    EXPECT_THAT(error_of([&] { shot("Hi"); }), HasSubstr("this Font is empty"));
}

TEST_F(Text, CoversEuropesAlphabetsWithLettersThatCanBeToldApart) {
    const Image box = shot("星");
    EXPECT_EQ(trimmed(box).size(), (Size{5, 7}));
    EXPECT_NE(box, shot("?"));
    EXPECT_TRUE(font.covers("‘’‚“”„–—…•†‰‹›€№™←↑→↓ȘșȚțҐґ"));
    for (const auto& [first, last] : {std::pair(0x100, 0x17f), {0x388, 0x3ce}, {0x400, 0x45f}}) {
        std::vector<Image> seen{box};
        for (int code = first; code <= last; ++code) {
            if (code == 0x38b || code == 0x38d || code == 0x3a2) continue;  // Unicode leaves these out.
            const Image picture = shot(utf8(code));
            EXPECT_TRUE(font.covers(utf8(code))) << utf8(code);
            EXPECT_EQ(std::ranges::count(seen, picture), 0) << utf8(code);
            seen.push_back(picture);
        }
    }
    EXPECT_EQ(shot("z\u030c"), shot("ž"));
}

}  // namespace
}  // namespace parlor::test
