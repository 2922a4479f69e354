#include "scenes.hpp"

#include <functional>

namespace bench {

using namespace parlor;

namespace {

constexpr int sprite_size = 32;
constexpr int tile_size = 16;
constexpr int textures = 8;

/// `shade` gets each pixel's offset from the centre.
Image square_image(int size, const std::function<Color(Vec2)>& shade) {
    Image image(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) image.set(x, y, shade(Vec2{0.5f, 0.5f} + Vec2i{x - size / 2, y - size / 2}));
    }
    return image;
}

/// Lit from one side, so that a contender that turned them wrongly would not match.
std::vector<Image> discs(int size, float radius) {
    std::vector<Image> images;
    images.reserve(textures);
    for (int i = 0; i < textures; ++i) {
        images.push_back(square_image(size, [&](Vec2 offset) {
            const Color lit =
                Color::hsv(static_cast<float>(i) / textures, 0.7f, 0.7f + offset.x * 0.5f / static_cast<float>(size));
            return offset.length() < radius ? lit : Color::transparent;
        }));
    }
    return images;
}

/// They cover three quarters of their squares.
std::vector<Image> sprite_discs() { return discs(sprite_size, sprite_size * math::sqrt(0.75f / math::pi)); }

std::uint8_t channel(Random& random, int low, int high) { return static_cast<std::uint8_t>(random.integer(low, high)); }

/// Items whose centres are anywhere on the frame, so that they reach half their size past each edge.
Scene scatter(Scene scene, int count, int size, const std::function<void(Item&, Random&)>& vary) {
    for (int frame = 0; frame < frames_per_scene; ++frame) {
        Random random(frame);
        for (Item& item : scene.frames.emplace_back(count)) {
            item.position = {random.integer(0, frame_size.w), random.integer(0, frame_size.h)};
            if (scene.kind != Kind::turned) item.position -= {size / 2, size / 2};
            vary(item, random);
        }
    }
    return scene;
}

Scene crowd(const std::string& name, int count) {
    return scatter({name, Kind::cutout, sprite_discs()}, count, sprite_size,
                   [](Item& item, Random& random) { item.image = random.integer(0, textures - 1); });
}

Scene glow() {
    const Image soft = square_image(sprite_size, [](Vec2 offset) {
        return Color::white.faded(math::smoothstep(1 - offset.length() / (sprite_size / 2.0f)));
    });
    return scatter({"glow", Kind::tinted, {soft}}, 5000, sprite_size, [](Item& item, Random& random) {
        item.color = {channel(random, 0, 255), channel(random, 0, 255), channel(random, 0, 255),
                      channel(random, 128, 255)};
    });
}

Scene spin() {
    return scatter({"spin", Kind::turned, sprite_discs()}, 5000, sprite_size, [](Item& item, Random& random) {
        item.image = random.integer(0, textures - 1);
        item.angle = random.angle();
        item.scale = random.between(0.5f, 2);
    });
}

Scene tiles() {
    Scene scene{"tiles", Kind::cutout, discs(tile_size, tile_size)};
    for (const Image& cutout : discs(tile_size, tile_size / 2.0f)) scene.images.push_back(cutout);
    for (int frame = 0; frame < frames_per_scene; ++frame) {
        std::vector<Item>& items = scene.frames.emplace_back();
        for (int layer = 0; layer < 4; ++layer) {
            const Vec2i scroll = Vec2i{5, 3} * ((frame + 1) * (layer + 1));
            for (int row = scroll.y / tile_size; row * tile_size < scroll.y + frame_size.h; ++row) {
                for (int column = scroll.x / tile_size; column * tile_size < scroll.x + frame_size.w; ++column) {
                    Random cell(row * 1000 + column, layer);
                    if (layer > 0 && !cell.chance(0.3f)) continue;
                    const int image = cell.integer(0, textures - 1) + (layer > 0 ? textures : 0);
                    items.push_back({Vec2i{column, row} * tile_size - scroll, image});
                }
            }
        }
    }
    return scene;
}

Scene sparks() {
    return scatter({"sparks", Kind::spark}, 100000, spark_size, [](Item& item, Random& random) {
        item.color = {channel(random, 40, 160), channel(random, 10, 100), channel(random, 0, 60)};
    });
}

}  // namespace

std::vector<Scene> make_scenes() {
    return {crowd("crowd", 20000), crowd("sprites", 2000), glow(), spin(), tiles(), sparks()};
}

}  // namespace bench
