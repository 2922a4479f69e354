#include <gtest/gtest.h>

#include <numeric>

#include "parlor/files.hpp"
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"
#include "parlor/text.hpp"
#include "support/fonts.hpp"

namespace parlor::test {
namespace {

class SmoothText : public testing::Test {
protected:
    /// Draws an I that has so many pixels to the em, by a zoom, and returns the levels across the middle of its stem.
    /// `stretch` widens it.
    std::vector<int> stem(float pixels, const TextOptions& options = {}, float stretch = 1) {
        gfx.render({300, 1}, Color::black, [&](Renderer& r) {
            r.with_transform({{40, 0}, 0, {stretch * pixels / 16, pixels / 16}},
                             [&] { font.draw(r, "I", {0, -9}, options); });
        });
        const Image row = gfx.screenshot();
        std::vector<int> levels;
        for (const Color pixel : row.pixels()) {
            if (pixel.r != 0) levels.push_back(pixel.r);
        }
        return levels;
    }

    static double width_of(const std::vector<int>& levels) { return std::reduce(levels.begin(), levels.end()) / 255.0; }

    /// The stem of DejaVu Sans's I is 202 of its 2048 units wide.
    static constexpr double stem_width = 202 / 2048.0;
    Graphics gfx{{.threads = 1, .smooth = true}};
    Font font = Font::from_bytes(gfx, read_file(latin_and_arabic_font), {.size = 16});
};

TEST_F(SmoothText, HasEdgesOfOnePixelAtAnyZoom) {
    for (const float pixels : {21.3f, 37.0f, 100.7f, 255.0f, 300.0f, 1100.0f}) {
        const std::vector<int> levels = stem(pixels);
        EXPECT_NEAR(width_of(levels), stem_width * pixels, 0.06) << pixels;
        EXPECT_LE(std::ssize(levels) - std::ranges::count(levels, 255), 2) << pixels;
    }
}

TEST_F(SmoothText, HasEdgesOfOnePixelUnderAnUnevenScale) {
    for (const Font& each : {font, Font::scalable(gfx, 16)}) {
        font = each;
        for (const float stretch : {0.25f, 1.3f, 6.0f}) {
            const std::vector<int> levels = stem(50, {}, stretch);
            EXPECT_NEAR(width_of(levels), stem_width * 50 * stretch, 0.06) << stretch;
            EXPECT_LE(std::ssize(levels) - std::ranges::count(levels, 255), 2) << stretch;
        }
    }
}

TEST_F(SmoothText, AnOutlineHasAWidth) {
    for (const float pixels : {64.0f, 400.0f}) {
        const std::vector<int> levels = stem(pixels, {.outline = Color::white, .outline_width = 1.5f});
        EXPECT_NEAR(width_of(levels), (stem_width + 3 / 16.0) * pixels, 0.1) << pixels;
    }
    font = Font::builtin(gfx);
    gfx.render({40, 40}, Color::transparent,
               [&](Renderer& r) { font.draw(r, "|", {15, 15}, {.outline = Color::black, .outline_width = 3}); });
    EXPECT_EQ(gfx.screenshot().opaque_bounds().w, 7);
}

}  // namespace
}  // namespace parlor::test
