#include <cstdlib>

#include "parlor/gfx.hpp"
#include "parlor/text.hpp"

// The first two bytes choose the layout, and the rest is the text. A wrapped line must need no more wrapping.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    static Graphics graphics({.threads = 1});
    static const Font font = Font::builtin(graphics);
    if (size < 2) return 0;

    const std::string_view text(reinterpret_cast<const char*>(data) + 2, size - 2);
    const TextOptions options{
        .align = static_cast<Align>(data[1] % 3),
        .outline = Color::black,
        .shadow = Color::black,
        .wrap_width = static_cast<float>(data[0]),
        .line_gap = data[1] / 8 - 4,
    };
    graphics.render({32, 32}, Color::white, [&](Renderer& r) { font.draw(r, text, {16, 0}, options); });
    for (const std::string& line : font.wrap(text, options.wrap_width)) {
        if (font.wrap(line, options.wrap_width).size() != 1) std::abort();
    }
    return 0;
}
