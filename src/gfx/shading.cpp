#include "gfx/shading.hpp"

#include <bit>

namespace parlor::detail {
namespace {

/// Rounded, and wrapped round to 32 bits.
std::uint32_t to_fixed(double v) {
    if (!(std::abs(v) < 0x1p62)) return 0;
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(v + (v < 0 ? -0.5 : 0.5)));
}

/// The plane of `weights.x * x + weights.y * y + constant`, where (x, y) is `map` of a pixel's centre.
/// It is exact in the middle of the box, from which its rounded steps drift least.
Plane make_plane(Box box, const Matrix& map, Point weights, double constant) {
    const auto weigh = [&](Point p) { return p.x * weights.x + p.y * weights.y; };
    const int x = (box.left + box.right) / 2;
    const int y = (box.top + box.bottom) / 2;
    Plane plane{.per_x = to_fixed(weigh(map.x_axis)), .per_y = to_fixed(weigh(map.y_axis))};
    plane.base = to_fixed(weigh(map(Point{x + 0.5, y + 0.5})) + constant) - plane.per_x * x - plane.per_y * y;
    return plane;
}

/// A pixel's centre often lies exactly between two texels. This outweighs the rounding errors there, so that it always
/// takes the texel to its right, or else the one below, as the fill rule does.
double tie_breaker(Box box, double per_x, double per_y) {
    const double size = (box.width() + box.height()) / 2.0 + 64;
    const bool is_level = std::abs(per_x) < std::abs(per_y) * 1e-6;
    return (is_level ? per_y : per_x) < 0 ? -size : size;
}

Shading& add_shading(DrawList& list, Paint paint) {
    list.commands.back().paint = paint;
    list.commands.back().paint_index = static_cast<std::uint32_t>(list.shadings.size());
    return list.shadings.emplace_back();
}

}  // namespace

double reach_in_box(Recorder& recorder, const Matrix& to_texel) {
    const Box box = recorder.list.commands.back().box;
    double reach = 0;
    for (const double x : {box.left, box.right}) {
        for (const double y : {box.top, box.bottom}) {
            const Point texel = to_texel(Point{x, y});
            reach = std::max({reach, std::abs(texel.x), std::abs(texel.y)});
        }
    }
    return std::min<double>(reach, max_coordinate);
}

void apply_texture(Recorder& recorder, std::uint32_t texture, Recti source, const Matrix& to_texel, double reach,
                   Wrap wrap) {
    if (const Card* card = recorder.state.card) {
        texture_facet(recorder, *card->projection, texture, source, to_texel);
        recorder.list.facets.back().mode.repeats = wrap == Wrap::repeat;
        return;
    }
    // A smooth polygon's colours are worked out all over its box.
    if (is_anti_aliased(recorder.list.commands.back().shape)) reach = reach_in_box(recorder, to_texel);
    DrawList& list = recorder.list;
    const Box box = list.commands.back().box;
    Shading& shading = add_shading(list, Paint::texture);
    shading.texture = texture;
    shading.source = source;
    shading.wrap = wrap;
    // As fine as the coordinates leave room for, which makes the error in pixels the same at any magnification.
    shading.uv_fraction_bits = 30 - static_cast<int>(std::bit_width(static_cast<unsigned>(reach) + 1));
    const double one = 1 << shading.uv_fraction_bits;

    Point bias{tie_breaker(box, to_texel.x_axis.x, to_texel.y_axis.x),
               tie_breaker(box, to_texel.x_axis.y, to_texel.y_axis.y)};
    shading.tie_ways = {static_cast<std::int8_t>(bias.x < 0 ? -1 : 1), static_cast<std::int8_t>(bias.y < 0 ? -1 : 1)};
    if (list.textures[texture]->filter == Filter::linear) {
        const double half_weight = one / (2 << Shading::weight_bits);
        bias.x = bias.y = wrap == Wrap::radial ? 0 : half_weight - one / 2;
    }
    shading.u = make_plane(box, to_texel, {one, 0}, bias.x);
    shading.v = make_plane(box, to_texel, {0, one}, bias.y);
}

void apply_colors(Recorder& recorder, const Matrix& to_mix, const std::array<Pixel, 3>& colors) {
    if (const Card* card = recorder.state.card) {
        const auto lit = [&](Pixel color) { return times_tint(color, card->light); };
        return color_facet(recorder, *card->projection, to_mix, {lit(colors[0]), lit(colors[1]), lit(colors[2])});
    }
    DrawList& list = recorder.list;
    Command& command = list.commands.back();
    if (colors[0] == colors[1] && colors[0] == colors[2]) {
        command.color = colors[0];
        return;
    }
    const bool is_textured = command.paint == Paint::texture;
    if (is_textured) command.paint = Paint::texture_gradient;
    Shading& shading = is_textured ? list.shadings.back() : add_shading(list, Paint::gradient);

    constexpr double one = 1 << Shading::color_fraction_bits;
    for (int channel = 0; channel < 4; ++channel) {
        const auto value = [&](int corner) { return (colors[corner] >> 8 * channel & 0xff) * one; };
        shading.channels[channel] =
            make_plane(command.box, to_mix, {value(1) - value(0), value(2) - value(0)}, value(0) + one / 2);
    }
}

}  // namespace parlor::detail
