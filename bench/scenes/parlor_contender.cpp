#include <parlor/fx.hpp>
#include <parlor/gfx.hpp>

#include "scenes/contender.hpp"

namespace bench {

using namespace parlor;

namespace {

class ParlorContender final : public Contender {
public:
    ParlorContender(const Scene& scene, Graphics& gfx) : scene_(scene), gfx_(gfx) {
        if (scene.is_packed) {
            AtlasBuilder builder;
            builder.add_frames("picture", scene.images);
            sprites_ = gfx_.atlas(builder).frames("picture");
        } else {
            for (const Image& image : scene.images) sprites_.emplace_back(gfx_.texture(image));
        }
        if (scene.source == Source::tile_map) fill_map();
        if (scene.source == Source::particle_pool) fill_pool();
    }

    void draw(int frame) override {
        const std::span<const Item> items = scene_.frames[frame];
        gfx_.render(frame_size, Color::black, [&](Renderer& r) {
            r.clear(background);
            if (scene_.source == Source::tile_map) return draw_map(r, frame);
            if (scene_.source == Source::particle_pool) return pool_.draw(r);
            for (std::size_t clip = 0; clip < scene_.clips.size(); ++clip)
                r.with_clip(scene_.clips[clip], [&] { draw_items(r, scene_.share(items, clip)); });
        });
    }

    void finish() override { gfx_.finish(); }
    Image picture() const override { return gfx_.screenshot(); }

private:
    void fill_map() {
        for (TileId id = 1; id <= sprites_.size(); ++id) map_.tile_set().set(id, {.sprite = sprites_[id - 1]});
        for (const SceneLayer& layer : scene_.tile_layers) map_.add(layer.cells);
    }

    void fill_pool() {
        pool_ = Particles({.capacity = static_cast<int>(scene_.frames[0].size())});
        for (const Item& item : scene_.frames[0]) {
            pool_.emit(item.position + Size{spark_size, spark_size}.center(),
                       {.speed = 0, .size = spark_size, .color = item.color, .additive = true});
        }
    }

    void draw_map(Renderer& r, int frame) const {
        for (int layer = 0; layer < std::ssize(scene_.tile_layers); ++layer)
            map_.draw_layer(r, layer, {.offset = scene_.tile_layers[layer].scroll * -(frame + 1)});
    }

    void draw_items(Renderer& r, std::span<const Item> items) const {
        switch (scene_.kind) {
        case Kind::cutout:
            for (const Item& item : items)
                r.draw(sprites_[item.image], item.position, {.flip_x = item.flip_x, .flip_y = item.flip_y});
            break;
        case Kind::tinted:
            for (const Item& item : items) r.draw(sprites_[item.image], item.position, {.tint = item.color});
            break;
        case Kind::turned:
            for (const Item& item : items) {
                const Sprite& sprite = sprites_[item.image];
                r.draw(sprite, item.position,
                       {.rotation = item.angle, .scale = item.scale, .origin = sprite.size().center()});
            }
            break;
        case Kind::spark:
            r.with_blend(Blend::add, [&] {
                for (const Item& item : items) {
                    r.fill_rect(Recti{item.position.x, item.position.y, spark_size, spark_size}, item.color);
                }
            });
            break;
        }
    }

    const Scene& scene_;
    Graphics& gfx_;
    std::vector<Sprite> sprites_;
    TileMap map_;
    Particles pool_;
};

}  // namespace

std::unique_ptr<Contender> make_parlor(const Scene& scene, Graphics& gfx) {
    return std::make_unique<ParlorContender>(scene, gfx);
}

}  // namespace bench
