#include "gfx/resources/texture_data.hpp"

#include <utility>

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

TextureData::TextureData(Size size, const TextureOptions& options)
    : pixels(size), filter(options.filter), solid(size), visible(size), is_target(true) {
    forget_alphas();
}

void TextureData::write(const Image& image, Vec2i at) {
    const Size size = image.size();
    const Color* source = image.pixels().data();
    device.unsent = device.unsent.joined(Box::of(at.x, at.y, at.x + size.w, at.y + size.h));
    int new_solid = 0;
    int new_visible = 0;
    for (int y = at.y; y < at.y + size.h; ++y) {
        Pixel* row = pixels.row(y) + at.x;
        RowBits* solid_words = solid.strip(y / rows_per_word) + at.x;
        RowBits* visible_words = visible.strip(y / rows_per_word) + at.x;
        for (int x = 0; x < size.w; ++x) {
            const Pixel pixel = row[x] = premultiply(*source++);
            new_solid += assign_bit(solid_words[x], y % rows_per_word, pixel >> 24 == 255);
            new_visible += assign_bit(visible_words[x], y % rows_per_word, pixel >> 24 != 0);
        }
    }
    solid_count += new_solid;
    visible_count += new_visible;
    opacity = solid_count == visible_count ? Opacity::binary : Opacity::translucent;
    if (solid_count == pixels.size().w * pixels.size().h) opacity = Opacity::opaque;
}

void TextureData::forget_alphas() {
    const int area = pixels.size().w * pixels.size().h;
    if (solid_count == 0 && visible_count == area) return;
    solid.fill(0);
    visible.fill(~RowBits{0});
    solid_count = 0;
    visible_count = area;
    opacity = Opacity::translucent;
}

const Surface& TextureData::current_pixels() {
    if (std::exchange(device.is_ahead, false)) device.copy->download(pixels);
    return pixels;
}

}  // namespace parlor::detail
