#include "text/faces/color_glyphs.hpp"

#include <hb-ot.h>

#include <algorithm>
#include <array>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail {
namespace {

/// In place of an index into the palette, this stands for the text's colour.
constexpr unsigned text_color_index = 0xffff;

using OwnedBlob = std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)>;

std::string_view content_of(const OwnedBlob& blob) {
    unsigned size = 0;
    const char* data = hb_blob_get_data(blob.get(), &size);
    return {data, size};
}

std::vector<hb_ot_color_layer_t> layers_of(hb_face_t* face, std::uint32_t glyph) {
    unsigned count = std::min(hb_ot_color_glyph_get_layers(face, glyph, 0, nullptr, nullptr), ColorGlyphs::max_layers);
    std::vector<hb_ot_color_layer_t> layers(count);
    hb_ot_color_glyph_get_layers(face, glyph, 0, &count, layers.data());
    layers.resize(count);
    return layers;
}

Image decode_glyph_png(std::string_view png) {
    // The width and the height are the first fields of every PNG file's first chunk.
    if (!png.starts_with("\x89PNG") || png.size() < 24) fail("a glyph's picture is not a PNG file");
    for (const std::size_t at : {16, 20}) {
        std::uint32_t side = 0;
        for (const std::uint8_t byte : as_bytes(png.substr(at, 4))) side = side << 8 | byte;
        if (side > ColorGlyphs::max_png_side)
            fail("a glyph's picture has a side of {} pixels; the limit is {}", side, ColorGlyphs::max_png_side);
    }
    return Image::from_bytes(as_bytes(png), "a glyph's picture");
}

/// How much of each source pixel, from `first` on, goes into one pixel of a scaled row or column.
struct BoxTaps {
    int first = 0;
    std::vector<int> weights{};
};

/// A box that is never narrower than a source pixel averages when it shrinks, and is bilinear when it enlarges.
std::vector<BoxTaps> box_taps(int from, int to) {
    // In these units, a source pixel is 2 * to long, and a scaled one 2 * from.
    const int reach = std::max(from, to);
    std::vector<BoxTaps> all(static_cast<std::size_t>(to));
    for (int index = 0; index < to; ++index) {
        const int low = std::max((2 * index + 1) * from - reach, 0);
        const int high = std::min((2 * index + 1) * from + reach, 2 * from * to);
        BoxTaps& taps = all[static_cast<std::size_t>(index)];
        taps.first = low / (2 * to);
        for (int edge = taps.first * 2 * to; edge < high; edge += 2 * to)
            taps.weights.push_back(std::min(edge + 2 * to, high) - std::max(edge, low));
    }
    return all;
}

/// Colours are weighted by their alpha, so that the colour of clear pixels does not bleed into an edge.
Image box_scaled(const Image& source, Size size) {
    const std::vector<BoxTaps> columns = box_taps(source.width(), size.w);
    const std::vector<BoxTaps> rows = box_taps(source.height(), size.h);
    const std::span<const Color> pixels = source.pixels();
    return Image::generate(size.w, size.h, [&](int x, int y) {
        const BoxTaps& across = columns[static_cast<std::size_t>(x)];
        const BoxTaps& down = rows[static_cast<std::size_t>(y)];
        std::int64_t area = 0;
        std::int64_t alpha = 0;
        std::array<std::int64_t, 3> sums{};
        for (std::size_t row = 0; row < down.weights.size(); ++row) {
            const Color* pixel = &pixels[(down.first + row) * source.width() + across.first];
            for (const int width : across.weights) {
                const std::int64_t weight = std::int64_t{width} * down.weights[row];
                const Color color = *pixel++;
                area += weight;
                alpha += weight * color.a;
                sums[0] += weight * color.a * color.r;
                sums[1] += weight * color.a * color.g;
                sums[2] += weight * color.a * color.b;
            }
        }
        const auto mean = [](std::int64_t sum, std::int64_t total) {
            return static_cast<std::uint8_t>((sum + total / 2) / total);
        };
        if (alpha == 0) return Color::transparent;
        return Color{mean(sums[0], alpha), mean(sums[1], alpha), mean(sums[2], alpha), mean(alpha, area)};
    });
}

}  // namespace

ColorGlyphs::ColorGlyphs(hb_face_t* face)
    : face_(face),
      font_(hb_font_create(face), hb_font_destroy),
      has_png_(hb_ot_color_has_png(face) != 0),
      has_layers_(hb_ot_color_has_layers(face) != 0) {}

bool ColorGlyphs::has_later_colr() const {
    const OwnedBlob table(hb_face_reference_table(face_, HB_TAG('C', 'O', 'L', 'R')), hb_blob_destroy);
    return content_of(table).size() > 1 && content_of(table)[1] != 0;
}

