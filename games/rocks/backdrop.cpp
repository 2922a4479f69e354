#include "art.hpp"
#include "palette.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

Color nebula(int x, int y) {
    const Vec2 p = Vec2i{x, y};
    const float ribbon = 1 - math::abs(p.y - 130 + p.x * 0.38f) / 95;
    const float violet = fractal_noise(p.x / 64, p.y / 44, 4, 11) * 1.5f + ribbon * 0.62f - 0.8f;
    return dither(x, y, violet, {night, ink, dusk, plum});
}

void add_stars(Image& sky) {
    Random random(4);
    for (int i = 0; i < 170; ++i) {
        const Vec2i at = Vec2i::floor(random.point_in(Rect::of(field)));
        const float brightness = random.unit();
        sky.blend(at.x, at.y, steel.faded(0.2f + 0.7f * brightness * brightness));
        if (brightness < 0.95f) continue;
        for (const Vec2i ray : {Vec2i{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            sky.blend(at.x + ray.x, at.y + ray.y, steel.faded(0.35f));
    }
}

/// It is kept dim, so that nobody takes it for something to dodge.
void add_planet(Image& sky) {
    constexpr Vec2 center{286, 186};
    constexpr float radius = 74;
    sky.map([&](int x, int y, Color behind) {
        const Vec2 p = (Vec2i{x, y} - center) / radius;
        const float sunlight = dot(p, {-0.55f, -0.75f});
        if (p.length() > 1) return dither(x, y, (1.09f - p.length()) * 8 * sunlight) ? deep : behind;
        if (p.length() > 0.985f && sunlight > 0.6f) return lerp(sea, cyan, 0.25f);
        const Vec2 tilted = p.rotated(0.5f);
        const float bands = fractal_noise(tilted.x * 1.2f + 9, tilted.y * 11 + 20, 3, 5);
        return dither(x, y, sunlight * 0.85f + bands * 0.6f - 0.2f, {night, ink, deep, sea});
    });
}

}  // namespace

Image paint_backdrop() {
    Image sky = Image::generate(field.w, field.h, nebula);
    add_stars(sky);
    add_planet(sky);
    return sky;
}

}  // namespace rocks
