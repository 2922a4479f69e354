#include "core/fail.hpp"
#include "gfx/recording/recorder.hpp"
#include "parlor/gfx/camera2d.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

/// The part of the clip that is inside an area of the canvas.
Box clip_to(const DrawState& state, Rect area) {
    if (area.empty()) return {};
    // A huge clip lets everything through, where a huge shape would draw nothing.
    const auto corner = [&](Point p) {
        const Point on_target = state.canvas_to_target(p);
        return Point{std::clamp<double>(on_target.x, 0, max_coordinate),
                     std::clamp<double>(on_target.y, 0, max_coordinate)};
    };
    const Point start = Point::of(area.position());
    return state.clip.between(corner(start), corner(start + Point::of(area.size())));
}

/// The box round all that shows of the card, in the current space.
Rect visible_on_card(Recorder& recorder) {
    const DrawState& state = recorder.state;
    const std::optional<Projection>& plane = state.card->projection;
    if (!plane || state.clip.empty()) return {};
    const Matrix to_space = state.to_target.inverse();
    constexpr double reach = 1e30;
    Point low{reach, reach};
    Point high{-reach, -reach};
    for (const Point3 pixel :
         recorder.clipper.cover(*plane, state.perspective->near_depth, state.perspective->far_depth, state.clip)) {
        const Point at = to_space(plane->under({pixel.x, pixel.y}));
        if (!(at.length() < reach)) return {};
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    if (low.x > high.x) return {};
    return {low.to_vec2().x, low.to_vec2().y, (high - low).to_vec2().x, (high - low).to_vec2().y};
}

}  // namespace

Size Renderer::size() const { return recorder_.state.canvas_size; }
YAxis Renderer::y_axis() const { return recorder_.state.y_axis; }

Rect Renderer::visible_rect() const {
    if (recorder_.state.card != nullptr) return visible_on_card(recorder_);
    const Box clip = recorder_.state.clip;
    const Matrix to_space = recorder_.state.to_target.inverse();
    const Point middle = to_space(Point{(clip.left + clip.right) / 2.0, (clip.top + clip.bottom) / 2.0});
    const Point across = to_space.x_axis * clip.width();
    const Point down = to_space.y_axis * clip.height();
    const Point size{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
    if (clip.empty() || !(middle.length() + size.length() < 1e38)) return {};
    const Vec2 corner = (middle - size * 0.5).to_vec2();
    return {corner.x, corner.y, size.to_vec2().x, size.to_vec2().y};
}

Vec2 Renderer::view_center() const {
    if (recorder_.state.card != nullptr) return visible_rect().center();
    const Point middle = recorder_.state.to_canvas.inverse()(size().center());
    return middle.length() < 1e38 ? middle.to_vec2() : Vec2{};
}

float Renderer::pixel_scale() const { return static_cast<float>(recorder_.state.to_target.mean_scale()); }

bool Renderer::is_smooth() const { return recorder_.state.is_smooth; }

void Renderer::with_smoothing(bool smooth, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    inner.wants_smoothing = smooth;
    inner.set_space(inner.to_canvas, inner.y_axis, inner.snaps);
    recorder_.within(inner, body);
}

void Renderer::with_hard_edges(FunctionRef<void()> body) {
    if (!recorder_.state.is_smooth) return body();
    DrawState inner = recorder_.state;
    inner.has_hard_edges = true;
    recorder_.within(inner, body);
}

void Renderer::with_layer(int layer, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    inner.layer = layer;
    inner.in_layer_scope = true;
    recorder_.within(inner, body);
}

void Renderer::with_blend(Blend blend, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    inner.effect.blend = blend;
    inner.effect.custom_blend = no_entry;
    recorder_.within(inner, body);
}

void Renderer::with_clip(Rect area, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    inner.clip = clip_to(inner, area);
    recorder_.within(inner, body);
}

void Renderer::with_camera(const Camera2D& camera, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    inner.set_flat_space(camera.world_to_canvas(), camera.y_axis(), camera.pixel_snap());
    recorder_.within(inner, body);
}

void Renderer::with_canvas(FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    inner.set_flat_space({}, YAxis::down, false);
    recorder_.within(inner, body);
}

void Renderer::with_transform(const Transform& transform, FunctionRef<void()> body) {
    const DrawState& outer = recorder_.state;
    // `with_density` may have rounded the way to the target, which any other space works out anew.
    if (transform.only_moves() && recorder_.can_move_space()) return recorder_.within_moved(transform.position, body);
    DrawState inner = outer;
    Matrix to_canvas = inner.to_canvas * Matrix::of(transform);
    // The group snaps as one, so that its parts do not shift against each other.
    if (inner.snaps) to_canvas.origin = to_canvas.origin.rounded();
    inner.set_space(to_canvas, inner.y_axis, false);
    recorder_.within(inner, body);
}

void Renderer::with_density(Vec2 origin, float density, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    Matrix to_canvas = inner.to_canvas * Matrix::scaling(1.0 / density, inner.downward() / density);
    to_canvas.origin = inner.snaps ? inner.to_canvas(origin).rounded() : inner.to_canvas(origin);
    inner.set_space(to_canvas, YAxis::down, false);

    // A frame at a window's resolution has very slightly different scales across and down.
    const double slack = inner.is_smooth ? 1e-3 : 1e-5;
    const Matrix& to_target = inner.to_target;
    if (inner.is_axis_aligned && std::abs(to_target.x_axis.x - 1) < slack && std::abs(to_target.y_axis.y - 1) < slack) {
        inner.to_target = {.origin = to_target.origin.rounded()};
        inner.is_unscaled = inner.is_target_rounded = true;
    }
    recorder_.within(inner, body);
}

void Renderer::with_view(Rect viewport, Size size, FunctionRef<void()> body) {
    if (size.w <= 0 || size.h <= 0) fail("a view cannot be {}x{}; both sides must be at least 1", size.w, size.h);
    DrawState inner = recorder_.state;
    inner.clip = clip_to(inner, viewport);
    Matrix placement = Matrix::scaling(double{viewport.w} / size.w, double{viewport.h} / size.h);
    placement.origin = Point::of(viewport.position());
    inner.canvas_to_target = inner.canvas_to_target * placement;
    inner.canvas_size = size;
    inner.set_flat_space({}, YAxis::down, false);
    recorder_.within(inner, body);
}

void Renderer::push_camera(const Camera2D& camera) {
    DrawState inner = recorder_.state;
    inner.set_flat_space(camera.world_to_canvas(), camera.y_axis(), camera.pixel_snap());
    recorder_.push_camera(inner);
}

void Renderer::pop_camera() { recorder_.pop_camera(); }

}  // namespace parlor
