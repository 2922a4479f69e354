// Variable fonts and colour fonts. data/make_fonts.py says what each font holds.
#include "image/art.hpp"
#include "parlor/parlor.hpp"
#include "support/fonts.hpp"
#include "support/limits.hpp"

namespace parlor::test {
namespace {

const std::string woman = "\U0001F469";
const std::string rocket = "\U0001F680";

class FontKinds : public testing::Test {
protected:
    static std::string bytes_of(const std::string& name) { return content_of(source_dir() / "tests/text/data" / name); }

    Font open(const std::string& bytes, const FontOptions& options) {
        return Font::from_bytes(gfx, std::vector<std::uint8_t>(bytes.begin(), bytes.end()), options, "a.ttf");
    }

    Font load(const std::string& name, const FontOptions& options) { return open(bytes_of(name), options); }

    Image shot(const Font& font, const std::string& text, const TextOptions& options = {}) {
        gfx.render({256, 128}, Color::transparent, [&](Renderer& r) { font.draw(r, text, {4, 4}, options); });
        return gfx.screenshot();
    }

    /// A square at the text's position, in two colours.
    static Image halves(int side, Color left, Color right) {
        Image image(256, 128);
        image.fill_rect({4, 4, side / 2, side}, left);
        image.fill_rect({4 + side / 2, 4, side / 2, side}, right);
        return image;
    }

