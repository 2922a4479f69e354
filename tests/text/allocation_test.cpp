#include <cstdlib>
#include <new>

#include "parlor/gfx.hpp"
#include "parlor/text.hpp"
#include "support/support.hpp"

namespace {
thread_local long allocations = 0;
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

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
