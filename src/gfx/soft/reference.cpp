// The definition of every pixel that Parlor draws. Keep it plain: it is the proof of the fast code.
#include "gfx/soft/reference.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "gfx/soft/disc_area.hpp"
#include "gfx/soft/edge_area.hpp"
#include "gfx/soft/shader_inputs.hpp"

namespace parlor::detail {
namespace {

using Channels = std::array<std::uint8_t, 4>;

/// Applies `combine` to each of the four pairs of channels, and clamps the results.
template <typename Combine>
Pixel each_channel(Pixel first, Pixel second, const Combine& combine) {
    const auto a = std::bit_cast<Channels>(first);
    const auto b = std::bit_cast<Channels>(second);
    Channels result{};
    for (std::size_t i = 0; i < 4; ++i) result[i] = static_cast<std::uint8_t>(std::clamp(combine(a[i], b[i]), 0, 255));
    return std::bit_cast<Pixel>(result);
}

int product(int x, int y) { return (x * y + 127) / 255; }

bool covers(std::span<const Edge> edges, bool is_even_odd, int x, int y) {
    const std::int64_t px = x * subpixels + subpixels / 2;
    const std::int64_t py = y * subpixels + subpixels / 2;
    int winding = 0;
    for (const Edge& edge : edges) {
        const bool crosses_row = edge.y0 <= py && py < edge.y1;
        if (crosses_row && (px - edge.x0) * (edge.y1 - edge.y0) >= (py - edge.y0) * (edge.x1 - edge.x0)) {
            winding += edge.winding;
        }
    }
    return (is_even_odd ? winding % 2 : winding) != 0;
}

int share_covered(std::span<const SmoothEdge> edges, bool is_even_odd, int x, int y) {
    Area sum = 0;
    for (const SmoothEdge& edge : edges) {
        if (static_cast<float>(x + 1) > edge.left && static_cast<float>(x) < edge.right) sum += area_below(edge, x, y);
    }
    return coverage_of(sum, is_even_odd);
}

bool covers(const Ellipse& ellipse, int x, int y) {
    const Point offset = Point{x + 0.5, y + 0.5} - ellipse.center;
    return Ellipse::encloses(ellipse.radii, offset) && !Ellipse::encloses(ellipse.hole_radii, offset);
}

/// How much of a pixel a command's shape covers, from 0 to `full_coverage`.
int share_covered(const DrawList& list, const Command& command, int x, int y) {
    if (command.shape == Shape::box) return full_coverage;
    if (command.shape == Shape::ellipse) return covers(list.ellipses[command.shape_index], x, y) ? full_coverage : 0;
    if (command.shape == Shape::smooth_disc) return SmoothDisc(list.ellipses[command.shape_index]).coverage_at(x, y);
    const Polygon& polygon = list.polygons[command.shape_index];
    if (command.shape == Shape::polygon)
        return covers(list.edges_of(polygon), polygon.is_even_odd, x, y) ? full_coverage : 0;
    return share_covered(list.smooth_edges_of(polygon), polygon.is_even_odd, x, y);
}

Pixel weaken(Pixel color, int coverage) {
    return each_channel(color, 0, [&](int channel, int /*unused*/) { return weakened(channel, coverage); });
}

/// `weight` 256ths of the way.
Pixel mix(Pixel from, Pixel to, int weight) {
    return each_channel(from, to, [&](int a, int b) { return (a * (256 - weight) + b * weight + 128) / 256; });
}

Pixel color_at(const DrawList& list, const Command& command, int x, int y) {
    if (command.paint == Paint::color) return command.color;
    if (command.paint == Paint::blit) {
        const int u = command.offset.u + ((command.flips & Command::flip_x) != 0 ? -x : x);
        const int v = command.offset.v + ((command.flips & Command::flip_y) != 0 ? -y : y);
        return each_channel(list.textures[command.paint_index]->pixels.row(v)[u], command.color, product);
    }
    const Shading& shading = list.shadings[command.paint_index];
    if (command.paint == Paint::gradient) return gradient(shading, x, y);
    const Pixel tint = command.paint == Paint::texture ? command.color : gradient(shading, x, y);
    const Pixel texel = sample(*list.textures[shading.texture], shading.source, shading.u.at(x, y), shading.v.at(x, y),
                               shading.uv_fraction_bits, shading.wrap);
    return each_channel(texel, tint, product);
}

Pixel blend(Blend mode, Pixel source, Pixel beneath) {
    const int clear = 255 - static_cast<int>(source >> 24);
    const auto each = [&](const auto& combine) { return each_channel(source, beneath, combine); };
    switch (mode) {
    case Blend::alpha: return each([&](int s, int d) { return s + product(d, clear); });
    case Blend::add: return each([](int s, int d) { return s + d; });
    case Blend::multiply: return each([&](int s, int d) { return product(d, std::min(s + clear, 255)); });
    case Blend::screen: return each([](int s, int d) { return s + product(d, 255 - s); });
    case Blend::lighten: return each([](int s, int d) { return std::max(s, d); });
    case Blend::darken: return each([&](int s, int d) { return std::min(s + clear, d); });
    case Blend::erase: return each([&](int, int d) { return product(d, clear); });
    case Blend::replace: break;
    }
    return source;
}

Pixel in_each_channel(Pixel level) { return level * 0x01010101; }

Pixel factor_of(BlendFactor factor, Pixel source, Pixel beneath) {
    switch (factor) {
    case BlendFactor::zero: break;
    case BlendFactor::one: return white_pixel;
    case BlendFactor::source_color: return source;
    case BlendFactor::one_minus_source_color: return ~source;
    case BlendFactor::source_alpha: return in_each_channel(source >> 24);
    case BlendFactor::one_minus_source_alpha: return ~in_each_channel(source >> 24);
    case BlendFactor::destination_color: return beneath;
    case BlendFactor::one_minus_destination_color: return ~beneath;
    case BlendFactor::destination_alpha: return in_each_channel(beneath >> 24);
    case BlendFactor::one_minus_destination_alpha: return ~in_each_channel(beneath >> 24);
    }
    return 0;
}

Pixel blend(BlendRule rule, Pixel source, Pixel beneath) {
    const Pixel drawn = each_channel(source, factor_of(rule.source, source, beneath), product);
    const Pixel kept = each_channel(beneath, factor_of(rule.destination, source, beneath), product);
    switch (rule.equation) {
    case BlendEquation::add: break;
    case BlendEquation::subtract: return each_channel(drawn, kept, [](int s, int d) { return s - d; });
    case BlendEquation::reverse_subtract: return each_channel(drawn, kept, [](int s, int d) { return d - s; });
    case BlendEquation::smaller: return each_channel(source, beneath, [](int s, int d) { return std::min(s, d); });
    case BlendEquation::larger: return each_channel(source, beneath, [](int s, int d) { return std::max(s, d); });
    }
    return each_channel(drawn, kept, [](int s, int d) { return s + d; });
}

Pixel recolor(const Recoloring& recoloring, Pixel pixel) {
    const auto in = std::bit_cast<Channels>(pixel);
    Channels out = in;
    for (std::size_t row = 0; row < 3; ++row) {
        int sum = 1 << (Recoloring::fraction_bits - 1);
        for (std::size_t column = 0; column < 4; ++column) sum += recoloring.rows[row][column] * in[column];
        out[row] = static_cast<std::uint8_t>(std::clamp<int>(sum >> Recoloring::fraction_bits, 0, in[3]));
    }
    return std::bit_cast<Pixel>(out);
}

Pixel from_table(const LookUp& table, const Surface& texels, Color color) {
    const int side = table.size.h;
    // Mixes what `at` gives for the two cells on either side of a level.
    const auto along = [&](int level, const auto& at) {
        const int place = (level * table.cells_per_level() + 128) / 256;
        return mix(at(place / 256), at(std::min(place / 256 + 1, side - 1)), place % 256);
    };
    return along(color.b, [&](int square) {
        return along(color.g,
                     [&](int y) { return along(color.r, [&](int x) { return texels.row(y)[square * side + x]; }); });
    });
}

Pixel from_palette(const LookUp& palette, const Surface& texels, Color color) {
    auto nearest = color;
    int least = std::numeric_limits<int>::max();
    for (int i = 0; i < palette.size.w * palette.size.h; ++i) {
        const auto entry = std::bit_cast<Color>(texels.row(i / palette.size.w)[i % palette.size.w]);
        const auto squared = [](int v) { return v * v; };
        const int distance = squared(entry.r - color.r) + squared(entry.g - color.g) + squared(entry.b - color.b);
        if (entry.a == 0 || distance >= least) continue;
        nearest = entry;
        least = distance;
    }
    return std::bit_cast<Pixel>(nearest);
}

Pixel look_up(const DrawList& list, const LookUp& how, Pixel pixel) {
    if (const auto color = std::bit_cast<Color>(pixel); how.kind == LookUp::Kind::light)
        return std::bit_cast<Pixel>(color.with_alpha(std::max({color.r, color.g, color.b})));
    const auto find = how.kind == LookUp::Kind::table ? from_table : from_palette;
    const Pixel found = find(how, list.textures[how.texture]->pixels, unpremultiply(pixel));
    return each_channel(found | alpha_bits, in_each_channel(pixel >> 24), product);
}

int whole_part(float value, float most) { return static_cast<int>(std::clamp(value, 0.0f, most)); }

Pixel sample(const TextureData& texture, const Facet& facet, float u, float v) {
    struct Between {
        int low;
        int high;
        int weight;
    };
    const auto between = [&](float at, int texels) -> Between {
        const auto size = static_cast<float>(texels);
        if (facet.mode.repeats) at -= std::floor(at * (1 / size)) * size;
        if (texture.filter == Filter::nearest) return {whole_part(at, size - 1), 0, 0};
        const int fine = whole_part(at * 256, size * 256) - 128;
        const auto inside = [&](int i) {
            return facet.mode.repeats ? (i + texels) % texels : std::clamp(i, 0, texels - 1);
        };
        return {inside(fine >> 8), inside((fine >> 8) + 1), fine & 255};
    };
    const Between x = between(u, facet.source.w);
    const Between y = between(v, facet.source.h);
    const auto along = [&](int row) {
        const Pixel* texels = texture.pixels.row(facet.source.y + row) + facet.source.x;
        return mix(texels[x.low], texels[x.high], x.weight);
    };
    return mix(along(y.low), along(y.high), y.weight);
}

/// 0 where it does not show. It keeps the depth buffer.
Pixel facet_at(const DrawList& list, const Command& command, int x, int y, DepthBand& depths) {
    const Facet& facet = list.facets[command.paint_index];
    const float nearness = nearness_at(facet, x, y);
    const auto depth_bits = std::bit_cast<Pixel>(std::min(nearness, 1.0f));
    if (facet.mode.tests_depth && depth_bits < depths.of_view(facet.mode.view).row(y)[x]) return 0;

    const float depth = 1 / nearness;
    Pixel color = tint_at(facet, command.color, x, y);
    if (!facet.source.empty()) {
        const Pixel texel =
            sample(*list.textures[facet.texture], facet, facet.u.at(x, y) * depth, facet.v.at(x, y) * depth);
        color = each_channel(texel, color, product);
    }
    if (facet.mode.fogging != Fogging::none) {
        const DepthView& view = list.views[facet.mode.view];
        const Pixel fog = facet.mode.fogging == Fogging::to_color ? view.fog_color : 0;
        color = mix(color, each_channel(fog, in_each_channel(color >> 24), product),
                    whole_part(depth * view.fog_scale + view.fog_offset, 256));
    }
    if (!facet.mode.writes_depth) return color;
    if (color >> 24 < Facet::least_solid_alpha) return 0;
    depths.of_view(facet.mode.view).row(y)[x] = depth_bits;
    return color;
}

Pixel paint_pixel(const DrawList& list, const Command& command, int x, int y, Pixel beneath, DepthBand& depths);

int coverage_at(const DrawList& list, int innermost, int x, int y, DepthBand& depths) {
    int coverage = 255;
    for (int mask = innermost; mask != no_entry; mask = list.masks[mask].outer) {
        Pixel shape = 0;
        for (const Run& run : list.runs_of(mask)) {
            for (const Command& command : list.commands_of(run)) {
                if (!command.box.narrowed(x, y, x + 1, y + 1).empty())
                    shape = paint_pixel(list, command, x, y, shape, depths);
            }
        }
        const auto alpha = static_cast<int>(shape >> 24);
        coverage = product(coverage, list.masks[mask].invert ? 255 - alpha : alpha);
    }
    return coverage;
}

Pixel paint_pixel(const DrawList& list, const Command& command, int x, int y, Pixel beneath, DepthBand& depths) {
    const int share = share_covered(list, command, x, y);
    if (share == 0) return beneath;
    const bool is_facet = command.paint == Paint::facet;
    Pixel color = is_facet ? facet_at(list, command, x, y, depths) : color_at(list, command, x, y);
    if (is_facet && color == 0) return beneath;
    if (command.blend != by_effect)
        return blend(command.blend, share == full_coverage ? color : weaken(color, share), beneath);

    const Effect& effect = list.effect_of(command);
    if (effect.shader_call != no_entry) {
        Fragment fragment;
        ShaderInputs{list, command, list.shader_calls[effect.shader_call]}.shade({x, y}, {&color, 1}, {&fragment, 1});
    }
    if (effect.recoloring != no_entry) color = recolor(list.recolorings[effect.recoloring], color);
    if (effect.look_up.kind != LookUp::Kind::none) color = look_up(list, effect.look_up, color);
    const int coverage = product(coverage_at(list, effect.mask, x, y, depths), weakened(255, share));
    if (coverage == 0) return beneath;
    color = each_channel(color, in_each_channel(coverage), product);
    if (effect.custom_blend == no_entry) return blend(effect.blend, color, beneath);
    const CustomBlend& rules = list.custom_blends[effect.custom_blend];
    return (blend(rules.color, color, beneath) & ~alpha_bits) | (blend(rules.alpha, color, beneath) & alpha_bits);
}

void paint_background(const DrawList& list, Surface& target, int top, int bottom) {
    if (list.keeps_target) return;
    for (int y = top; y < bottom; ++y) std::fill_n(target.row(y), list.size.w, list.background);
}

void paint_command(const DrawList& list, const Command& command, Surface& target, int top, int bottom,
                   DepthBand& depths) {
    for (int y = std::max<int>(command.box.top, top); y < std::min<int>(command.box.bottom, bottom); ++y) {
        Pixel* row = target.row(y);
        for (int x = command.box.left; x < command.box.right; ++x)
            row[x] = paint_pixel(list, command, x, y, row[x], depths);
    }
}

}  // namespace

Pixel sample(const TextureData& texture, Recti source, int u, int v, int fraction_bits, Wrap wrap) {
    const auto inside = [&](int at, int size) {
        return wrap == Wrap::repeat ? (at % size + size) % size : std::clamp(at, 0, size - 1);
    };
    const auto texel = [&](int column, int row) {
        return texture.pixels.row(source.y + inside(row, source.h))[source.x + inside(column, source.w)];
    };
    if (wrap == Wrap::radial) {
        const auto across = static_cast<float>(u);
        const auto down = static_cast<float>(std::exchange(v, 0));
        u = static_cast<int>(std::min(std::sqrt(across * across + down * down), Shading::longest_radius));
    }
    const int column = u >> fraction_bits;
    const int row = v >> fraction_bits;
    if (texture.filter == Filter::nearest) return texel(column, row);

    const auto weight = [&](int coordinate) { return coordinate >> (fraction_bits - Shading::weight_bits) & 255; };
    const Pixel upper = mix(texel(column, row), texel(column + 1, row), weight(u));
    const Pixel lower = mix(texel(column, row + 1), texel(column + 1, row + 1), weight(u));
    return mix(upper, lower, weight(v));
}

Pixel gradient(const Shading& shading, int x, int y) {
    Channels result{};
    for (std::size_t i = 0; i < 4; ++i) {
        const int value = shading.channels[i].at(x, y) >> Shading::color_fraction_bits;
        result[i] = static_cast<std::uint8_t>(std::clamp(value, 0, 255));
    }
    return std::bit_cast<Pixel>(result);
}

float nearness_at(const Facet& facet, int x, int y) { return std::max(facet.nearness.at(x, y), Facet::least_nearness); }

Pixel tint_at(const Facet& facet, Pixel color, int x, int y) {
    if (!facet.has_gradient) return color;
    const float depth = 1 / nearness_at(facet, x, y);
    Channels result{};
    for (std::size_t i = 0; i < 4; ++i)
        result[i] = static_cast<std::uint8_t>(whole_part(facet.channels[i].at(x, y) * depth + 0.5f, 255));
    return std::bit_cast<Pixel>(result);
}

void paint_reference(const DrawList& list, Surface& target) {
    DepthBand depths;
    depths.start(list.size.w, 0, list.size.h);
    paint_background(list, target, 0, list.size.h);
    for (const Run& run : list.runs_of(no_entry)) {
        for (const Command& command : list.commands_of(run))
            paint_command(list, command, target, 0, list.size.h, depths);
    }
}

Box find_reference_coverage(const DrawList& list, const Command& command, Box area, CoverageCells& /*cells*/,
                            Surface& levels) {
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x)
            levels.row(y)[x] = weaken(white_pixel, share_covered(list, command, x, y));
    }
    return area;
}

void paint_reference_band(const Band& band, Workspace& workspace) {
    paint_background(band.list, band.target, band.top, band.bottom);
    for (const std::uint32_t i : band.commands) {
        paint_command(band.list, band.list.commands[i], band.target, band.top, band.bottom, workspace.depth);
    }
}

AlphaCounts import_reference_row(const TexelRow& row) {
    const auto assign = [&](RowBits& word, bool value) {
        const RowBits old = word >> row.bit & 1;
        word ^= (old ^ RowBits{value}) << row.bit;
        return int{value} - static_cast<int>(old);
    };
    AlphaCounts grown;
    for (int x = 0; x < row.width; ++x) {
        const std::uint8_t* const bytes = row.source + x * sizeof(Pixel);
        const Color color{bytes[0], bytes[1], bytes[2], bytes[3]};
        row.pixels[x] = row.is_straight ? premultiply(color) : std::bit_cast<Pixel>(color);
        grown.solid += assign(row.solid[x], color.a == 255);
        grown.visible += assign(row.visible[x], color.a != 0);
    }
    return grown;
}

}  // namespace parlor::detail
