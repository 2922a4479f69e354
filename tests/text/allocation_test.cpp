
#include "parlor/gfx.hpp"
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

}  // namespace
}  // namespace parlor::test
