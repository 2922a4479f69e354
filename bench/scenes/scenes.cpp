#include "scenes/scenes.hpp"

#include <functional>
#include <utility>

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
std::vector<Image> discs(int size, float disc_radius) {
    std::vector<Image> images;
    images.reserve(textures);
    for (int i = 0; i < textures; ++i) {
        images.push_back(square_image(size, [&](Vec2 offset) {
            const Color lit =
                Color::hsv(static_cast<float>(i) / textures, 0.7f, 0.7f + offset.x * 0.5f / static_cast<float>(size));
            return offset.length() < disc_radius ? lit : Color::transparent;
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

Image soft_disc() {
    return square_image(sprite_size, [](Vec2 offset) {
        return Color::white.faded(math::smoothstep(1 - offset.length() / (sprite_size / 2.0f)));
    });
}

Scene glow() {
    return scatter({"glow", Kind::tinted, {soft_disc()}}, 5000, sprite_size, [](Item& item, Random& random) {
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
    for (int layer = 0; layer < 4; ++layer) {
        TileLayer cells({100, 60});
        for (int row = 0; row < cells.size().h; ++row) {
            for (int column = 0; column < cells.size().w; ++column) {
                Random cell(row * 1000 + column, layer);
                if (layer > 0 && !cell.chance(0.3f)) continue;
                cells.set({column, row}, 1 + cell.integer(0, textures - 1) + (layer > 0 ? textures : 0));
            }
        }
        scene.tile_layers.push_back({cells, Vec2i{5, 3} * (layer + 1)});
    }
    for (int frame = 0; frame < frames_per_scene; ++frame) {
        std::vector<Item>& items = scene.frames.emplace_back();
        for (const SceneLayer& layer : scene.tile_layers) {
            layer.cells.each([&](Vec2i cell, Tile tile) {
                const Vec2i at = cell * tile_size - layer.scroll * (frame + 1);
                if (!Recti{at.x, at.y, tile_size, tile_size}.intersection(Recti::of(frame_size)).empty())
                    items.push_back({at, static_cast<int>(tile.id()) - 1});
            });
        }
    }
    return scene;
}

Scene sparks() {
    return scatter({"sparks", Kind::spark}, 100000, spark_size, [](Item& item, Random& random) {
        item.color = {channel(random, 40, 160), channel(random, 10, 100), channel(random, 0, 60)};
    });
}

Scene through(Source source, const std::string& name, Scene scene) {
    scene.name = name;
    scene.source = source;
    if (source == Source::particle_pool) std::fill(scene.frames.begin() + 1, scene.frames.end(), scene.frames.front());
    return scene;
}

Scene aiming_at(double one_thread, double two_threads, Scene scene) {
    scene.targets = {one_thread, two_threads};
    return scene;
}

/// Ellipses with odd sides from 5 to 59, lit from a corner.
Scene odd_sizes(const std::string& name) {
    constexpr int kinds = 24;
    Scene scene{name, Kind::cutout};
    Random sizes(1);
    for (int i = 0; i < kinds; ++i) {
        const Size size{2 * sizes.integer(2, 29) + 1, 2 * sizes.integer(2, 29) + 1};
        Image& image = scene.images.emplace_back(size.w, size.h);
        for (int y = 0; y < size.h; ++y) {
            for (int x = 0; x < size.w; ++x) {
                const Vec2 offset = Vec2{0.5f, 0.5f} + Vec2i{x, y} - size.center();
                const Vec2 unit{offset.x / size.center().x, offset.y / size.center().y};
                const float light = 0.6f + 0.2f * unit.x + 0.15f * unit.y;
                if (unit.length() < 1) image.set(x, y, Color::hsv(static_cast<float>(i) / kinds, 0.7f, light));
            }
        }
    }
    return scatter(scene, 5000, sprite_size,
                   [](Item& item, Random& random) { item.image = random.integer(0, kinds - 1); });
}

Scene atlas() {
    Scene scene = odd_sizes("atlas");
    scene.images.push_back(soft_disc());
    scene.is_packed = true;
    return scene;
}

Scene flips() {
    Scene scene = odd_sizes("flips");
    Random random(1);
    for (std::vector<Item>& items : scene.frames) {
        for (Item& item : items) {
            item.flip_x = random.chance(0.5f);
            item.flip_y = random.chance(0.5f);
        }
    }
    return scene;
}

/// Twenty panes, whose items reach half a sprite past their edges.
Scene clips() {
    constexpr Size pane{241, 165};
    Scene scene = odd_sizes("clips");
    scene.clips.clear();
    for (int i = 0; i < 20; ++i) scene.clips.push_back({7 + i % 5 * 256, 7 + i / 5 * 180, pane.w, pane.h});
    for (std::vector<Item>& items : scene.frames) {
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Recti clip = scene.clips[i * scene.clips.size() / items.size()];
            const Vec2i half{sprite_size / 2, sprite_size / 2};
            const Vec2i center = items[i].position + half;
            items[i].position =
                Vec2i{clip.x + center.x * pane.w / frame_size.w, clip.y + center.y * pane.h / frame_size.h} - half;
        }
    }
    return scene;
}

}  // namespace

Scene with_flipped_copies(Scene scene) {
    const int kinds = static_cast<int>(scene.images.size());
    for (int i = 0; i < kinds; ++i) scene.images.push_back(scene.images[i].flipped_x());
    for (int i = 0; i < 2 * kinds; ++i) scene.images.push_back(scene.images[i].flipped_y());
    for (std::vector<Item>& items : scene.frames) {
        for (Item& item : items)
            item.image +=
                kinds * ((std::exchange(item.flip_x, false) ? 1 : 0) + (std::exchange(item.flip_y, false) ? 2 : 0));
    }
    return scene;
}

std::vector<Scene> make_scenes() {
    return {aiming_at(6, 9, crowd("crowd", 20000)),
            aiming_at(2, 3.2, crowd("sprites", 2000)),
            aiming_at(4, 7, glow()),
            aiming_at(11, 18, spin()),
            aiming_at(2.4, 3.6, tiles()),
            aiming_at(7, 10, sparks()),
            aiming_at(2.4, 3.6, through(Source::tile_map, "tile-map", tiles())),
            aiming_at(7, 10, through(Source::particle_pool, "spark-pool", sparks())),
            odd_sizes("odd"),
            atlas(),
            flips(),
            clips()};
}

}  // namespace bench
