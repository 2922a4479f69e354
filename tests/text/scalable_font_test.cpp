#include <gtest/gtest.h>

#include <numeric>

#include "core/strings/utf8.hpp"
#include "parlor/files.hpp"
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"
#include "parlor/text.hpp"
#include "support/fonts.hpp"

namespace parlor::test {
namespace {

class ScalableFont : public testing::Test {
protected:
    Image drawn(const Font& which, std::string_view text, const TextOptions& options = {}) {
        gfx.render({400, 120}, Color::black, [&](Renderer& r) { which.draw(r, text, {10, 10}, options); });
        return gfx.screenshot();
    }

    static double ink_of(const Image& image) {
        double sum = 0;
        for (const Color pixel : image.pixels()) sum += pixel.r / 255.0;
        return sum;
    }

    static std::string encoded(char32_t character) { return encode_character(character); }

    Graphics gfx{{.threads = 1, .smooth = true}};
};

// Replays depend on layout, so these figures must never change. They are DejaVu Sans's own, in 2048ths of an em.
TEST_F(ScalableFont, HasTheUnhintedMetricsOfDejaVuSans) {
    const Font font = Font::scalable(gfx, 512);
    const auto units = [&](std::string_view text) { return font.measure(text).x * 4; };
    EXPECT_EQ(units("A"), 1401);
    EXPECT_EQ(units("AV"), 1401 + 1401 - 131);
    EXPECT_EQ(units("i"), 569);
    EXPECT_EQ(units("0 0"), 1303 + 651 + 1303);
    EXPECT_EQ(units("Ж"), 2206);
    EXPECT_EQ(font.line_height(), 475 + 121);
    EXPECT_EQ(Font::scalable(gfx).line_height(), 19);
    EXPECT_EQ(Font::scalable(gfx, 30).line_height(), 35);
}

TEST_F(ScalableFont, EveryAdvanceAndEveryKerningIsPinned) {
    const Font font = Font::scalable(gfx, 512);
    std::vector<std::string> letters;
    std::uint32_t advances = 0;
    for (char32_t character = '!'; character < 0x2800; ++character) {
        if (!font.covers(encoded(character))) continue;
        const auto width = static_cast<std::uint32_t>(font.measure(encoded(character)).x * 4);
        if (width != 0 && character < 0x180) letters.push_back(encoded(character));
        if (width != 0) advances = advances * 31 + character * width;
    }
    std::uint32_t pairs = 0;
    for (const std::string& first : letters) {
        std::string text;
        for (const std::string& second : letters) text += first + second;
        pairs = pairs * 31 + static_cast<std::uint32_t>(font.measure(text).x * 4);
    }
    EXPECT_EQ(advances, 4019592677U);
    EXPECT_EQ(pairs, 3771984622U);
}

TEST_F(ScalableFont, LooksAsTheFontsFileDoesThroughFreeType) {
    const Font built_in = Font::scalable(gfx, 40);
    const Font loaded = Font::from_bytes(gfx, read_file(latin_and_arabic_font), {.size = 40});
    for (const std::string_view text : {"Wave, 1234!", "Ţrès Việt €", "Ωμέγα Щука", "★♥→✓", "e\u0301x\u0304"}) {
        EXPECT_NEAR(built_in.measure(text).x, loaded.measure(text).x, 0.05) << text;
        const Image ours = drawn(built_in, text);
        const Image theirs = drawn(loaded, text);
        double difference = 0;
        for (std::size_t at = 0; at < ours.pixels().size(); ++at)
            difference += std::abs(ours.pixels()[at].r - theirs.pixels()[at].r) / 255.0;
        EXPECT_LT(difference, 0.05 * ink_of(theirs)) << text;
    }
}

TEST_F(ScalableFont, CoversTheAreaOfItsOutlinesAtAnySize) {
    // The I is a rectangle of 202 by 1493 units.
    const Font font = Font::scalable(gfx, 10);
    for (const float scale : {1.0f, 2.35f, 9.0f}) {
        const double unit = 10.0 * scale / 2048;
        EXPECT_NEAR(ink_of(drawn(font, "I", {.scale = scale})), 202 * 1493 * unit * unit, 0.1 * scale) << scale;
    }
    const double grown = ink_of(drawn(font, "I", {.scale = 8, .outline = Color::white, .outline_width = 0.5f}));
    const double width = 202 * 80 / 2048.0;
    const double height = 1493 * 80 / 2048.0;
    EXPECT_NEAR(grown, width * height + 2 * 4 * (width + height) + math::pi * 16, 2);
}

TEST_F(ScalableFont, HasEveryCharacterOfThePixelFont) {
    const Font font = Font::scalable(gfx);
    const Font pixels = Font::builtin(gfx);
    for (char32_t character = ' '; character < 0x3000; ++character) {
        if (pixels.covers(encoded(character))) EXPECT_TRUE(font.covers(encoded(character))) << encoded(character);
    }
    EXPECT_FALSE(font.covers("星"));
    EXPECT_EQ(drawn(font, "星"), drawn(font, "\ufffd"));
}

TEST_F(ScalableFont, RefusesAnAbsurdSize) {
    for (const float size : {0.0f, 513.0f, NAN})
        EXPECT_THAT(error_of([&] { Font::scalable(gfx, size); }), testing::HasSubstr("it must be from 1 to 512"));
}

}  // namespace
}  // namespace parlor::test
