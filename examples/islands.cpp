// A picture made of noise and dither, in a texture that is updated. Space makes another.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

Image paint_islands(Size size, std::uint32_t seed) {
    return Image::generate(size.w, size.h, [&](int x, int y) {
        const Vec2 place = Vec2i{x, y} * (1 / 56.0f);
        const float height = fractal_noise(place.x, place.y, 4, seed);
        if (height < 0.52f) {
            return dither(x, y, (height - 0.27f) * 4,
                          {Color::hex("122444"), Color::hex("1a4c7e"), Color::hex("3a9cc0")});
        }
        return dither(
            x, y, (height - 0.52f) * 4,
            {Color::hex("f0dca0"), Color::hex("6bbf59"), Color::hex("2b7e4f"), Color::hex("62605f"), Color::white});
    });
}

}  // namespace

int main(int argc, char** argv) {
    Texture map;

    const auto init = [&](Context& ctx) { map = ctx.gfx().texture(paint_islands(ctx.canvas(), ctx.random().next())); };
    const auto update = [&](Context& ctx) {
        if (ctx.input().pressed("action")) ctx.gfx().update(map, paint_islands(map.size(), ctx.random().next()));
    };
    const auto draw = [&](Context& ctx, Renderer& r) {
        r.draw(map, {});
        ctx.font().draw(r, "Space: other islands", {4, 4}, {.outline = Color::black});
    };
    // Nothing moves, so the game can sleep between presses.
    return run({.title = "Islands", .args = {argc, argv}, .idle = true},
               {.init = init, .update = update, .draw = draw});
}