    Graphics gfx{{.threads = 1}};
};

TEST_F(FontKinds, AWeightOrAnInstanceChangesTheInkAndTheAdvance) {
    const std::vector<std::pair<FontOptions, int>> widths{{{}, 4},
                                                          {{.weight = 100}, 2},
                                                          {{.weight = 650}, 9},
                                                          {{.weight = 900}, 14},
                                                          {{.instance = "semibold"}, 8},
                                                          {{.instance = "Wide"}, 10},
                                                          {{.weight = 900, .instance = "Wide"}, 20}};
    for (auto [options, width] : widths) {
        options.size = 20;
        const Font font = load("variable.ttf", options);
        EXPECT_EQ(shot(font, "|").opaque_bounds(), (Recti{4, 4, width, 16}));
        EXPECT_EQ(font.measure("||").x, 2 * (width + 2));
    }
}

TEST_F(FontKinds, AVariationThatTheFontLacksIsRefused) {
    expect_range(100.0f, 900.0f, "it must be from 100 to 900",
                 [&](float weight) { load("variable.ttf", {.weight = weight}); });
    EXPECT_THAT(error_of([&] { load("variable.ttf", {.weight = NAN}); }), HasSubstr("a.ttf: the font has no weight"));
    EXPECT_EQ(error_of([&] { load("variable.ttf", {.instance = "Thin"}); }),
              "a.ttf: the font has no instance \"Thin\"; it has Semi Bold, Wide");
    EXPECT_THAT(error_of([&] { open(content_of(latin_and_arabic_font), {.weight = 700}); }),
                HasSubstr("a.ttf: the font's weight cannot vary"));
}

TEST_F(FontKinds, AssetsKeepEachVariationApart) {
    Engine engine({.headless = true, .files = open_folder(source_dir() / "tests/text/data")}, Callbacks{});
    Assets& assets = engine.context().assets();
    const auto advance = [&](float weight, const std::string& instance) {
        return assets.font("variable.ttf", {.size = 20, .weight = weight, .instance = instance}).measure("|").x;
    };
    EXPECT_EQ(advance(0, ""), 6);
    EXPECT_EQ(advance(900, ""), 16);
    EXPECT_EQ(advance(0, "Wide"), 12);
    EXPECT_EQ(advance(0, "Semi Bold"), 10);
    EXPECT_EQ(&assets.font("variable.ttf", {.instance = "Wide"}),
              &assets.font("variable.ttf", {.instance = std::string("Wide")}));
}

TEST_F(FontKinds, ColourGlyphsKeepTheirColoursAndJoinAtAnySize) {
    for (const char* name : {"cbdt.ttf", "colr0.ttf"}) {
        SCOPED_TRACE(name);
        for (const int size : {10, 20}) {
            for (const bool smooth : {true, false}) {
                const Font font = load(name, {.size = static_cast<float>(size), .smooth = smooth});
                EXPECT_EQ(shot(font, woman, {.color = green}), halves(size, red, blue));
                EXPECT_EQ(font.measure(woman + rocket), Vec2(Vec2i{2 * size, size}));
                EXPECT_EQ(shot(font, woman + "\u200d" + rocket, {.color = red}), halves(size, green, green));
            }
        }
        EXPECT_EQ(shot(load(name, {.size = 100}), "\u2764\ufe0f"), halves(100, red, red));
        EXPECT_EQ(shot(load(name, {.size = 10}), woman, {.scale = 2}), halves(20, red, blue));
    }
}

TEST_F(FontKinds, TheTextsAlphaFadesAColourGlyphAsOnePicture) {
    for (const char* name : {"cbdt.ttf", "colr0.ttf"}) {
        EXPECT_EQ(shot(load(name, {.size = 20}), woman, {.color = green.with_alpha(128)}),
                  halves(20, red.with_alpha(128), blue.with_alpha(128)));
    }
}

TEST_F(FontKinds, ALayerMayTakeTheTextsColour) {
    const Font font = load("colr0.ttf", {.size = 20});
    for (const Color color : {red, green}) EXPECT_EQ(shot(font, rocket, {.color = color}), halves(20, blue, color));
}

TEST_F(FontKinds, AShrunkenPictureIsAveragedWithNoDarkEdge) {
    // The third of five columns covers as much of one half as of the other.
    const Font font = load("cbdt.ttf", {.size = 5});
    EXPECT_EQ(shot(font, woman).get(6, 6), (Color{128, 0, 128}));
    EXPECT_EQ(shot(font, rocket).get(6, 6), blue.with_alpha(128));
}

TEST_F(FontKinds, AColourGlyphsOutlineAndShadowHaveTheirOwnColours) {
    for (const char* name : {"cbdt.ttf", "colr0.ttf"}) {
        Image expected(256, 128);
        expected.fill_rect({4, 4, 22, 22}, Color::white);
        expected.fill_rect({3, 3, 22, 22}, green);
        expected.draw(halves(20, red, blue));
        EXPECT_EQ(shot(load(name, {.size = 20}), woman, {.outline = green, .shadow = Color::white}), expected);
    }
}

TEST_F(FontKinds, AColourFontIsAFallback) {
    const Font sans = open(content_of(latin_and_arabic_font), {.size = 20});
    for (const char* name : {"cbdt.ttf", "colr0.ttf"}) {
        const Font font = sans.with_fallback(load(name, {.size = 20}));
        EXPECT_TRUE(font.covers("a" + woman));
        EXPECT_EQ(font.measure(woman + " a").x, 20 + sans.measure(" a").x) << "the space is the text font's";
        EXPECT_EQ(shot(font, "\u2764", {.color = green}).get(12, 16), green) << "the first font has a plain heart";
        EXPECT_EQ(shot(font, "\u2764\ufe0f", {.color = green}).get(12, 16), red);
    }
}

TEST_F(FontKinds, ColourFontsThatCannotBeDrawnAreRefused) {
    EXPECT_THAT(error_of([&] { load("colr1.ttf", {}); }),
                HasSubstr("a.ttf: the font's glyphs are in version 1 of COLR"));
    const auto with_first_picture = [&](std::size_t offset, const std::string& patch) {
        std::string bytes = bytes_of("cbdt.ttf");
        return error_of([&] { open(bytes.replace(bytes.find("\x89PNG") + offset, patch.size(), patch), {}); });
    };
    EXPECT_THAT(with_first_picture(0, "GIF8"), HasSubstr("a.ttf: a glyph's picture is not a PNG file"));
    EXPECT_THAT(with_first_picture(18, "\x08\x01"), HasSubstr("a side of 2049 pixels; the limit is 2048"));
    EXPECT_THAT(with_first_picture(42, "scratched"), HasSubstr("a.ttf: a glyph's picture"));
}

}  // namespace
}  // namespace parlor::test
