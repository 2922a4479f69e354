// The definition of every pixel that Parlor draws. Keep it plain: it is the proof of the fast code.
#include "gfx/soft/reference.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace parlor::detail {
namespace {

using Channels = std::array<std::uint8_t, 4>;

/// Applies `combine` to each of the four pairs of channels, and clamps the results.
template <typename Combine>
Pixel each_channel(Pixel first, Pixel second, const Combine& combine) {
    const auto a = std::bit_cast<Channels>(first);
    const auto b = std::bit_cast<Channels>(second);
    Channels result{};
    for (std::size_t i = 0; i < 4; ++i) result[i] = static_cast<std::uint8_t>(std::min(combine(a[i], b[i]), 255));
    return std::bit_cast<Pixel>(result);
}

int product(int x, int y) { return (x * y + 127) / 255; }

bool covers(std::span<const Edge> edges, int x, int y) {
    const std::int64_t px = x * subpixels + subpixels / 2;
    const std::int64_t py = y * subpixels + subpixels / 2;
    int winding = 0;
    for (const Edge& edge : edges) {
        const bool crosses_row = edge.y0 <= py && py < edge.y1;
        if (crosses_row && (px - edge.x0) * (edge.y1 - edge.y0) >= (py - edge.y0) * (edge.x1 - edge.x0)) {
            winding += edge.winding;
        }
    }
    return winding != 0;
}

bool covers(const Ellipse& ellipse, int x, int y) {
    const Point offset = Point{x + 0.5, y + 0.5} - ellipse.center;
    return Ellipse::encloses(ellipse.radii, offset) && !Ellipse::encloses(ellipse.hole_radii, offset);
}

bool covers(const DrawList& list, const Command& command, int x, int y) {
    if (command.shape == Shape::polygon) return covers(list.edges_of(list.polygons[command.shape_index]), x, y);
    if (command.shape == Shape::ellipse) return covers(list.ellipses[command.shape_index], x, y);
    return true;
}

Pixel sample(const DrawList& list, const Shading& shading, int x, int y) {
    const TextureData& texture = *list.textures[shading.texture];
    const Recti source = shading.source;
    const auto texel = [&](int column, int row) {
        return texture.pixels.row(source.y +
                                  std::clamp(row, 0, source.h - 1))[source.x + std::clamp(column, 0, source.w - 1)];
    };
    const int u = shading.u.at(x, y);
    const int v = shading.v.at(x, y);
    const int column = u >> shading.uv_fraction_bits;
    const int row = v >> shading.uv_fraction_bits;
    if (texture.filter == Filter::nearest) return texel(column, row);

    const auto mix = [&](Pixel from, Pixel to, int coordinate) {
        const int weight = coordinate >> (shading.uv_fraction_bits - Shading::weight_bits) & 255;
        return each_channel(from, to, [&](int a, int b) { return (a * (256 - weight) + b * weight + 128) / 256; });
    };
    const Pixel upper = mix(texel(column, row), texel(column + 1, row), u);
    const Pixel lower = mix(texel(column, row + 1), texel(column + 1, row + 1), u);
    return mix(upper, lower, v);
}

Pixel gradient(const Shading& shading, int x, int y) {
    Channels result{};
    for (std::size_t i = 0; i < 4; ++i) {
        const int value = shading.channels[i].at(x, y) >> Shading::color_fraction_bits;
        result[i] = static_cast<std::uint8_t>(std::clamp(value, 0, 255));
    }
    return std::bit_cast<Pixel>(result);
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
    return each_channel(sample(list, shading, x, y), tint, product);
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

void paint_background(const DrawList& list, Surface& target, int top, int bottom) {
    for (int y = top; y < bottom; ++y) std::fill_n(target.row(y), list.size.w, list.background);
}

void paint_command(const DrawList& list, const Command& command, Surface& target, int top, int bottom) {
    for (int y = std::max<int>(command.box.top, top); y < std::min<int>(command.box.bottom, bottom); ++y) {
        Pixel* row = target.row(y);
        for (int x = command.box.left; x < command.box.right; ++x) {
            if (covers(list, command, x, y)) row[x] = blend(command.blend, color_at(list, command, x, y), row[x]);
        }
    }
}

}  // namespace

void paint_reference(const DrawList& list, Surface& target) {
    paint_background(list, target, 0, list.size.h);
    for (const Run& run : list.runs) {
        for (std::uint32_t i = run.begin; i < run.end; ++i)
            paint_command(list, list.commands[i], target, 0, list.size.h);
    }
}

void paint_reference_band(const Band& band, Workspace& /*workspace*/) {
    paint_background(band.list, band.target, band.top, band.bottom);
    for (const std::uint32_t i : band.commands) {
        paint_command(band.list, band.list.commands[i], band.target, band.top, band.bottom);
    }
}

}  // namespace parlor::detail
