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

TextureData::TextureData(const Image& image, const TextureOptions& made_with)
    : pixels(image.size()), options(made_with), solid(image.size()), visible(image.size()) {
    write(image, {});
}

TextureData::TextureData(Size size, const TextureOptions& made_with)
    : pixels(size), options(made_with), solid(size), visible(size), is_target(true) {
    forget_alphas();
}

TextureData::TextureData(Surface picture, const TextureOptions& made_with)
    : pixels(std::move(picture)), options(made_with), solid(pixels.size()), visible(pixels.size()) {
    note_written(Recti::of(pixels.size()));
}

void TextureData::write(const Image& image, Vec2i at) {
    const Size size = image.size();
    const Color* source = image.pixels().data();
    for (int y = at.y; y < at.y + size.h; ++y, source += size.w)
        std::transform(source, source + size.w, pixels.row(y) + at.x, [](Color color) { return premultiply(color); });
    note_written({at.x, at.y, size.w, size.h});
}

void TextureData::note_written(Recti area) {
    device.unsent = device.unsent.joined(Box::of(area.x, area.y, area.x + area.w, area.y + area.h));
    int new_solid = 0;
    int new_visible = 0;
    for (int y = area.y; y < area.y + area.h; ++y) {
        const Pixel* row = pixels.row(y) + area.x;
        RowBits* solid_words = solid.strip(y / rows_per_word) + area.x;
        RowBits* visible_words = visible.strip(y / rows_per_word) + area.x;
        for (int x = 0; x < area.w; ++x) {
            new_solid += assign_bit(solid_words[x], y % rows_per_word, row[x] >> 24 == 255);
            new_visible += assign_bit(visible_words[x], y % rows_per_word, row[x] >> 24 != 0);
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
