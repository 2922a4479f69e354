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

void TextureData::write(const Image& image, Vec2i at) {
    const int width = image.width();
    const Color* source = image.pixels().data();
    int new_solid = 0;
    int new_visible = 0;
    for (int y = at.y; y < at.y + image.height(); ++y, source += width) {
        Pixel* row = pixels.row(y) + at.x;
        RowBits* solid_words = solid.strip(y / rows_per_word) + at.x;
        RowBits* visible_words = visible.strip(y / rows_per_word) + at.x;
        for (int x = 0; x < width; ++x) {
            const Color color = source[x];
            row[x] = premultiply(color);
            new_solid += assign_bit(solid_words[x], y % rows_per_word, color.a == 255);
            new_visible += assign_bit(visible_words[x], y % rows_per_word, color.a != 0);
        }
    }
    solid_count += new_solid;
    visible_count += new_visible;
    opacity = solid_count == visible_count ? Opacity::binary : Opacity::translucent;
    if (solid_count == pixels.size().w * pixels.size().h) opacity = Opacity::opaque;
}

}  // namespace parlor::detail
