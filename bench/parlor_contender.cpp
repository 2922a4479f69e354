#include <parlor/gfx.hpp>

#include "contender.hpp"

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
    }

    void draw(std::span<const Item> items) override {
        gfx_.render(frame_size, Color::black, [&](Renderer& r) {
            r.clear(background);
            for (std::size_t clip = 0; clip < scene_.clips.size(); ++clip)
                r.with_clip(scene_.clips[clip], [&] { draw_items(r, scene_.share(items, clip)); });
        });
    }

    void finish() override { gfx_.finish(); }
    Image picture() const override { return gfx_.screenshot(); }

private:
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
};

}  // namespace

std::unique_ptr<Contender> make_parlor(const Scene& scene, Graphics& gfx) {
    return std::make_unique<ParlorContender>(scene, gfx);
}

}  // namespace bench
