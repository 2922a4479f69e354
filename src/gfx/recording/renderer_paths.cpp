// Vector paths, and the shapes that are short ways to draw one.
#include "gfx/paths/brushes.hpp"
#include "gfx/paths/flatten.hpp"
#include "gfx/recording/path.hpp"
#include "parlor/core/math.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

VectorPath& empty_scratch_path(Recorder& recorder) {
    recorder.scratch_path.clear();
    return recorder.scratch_path;
}

}  // namespace

void Renderer::fill_path(const VectorPath& path, const Brush& brush, FillRule rule) {
    if (!check_brush(recorder_, brush)) return;
    Path polygon(recorder_, rule);
    flatten(path, tolerance_in(recorder_.state.to_target), recorder_.scratch,
            [&](std::span<Point> outline, bool /*is_closed*/) { polygon.add_from_space(outline); });
    if (polygon.fill(premultiply(brush.color)) != nullptr) apply_brush(recorder_, brush);
}

void Renderer::stroke_path(const VectorPath& path, const Brush& brush, const StrokeOptions& options) {
    if (!check_brush(recorder_, brush)) return;
    Path polygon(recorder_);
    flatten(path, tolerance_in(recorder_.state.to_target), recorder_.scratch,
            [&](std::span<Point> points, bool is_closed) { polygon.add_stroke(points, is_closed, options); });
    if (polygon.fill(premultiply(brush.color)) != nullptr) apply_brush(recorder_, brush);
}

void Renderer::with_mask(const VectorPath& path, FillRule rule, FunctionRef<void()> body) {
    with_mask([&] { fill_path(path, Color::white, rule); }, body);
}

void Renderer::fill_pie(Vec2 center, float radius, float from_angle, float to_angle, Color color) {
    fill_path(empty_scratch_path(recorder_).add_pie(center, radius, from_angle, to_angle), color);
}

void Renderer::stroke_arc(Vec2 center, float radius, float from_angle, float to_angle, Color color, float thickness) {
    if (!(radius > 0 && thickness > 0)) return;
    if (!recorder_.state.softens_edges()) thickness = std::max(thickness, 1 / pixel_scale());
    VectorPath& band = empty_scratch_path(recorder_).arc(center, radius, from_angle, to_angle);
    const float angle = std::clamp(to_angle - from_angle, -math::tau, math::tau);
    fill_path(band.arc(center, std::max(radius - thickness, 0.0f), from_angle + angle, from_angle), color);
}

void Renderer::spline(std::span<const Vec2> points, Color color, float thickness) {
    stroke_path(empty_scratch_path(recorder_).add_spline(points), color, {.width = thickness, .join = LineJoin::round});
}

}  // namespace parlor
