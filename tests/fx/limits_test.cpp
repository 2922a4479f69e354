#include "support/limits.hpp"

#include "parlor/fx.hpp"
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"

namespace parlor::test {
namespace {

TEST(Limits, HowFarShadowsAreTraced) {
    struct OneWall : ShadowGrid {
        int x = 0;
        Rect first_cell() const override { return {0, 0, 1, 1}; }
        bool stops_light(Vec2i cell) const override { return cell.x == x; }
    };
    for (const int distance : {4096, 4097}) {
        OneWall wall;
        wall.x = distance;
        LightMap map({.darkness = 1, .cell_size = 1});
        map.set_shadows(&wall);
        map.add({.position = {0.5f, 0.5f}, .radius = 100'000});
        EXPECT_EQ(map.brightness_at({4200.5f, 0.5f}) > 0, distance > 4096);
    }
}

TEST(SlowLimits, APoolOfParticles) {
    expect_limit(4'194'304, "0 to 4194304", [](int capacity) {
        Particles pool({.capacity = capacity});
        pool.emit({}, {}, capacity);
        pool.update(0.01f);
        EXPECT_EQ(pool.size(), capacity);
    });
}

TEST(SlowLimits, TheTilesOfAParallaxLayer) {
    Graphics gfx;
    const ParallaxLayer layer(gfx.texture(Image(1, 1, Color::white)), {.repeat_y = true});
    for (const Size view : {Size{2048, 2048}, Size{2048, 2049}}) {
        gfx.render(view, Color::black, [&](Renderer& r) { layer.draw(r, Camera2D(view)); });
        EXPECT_EQ(gfx.screenshot().get(2047, 2047), view.h == 2048 ? Color::white : Color::black);
    }
}

}  // namespace
}  // namespace parlor::test
