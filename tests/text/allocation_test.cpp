
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"
#include "parlor/text.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

TEST(TextMemory, DrawingAllocatesNothing) {
    Graphics graphics({.threads = 1});
    const Font font = Font::builtin(graphics);
    ASSERT_GT(allocations, 0);

    const TextOptions options{
        .vertical_align = VerticalAlign::middle, .outline = Color::black, .shadow = Color::black, .wrap_width = 60};
    long made = 0;
    // The renderer's own lists grow during the first frames.
    for (int frame = 0; frame < 3; ++frame) {
        graphics.render({96, 96}, Color::black, [&](Renderer& r) {
            const long before = allocations;
            font.draw(r, "A cafe\u0301 where\tlong lines wrap,\r\nand 語 is unknown", {4, 48}, options);
            made = allocations - before;
        });
    }
    EXPECT_EQ(made, 0);
}

TEST(TextMemory, AScoreThatNeverRepeatsAllocatesNothing) {
    Graphics graphics({.threads = 1});
    const Font font = Font::builtin(graphics);
    const auto draw_frames = [&](int first) {
        for (int score = first; score < first + 1000; ++score)
            graphics.render({60, 12}, Color::black, [&](Renderer& r) { font.draw(r, std::to_string(score), {}); });
    };
    draw_frames(100'000);
    const long before = allocations;
    draw_frames(200'000);
    EXPECT_EQ(allocations, before);
}

TEST(TextMemory, ALayoutThatWasKeptIsTheOneThatANewFontMakes) {
    Graphics graphics({.threads = 1});
    const Font used = Font::builtin(graphics);
    const auto picture = [&](const Font& font, const std::string& text, const TextOptions& options) {
        graphics.render({90, 60}, Color::black, [&](Renderer& r) {
            // So many other texts make the cache grow.
            for (int i = 0; i < 150 && font == used; ++i) font.measure(std::to_string(i * 7));
            font.draw(r, text, {45, 30}, options);
        });
        return std::pair(graphics.screenshot(), font.bounds(text, {}, options));
    };
    const std::vector<TextOptions> looks{{},
                                         {.color = {255, 0, 0}},
                                         {.scale = 2},
                                         {.align = Align::right},
                                         {.vertical_align = VerticalAlign::bottom},
                                         {.wrap_width = 30},
                                         {.scale = 2, .wrap_width = 30},
                                         {.line_gap = 3},
                                         {.wrap_width = 44, .direction = TextDirection::right_to_left}};
    for (int round = 0; round < 2; ++round) {
        for (const std::string text : {"", "a b c d e\nf", "a b c d e\ng"}) {
            for (const TextOptions& look : looks)
                EXPECT_EQ(picture(used, text, look), picture(Font::builtin(graphics), text, look)) << text;
        }
    }
}

}  // namespace
}  // namespace parlor::test
