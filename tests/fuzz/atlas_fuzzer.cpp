#include "parlor/assets/import.hpp"
#include "parlor/core/error.hpp"
#include "parlor/gfx.hpp"
#include "parlor/ui/background.hpp"

// The bytes are an atlas in any format, whose page is "packed.png". One that is read must make a sheet, and draw.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    static const std::vector<std::uint8_t> png = Image(16, 16, Color{200, 100, 50, 150}).to_png();
    const SharedFiles files = memory_files({{"a", {reinterpret_cast<const char*>(data), size}},
                                            {"packed.png", {reinterpret_cast<const char*>(png.data()), png.size()}}});
    AtlasData atlas;
    try {
        atlas = import_atlas(*files, "a", {.max_pixels = 1 << 16});
    } catch (const Error&) {
        return 0;
    }
    Graphics gfx({.threads = 1});
    const SpriteSheet sheet = make_sprite_sheet(gfx, atlas);
    gfx.render({32, 32}, Color::black, [&](Renderer& r) {
        r.draw(sheet.animator().sprite(), {});
        for (const std::string& name : sheet.names()) sheet.background(name).draw(r, {0, 0, 20, 20});
    });
    return 0;
}
