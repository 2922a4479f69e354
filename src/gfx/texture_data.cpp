#include "gfx/texture_data.hpp"

#include "parlor/image/image.hpp"

namespace parlor::detail {
namespace {

/// Sets one bit of a word, and returns by how much the number of set bits grew.
int assign_bit(RowBits& word, int bit, bool value) {
    const RowBits old = word >> bit & 1;
    word ^= (old ^ RowBits{value}) << bit;
    return int{value} - static_cast<int>(old);
}

}  // namespace

TextureData::TextureData(const Image& image, const TextureOptions& options)
    : pixels(image.size()), filter(options.filter), solid(image.size()), visible(image.size()) {
    write(image, {});
}

template <typename PixelAt>
void TextureData::write(Size size, Vec2i at, PixelAt pixel_at) {
    int new_solid = 0;
    int new_visible = 0;
    for (int y = at.y; y < at.y + size.h; ++y) {
        Pixel* row = pixels.row(y) + at.x;
        RowBits* solid_words = solid.strip(y / rows_per_word) + at.x;
        RowBits* visible_words = visible.strip(y / rows_per_word) + at.x;
        for (int x = 0; x < size.w; ++x) {
            const Pixel pixel = row[x] = pixel_at(x, y - at.y);
            new_solid += assign_bit(solid_words[x], y % rows_per_word, pixel >> 24 == 255);
            new_visible += assign_bit(visible_words[x], y % rows_per_word, pixel >> 24 != 0);
        }
    }
    solid_count += new_solid;
    visible_count += new_visible;
    opacity = solid_count == visible_count ? Opacity::binary : Opacity::translucent;
    if (solid_count == pixels.size().w * pixels.size().h) opacity = Opacity::opaque;
}

void TextureData::write(const Image& image, Vec2i at) {
    write(image.size(), at, [source = image.pixels().data(), width = image.width()](int x, int y) {
        return premultiply(source[y * width + x]);
    });
}

void TextureData::write(const Surface& source) {
    write(source.size(), {}, [&](int x, int y) { return source.row(y)[x]; });
}

}  // namespace parlor::detail
