// A tick and a frame of a scene's light map, over a tile map with scattered walls.
#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

struct Lighting {
    float radius = 160;
    bool has_shadows = true;
    bool moves = false;
};

void light_up(Scene& scene, Context& ctx, int count, Lighting lighting) {
    const Texture wall = ctx.gfx().texture(Image(16, 16, Color::white));
    TileMap map({{1, {.sprite = wall, .solidity = Solidity::solid}}});
    TileLayer& layer = map.add(TileLayer({hd.w / 16, hd.h / 16}));
    for (const Spot& spot : spots_in(290)) layer.set(layer.cell_at(spot.at), 1);
    scene.spawn().add_tile_map(map).casts_shadows = lighting.has_shadows;
    for (int i = 0; i < count; ++i) {
        const Actor lamp = scene.spawn({.position = ctx.random().point_in(Rect::of(hd))});
        lamp.add_light({.radius = lighting.radius, .brightness = 10.0f / static_cast<float>(count + 10)});
        if (lighting.moves)
            lamp.tween_position(lamp.position() + Vec2{70, 40}, Seconds{1}, {.times = forever, .ping_pong = true});
    }
    scene.lights();
}

JobOfSize lit(Lighting lighting) {
    return [=](int count) {
        return playing({[=](Scene& scene, Context& ctx) { light_up(scene, ctx, count, lighting); }});
    };
}

/// A thousand guards ask how bright it is, in a world whose lights are as dense at any count.
Job asking_for_brightness(int count) {
    const float side = 100 * math::sqrt(static_cast<float>(count));
    const auto lights = std::make_shared<LightMap>();
    for (const Spot& spot : spots_in(count, {0, 0, side, side})) lights->add({spot.at, 4 * spot.size});
    return {[lights, guards = spots_in(1000, {7, 7, side, side})] {
        for (const Spot& guard : guards) keep(lights->brightness_at(guard.at));
    }};
}

}  // namespace

Features light_features() {
    const JobOfSize plain = lit({.has_shadows = false});
    return {
        {"lights-plain", "lights", 3, 100, plain, a_frame_copy, copying_hd},
        {"lights-still", "lights", 3, 100, lit({}), "the same without shadows", plain, within(4)},
        {"lights-moving", "lights", 3, 100, lit({.moves = true}), "the same without shadows", plain},
        {"lights-wide", "lights", 1, 2, lit({.radius = 1000}), "the same without shadows",
         lit({.radius = 1000, .has_shadows = false}), within(4)},
        {"lights-asked", "lights", 10, 1000, asking_for_brightness, "10 lights",
         [](int) { return asking_for_brightness(10); }, within(4), Growth::constant},
    };
}

}  // namespace bench