GlyphKind ColorGlyphs::kind_of(std::uint32_t glyph) {
    if (empty()) return GlyphKind::plain;
    const auto [known, is_new] = kinds_.try_emplace(glyph, GlyphKind::plain);
    if (!is_new) return known->second;
    if (const std::vector<hb_ot_color_layer_t> layers = layers_of(face_, glyph); !layers.empty()) {
        const bool has_text_color = std::ranges::count(layers, text_color_index, &hb_ot_color_layer_t::color_index) > 0;
        return known->second = has_text_color ? GlyphKind::layers_with_text_color : GlyphKind::layers;
    }
    hb_font_set_ppem(font_.get(), 0, 0);
    const OwnedBlob png(hb_ot_color_glyph_reference_png(font_.get(), glyph), hb_blob_destroy);
    return known->second = content_of(png).empty() ? GlyphKind::plain : GlyphKind::png;
}

GlyphPicture ColorGlyphs::scaled_png(std::uint32_t glyph, float size) {
    // HarfBuzz takes the smallest set of pictures that is large enough. That set may lack a glyph; 0 takes the largest.
    OwnedBlob png(nullptr, hb_blob_destroy);
    for (const int wanted : {-math::floor_to_int(-size), 0}) {
        hb_font_set_ppem(font_.get(), static_cast<unsigned>(wanted), static_cast<unsigned>(wanted));
        png.reset(hb_ot_color_glyph_reference_png(font_.get(), glyph));
        if (!content_of(png).empty()) break;
    }
    const Image picture = decode_glyph_png(content_of(png));
    hb_glyph_extents_t box{};
    if (hb_font_get_glyph_extents(font_.get(), glyph, &box) == 0 || box.width <= 0 || box.height >= 0)
        fail("a glyph's picture has no size");
    const float scale = size / static_cast<float>(hb_face_get_upem(face_));
    const auto in_pixels = [&](hb_position_t units) { return math::round_to_int(static_cast<float>(units) * scale); };
    const Size scaled{std::max(in_pixels(box.width), 1), std::max(-in_pixels(std::max(box.height, -(1 << 20))), 1)};
    if (std::max(scaled.w, scaled.h) > GlyphCache::max_side) return {};
    // A clear border lets the edges fade when it is filtered.
    return {box_scaled(picture, scaled).padded(1), {in_pixels(box.x_bearing) - 1, -in_pixels(box.y_bearing) - 1}};
}

GlyphPicture ColorGlyphs::blended_layers(std::uint32_t glyph, Color text_color,
                                         FunctionRef<GlyphPicture(std::uint32_t)> draw_layer) const {
    GlyphPicture whole;
    for (const hb_ot_color_layer_t& layer : layers_of(face_, glyph)) {
        Color color = text_color;
        hb_color_t entry = 0;
        unsigned count = 1;
        if (layer.color_index != text_color_index) {
            hb_ot_color_palette_get_colors(face_, 0, layer.color_index, &count, &entry);
            // HarfBuzz's bytes are blue, green, red and alpha, from the highest.
            const auto channel = [&](int shift) { return static_cast<std::uint8_t>(entry >> shift); };
            if (count == 1) color = {channel(8), channel(16), channel(24), channel(0)};
        }
        const GlyphPicture part = draw_layer(layer.glyph);
        if (part.image.empty()) continue;
        if (whole.image.empty()) whole.offset = part.offset;
        const Vec2i at = part.offset - whole.offset;
        const Vec2i low{std::min(at.x, 0), std::min(at.y, 0)};
        const Size size{std::max(at.x + part.image.width(), whole.image.width()) - low.x,
                        std::max(at.y + part.image.height(), whole.image.height()) - low.y};
        if (std::max(size.w, size.h) > GlyphCache::max_side) return {};
        if (size != whole.image.size())
            whole = {whole.image.cropped({low.x, low.y, size.w, size.h}), whole.offset + low};
        whole.image.draw(part.image.silhouette(color), at - low);
    }
    return whole;
}

GlyphPicture white_shape_of(const GlyphPicture& picture, int margin) {
    if (picture.image.empty()) return {};
    Image shape = picture.image.silhouette().padded(margin);
    // Growing to eight neighbours and to four by turns makes an octagon, which is near enough to a circle.
    for (int step = 0; step < margin; ++step) {
        shape = Image::generate(shape.width(), shape.height(), [&](int x, int y) {
            std::uint8_t most = 0;
            for (int dy = -1; dy <= 1; ++dy) {
                for (int dx = -1; dx <= 1; ++dx) {
                    if ((step % 2 == 0 || dx * dy == 0) && shape.contains(x + dx, y + dy))
                        most = std::max(most, shape.get(x + dx, y + dy).a);
                }
            }
            return Color::white.with_alpha(most);
        });
    }
    return {std::move(shape), picture.offset - Vec2i{margin, margin}};
}

}  // namespace parlor::detail
