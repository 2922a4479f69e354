#include <pixman.h>

#include <algorithm>
#include <cmath>

#include "scenes/contender.hpp"

namespace bench {

using namespace parlor;

namespace {

using PixmanImage = std::unique_ptr<pixman_image_t, decltype([](pixman_image_t* image) { pixman_image_unref(image); })>;

Color premultiplied(Color c) {
    return {multiply_channels(c.r, c.a), multiply_channels(c.g, c.a), multiply_channels(c.b, c.a), c.a};
}

struct Picture {
    PixmanImage image;
    Size size;
};

class PixmanContender final : public Peer {
public:
    explicit PixmanContender(const Scene& scene)
        : scene_(scene),
          kind_(scene.kind),
          frame_(pixman_image_create_bits(PIXMAN_a8r8g8b8, frame_size.w, frame_size.h, pixels.data(), pitch)),
          solid_(pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, &solid_color_, 4)) {
        // One repeated pixel takes the fast paths of a solid fill, with no new image for each colour.
        pixman_image_set_repeat(solid_.get(), PIXMAN_REPEAT_NORMAL);
        for (const Image& image : scene.images) sprites_.push_back({convert(image), image.size()});
    }

    void draw(int frame) override {
        const std::span<const Item> items = scene_.frames[frame];
        pixman_fill(pixels.data(), frame_size.w, 32, 0, 0, frame_size.w, frame_size.h, argb(background));
        for (std::size_t i = 0; i < scene_.clips.size(); ++i) draw_items(scene_.share(items, i), scene_.clips[i]);
    }

private:
    void draw_items(std::span<const Item> items, Recti clip) {
        for (const Item& item : items) {
            switch (kind_) {
            case Kind::cutout: draw_clipped(sprites_[item.image], item.position, clip); break;
            case Kind::tinted:
                solid_color_ = argb(premultiplied(item.color));
                composite(PIXMAN_OP_OVER, solid_.get(), sprites_[item.image].image.get(), item.position,
                          sprites_[item.image].size.w);
                break;
            case Kind::turned: draw_turned(item); break;
            case Kind::spark:
                solid_color_ = argb(item.color);
                composite(PIXMAN_OP_ADD, solid_.get(), nullptr, item.position, spark_size);
                break;
            }
        }
    }

    /// Cutting the rectangle down is cheaper than giving the frame a clip region.
    void draw_clipped(const Picture& picture, Vec2i at, Recti clip) {
        const int left = std::max(at.x, clip.x);
        const int top = std::max(at.y, clip.y);
        const int width = std::min(at.x + picture.size.w, clip.x + clip.w) - left;
        const int height = std::min(at.y + picture.size.h, clip.y + clip.h) - top;
        if (width <= 0 || height <= 0) return;
        pixman_image_composite32(PIXMAN_OP_OVER, picture.image.get(), nullptr, frame_.get(), left - at.x, top - at.y, 0,
                                 0, left, top, width, height);
    }

    /// A mask for a tinted picture; without alpha where it is opaque, so that it is simply copied.
    PixmanImage convert(const Image& image) const {
        const bool is_opaque = std::ranges::all_of(image.pixels(), [](Color c) { return c.a == 255; });
        const pixman_format_code_t format = kind_ == Kind::tinted ? PIXMAN_a8
                                            : is_opaque           ? PIXMAN_x8r8g8b8
                                                                  : PIXMAN_a8r8g8b8;
        PixmanImage result(pixman_image_create_bits(format, image.width(), image.height(), nullptr, 0));
        std::uint32_t* const data = pixman_image_get_data(result.get());
        for (std::size_t i = 0; i < image.pixels().size(); ++i) {
            if (format == PIXMAN_a8) {
                reinterpret_cast<std::uint8_t*>(data)[i] = image.pixels()[i].a;
            } else {
                data[i] = argb(premultiplied(image.pixels()[i]));
            }
        }
        return result;
    }

    void composite(pixman_op_t op, pixman_image_t* source, pixman_image_t* mask, Vec2i at, int size) {
        pixman_image_composite32(op, source, mask, frame_.get(), 0, 0, 0, 0, at.x, at.y, size, size);
    }

    void draw_turned(const Item& item) {
        const Picture& sprite = sprites_[item.image];
        const double half = sprite.size.w / 2.0;
        const double cos = std::cos(item.angle) / item.scale;
        const double sin = std::sin(item.angle) / item.scale;
        const auto reach =
            static_cast<int>(std::ceil(half * item.scale * item.scale * (std::abs(cos) + std::abs(sin))));
        const auto fixed = [](double v) { return static_cast<pixman_fixed_t>(std::lround(v * pixman_fixed_1)); };
        const pixman_transform_t to_texel{{{fixed(cos), fixed(sin), fixed(half - reach * (cos + sin))},
                                           {fixed(-sin), fixed(cos), fixed(half - reach * (cos - sin))},
                                           {0, 0, pixman_fixed_1}}};
        pixman_image_set_transform(sprite.image.get(), &to_texel);
        composite(PIXMAN_OP_OVER, sprite.image.get(), nullptr, item.position - Vec2i{reach, reach}, 2 * reach);
    }

    const Scene& scene_;
    Kind kind_;
    PixmanImage frame_;
    std::uint32_t solid_color_ = 0;
    PixmanImage solid_;
    std::vector<Picture> sprites_;
};

}  // namespace

std::unique_ptr<Contender> make_pixman(const Scene& scene) { return std::make_unique<PixmanContender>(scene); }

}  // namespace bench
