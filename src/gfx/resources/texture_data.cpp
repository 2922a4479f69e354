#include "gfx/resources/texture_data.hpp"

#include <utility>

#include "gfx/soft/band.hpp"
#include "parlor/image/image.hpp"

namespace parlor::detail {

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
    import_area(Recti::of(pixels.size()), pixels.row(0), pixels.stride(), false);
}

void TextureData::write(const Image& image, Vec2i at) {
    import_area({at.x, at.y, image.width(), image.height()}, image.pixels().data(), image.width(), true);
}

void TextureData::import_area(Recti area, const void* source, int stride, bool is_straight) {
    static const ImportRow import_row = supported_kernels().front().import_row;
    const Box box = Box::of(area.x, area.y, area.x + area.w, area.y + area.h);
    device.unsent = device.unsent.joined(box);
    content = content.joined(box);
    const auto* bytes = static_cast<const std::uint8_t*>(source);
    for (int y = box.top; y < box.bottom; ++y, bytes += stride * sizeof(Pixel)) {
        const AlphaCounts grown =
            import_row({bytes, is_straight, area.w, pixels.row(y) + area.x, solid.strip(y / rows_per_word) + area.x,
                        visible.strip(y / rows_per_word) + area.x, y % rows_per_word});
        solid_count += grown.solid;
        visible_count += grown.visible;
    }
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
