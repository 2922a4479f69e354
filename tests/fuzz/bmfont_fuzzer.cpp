#include <cstdlib>

#include "parlor/assets/import.hpp"
#include "parlor/core/error.hpp"
#include "parlor/gfx.hpp"
#include "parlor/text.hpp"

// The bytes are a BMFont, whose pages are "0.png" and "1.png". One that is read must draw.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    static const std::vector<std::uint8_t> png = Image(16, 16, Color{200, 100, 50, 150}).to_png();
    const std::string_view page(reinterpret_cast<const char*>(png.data()), png.size());
    const SharedFiles files =
        memory_files({{"a", {reinterpret_cast<const char*>(data), size}}, {"0.png", page}, {"1.png", page}});
    BitmapFont data_of_font;
    try {
        data_of_font = import_bmfont(*files, "a");
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("a:")) std::abort();
        return 0;
    }
    Graphics gfx({.threads = 1});
    const Font font = Font::from_bitmap(gfx, data_of_font);
    gfx.render({32, 32}, Color::black,
               [&](Renderer& r) { font.draw(r, "AV VA\té?\xff", {}, {.outline = Color::white, .wrap_width = 24}); });
    return 0;
}
