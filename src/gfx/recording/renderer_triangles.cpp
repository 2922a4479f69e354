// Triangles with colours and textures at their corners.
#include "core/fail.hpp"
#include "gfx/paths/brushes.hpp"
#include "gfx/recording/path.hpp"
#include "gfx/recording/recorder.hpp"
#include "gfx/shading.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Takes (0, 0), (1, 0) and (0, 1) to the three points.
Matrix spanning(const std::array<Point, 3>& points) {
    return {points[1] - points[0], points[2] - points[0], points[0]};
}

std::array<Point, 3> corners_on_target(const Recorder& recorder, const Vertex* first) {
    const Matrix& to_target = recorder.state.to_target;
    return {to_target(first[0].position), to_target(first[1].position), to_target(first[2].position)};
}

/// `sprite` is null, or has been checked.
void add_triangle(Recorder& recorder, const Sprite* sprite, const Vertex* first) {
    const std::array colors{premultiply(first[0].color), premultiply(first[1].color), premultiply(first[2].color)};
    if (recorder.is_invisible(colors[0] | colors[1] | colors[2])) return;
    const std::array uvs{Point::of(first[0].uv), Point::of(first[1].uv), Point::of(first[2].uv)};
    if (sprite != nullptr && !std::ranges::all_of(uvs, [](Point uv) { return in_range(uv); })) return;

    const std::array corners = corners_on_target(recorder, first);
    Path path(recorder);
    path.add(corners);
    if (path.fill(white_pixel) == nullptr) return;

    const Matrix to_mix = spanning(corners).inverse();
    if (sprite != nullptr) {
        double reach = 0;
        for (const Point uv : uvs) reach = std::max({reach, std::abs(uv.x), std::abs(uv.y)});
        apply_sprite(recorder, *sprite, spanning(uvs) * to_mix, reach);
    }
    apply_colors(recorder, to_mix, colors);
}

void add_triangles(Renderer& r, const Sprite* sprite, std::span<const Vertex> vertices) {
    if (vertices.size() % 3 != 0) fail("{} vertices do not make whole triangles; give three for each", vertices.size());
    if (sprite != nullptr && sprite->source.empty()) return;
    Recorder& recorder = Recorder::of(r);
    const auto add_each = [&] {
        for (std::size_t i = 0; i < vertices.size(); i += 3) add_triangle(recorder, sprite, &vertices[i]);
    };
    if (vertices.size() <= 3 || !recorder.state.softens_edges()) return add_each();
    if (!recorder.can_mask()) return r.with_hard_edges(add_each);

    // Soft edges that meet would show as seams. So each pixel whose centre is inside a triangle is painted by that one
    // alone, as far as all of them together cover it, and only the pixels round those get each one's own soft edge.
    const auto fill_all = [&] {
        Path all(recorder);
        for (std::size_t i = 0; i < vertices.size(); i += 3) {
            const std::array corners = corners_on_target(recorder, &vertices[i]);
            if (std::ranges::all_of(corners, [](Point p) { return in_range(p); })) all.add(corners, Path::Role::solid);
        }
        all.fill(white_pixel);
    };
    r.with_mask(fill_all, [&] { r.with_hard_edges(add_each); });
    r.with_mask({.invert = true}, [&] { r.with_hard_edges(fill_all); }, add_each);
}

}  // namespace

void Renderer::draw_triangles(const Sprite& sprite, std::span<const Vertex> vertices) {
    recorder_.use(sprite);
    add_triangles(*this, &sprite, vertices);
}

void Renderer::fill_triangles(std::span<const Vertex> vertices) { add_triangles(*this, nullptr, vertices); }

}  // namespace parlor
