#include <cstdlib>

#include "parlor/assets/import.hpp"
#include "parlor/core/error.hpp"
#include "parlor/gfx/graphics.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    const MemoryFile file{"a", {reinterpret_cast<const char*>(data), size}};
    SpriteData sprite;
    try {
        sprite = import_aseprite(*embedded_files({&file, 1}), "a", {.max_pixels = 1 << 16});
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("a: ")) std::abort();
        return 0;
    }
    Graphics gfx({.threads = 1});
    const SpriteSheet sheet = make_sprite_sheet(gfx, sprite);
    Animator animator = sheet.animator();
    animator.update(0.7f);
    for (const SpriteSlice& slice : sprite.info.slices) sheet.box(slice.name, animator.sprite());
    return 0;
}
