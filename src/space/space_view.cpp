#include "space/space_view.hpp"

#include "core/fail.hpp"
#include "space/environment.hpp"

namespace parlor {
namespace detail {
namespace {

/// A flat view is this many times as far off as its subject is large.
constexpr double flat_distance = 4096;
/// Text and curves get no finer than this, however near they are.
constexpr double most_pixels_per_unit = 8;

Point3 levels_of(Color color) { return {1.0 * color.r, 1.0 * color.g, 1.0 * color.b}; }

DepthView fog_of(const Fog& fog, double near_depth) {
    if (!(fog.end > fog.start) || !std::isfinite(fog.end - fog.start)) return {};
    const double per_unit = std::min(256 / (double{fog.end} - fog.start), 1e9);
    const auto narrow = [](double value) { return static_cast<float>(std::clamp(value, -1e18, 1e18)); };
    return {premultiply(fog.color.with_alpha(255)), narrow(near_depth * per_unit), narrow(0.5 - fog.start * per_unit)};
}

void enter(Recorder& recorder, SpaceView& view, const DepthView& fog, FunctionRef<void()> body) {
    view.view = static_cast<int>(recorder.list.views.size());
    view.has_fog = fog.fog_color != 0;
    recorder.list.views.push_back(fog);
    DrawState inner = recorder.state;
    inner.perspective = &view;
    recorder.in_depth(inner, body);
}

}  // namespace

Point turn_of(float angle) {
    const Point turn = Matrix::turning(angle).x_axis;
    return turn * (1 / turn.length());
}

SpaceView::SpaceView(const DrawState& state, const Camera3D& camera, const Atmosphere& atmosphere)
    : y_axis(camera.y_axis()),
      axes(camera),
      eye(to_point(camera.position())),
      target_scale(state.canvas_to_target.mean_scale()) {
    const Matrix& canvas = state.canvas_to_target;
    const Point middle = canvas(camera.view_size().center());
    const auto project = [&](Point3 way) {
        const double depth = dot(way, axes.forward);
        const Point aside = canvas.direction(Point{dot(way, axes.right), -dot(way, axes.up)} * axes.focal_length);
        return Point3{aside.x + middle.x * depth, aside.y + middle.y * depth, depth};
    };
    to_screen = {project({1, 0, 0}), project({0, 1, 0}), project({0, 0, 1}), project(eye * -1)};
    near_depth = camera.near_depth();
    far_depth = camera.far_depth();
    is_right_handed = to_screen.determinant() > 0;
    const EnvironmentData* environment = EnvironmentData::of(atmosphere.environment);
    set_light(atmosphere, environment != nullptr ? environment->ambient.data() : nullptr);
}

SpaceView::SpaceView(const DrawState& state, Vec3 middle, double reach) : y_axis(state.y_axis), is_flat(true) {
    const double distance = std::max(reach, 1e-6) * flat_distance;
    const Matrix& flat = state.to_target;
    const Point center = flat(middle.xy());
    const auto scaled = [&](Point p) { return Point3{p.x * distance, p.y * distance, 0}; };
    const Point3 nearer{-center.x, -center.y, -1};
    to_screen = {scaled(flat.x_axis), scaled(flat.y_axis), nearer,
                 scaled(flat.origin) + Point3{0, 0, distance} - nearer * middle.z};
    near_depth = distance / 2;
    far_depth = distance * 2;
    is_right_handed = to_screen.determinant() > 0;
    axes.right = {1, 0, 0};
    axes.up = {0, north_of(y_axis), 0};
    axes.forward = {0, 0, -1};
    axes.focal_length = distance;
    eye = to_point(middle) + Point3{0, 0, distance};
    target_scale = flat.mean_scale();
    set_light({}, nullptr);
}

void SpaceView::set_light(const Atmosphere& atmosphere, const Color* ambient) {
    const Point3 given = to_point(atmosphere.to_sun);
    to_sun_ =
        unit(given.length() > 0 && std::isfinite(given.length()) ? given : Point3{-0.3, -0.5 * north_of(y_axis), 0.8});
    sun_ = levels_of(atmosphere.sun);
    for (std::size_t i = 0; i < ambient_.size(); ++i)
        ambient_[i] = levels_of(ambient != nullptr ? ambient[i] : atmosphere.ambient);
}

Pixel SpaceView::light_on(Point3 normal) const {
    const double north = normal.y * north_of(y_axis);
    const Point3 light =
        sun_ * std::max(dot(normal, to_sun_), 0.0) + ambient_[normal.x > 0 ? 0 : 1] * (normal.x * normal.x) +
        ambient_[north > 0 ? 2 : 3] * (north * north) + ambient_[normal.z > 0 ? 4 : 5] * (normal.z * normal.z);
    const auto level = [](double value) { return static_cast<Pixel>(value < 255 ? round_half_up(value) : 255); };
    return level(light.x) | level(light.y) << 8 | level(light.z) << 16 | alpha_bits;
}

double SpaceView::pixels_per_unit(double distance) const {
    return target_scale * std::min(axes.focal_length / std::max(distance, near_depth), most_pixels_per_unit);
}

Matrix3 SpaceView::to_world(const Placement& placement, bool is_mesh) const {
    const double north = north_of(y_axis);
    const Point bank = turn_of(placement.bank);
    const Point tilt = turn_of(placement.tilt);
    const Point turn = turn_of(placement.rotation);
    const Vec3 scale = placement.scale;
    Matrix3 result = Matrix3{{turn.x, turn.y, 0}, {-turn.y, turn.x, 0}} *
                     Matrix3{{1, 0, 0}, {0, tilt.x, tilt.y * north}, {0, -tilt.y * north, tilt.x}} *
                     Matrix3{{bank.x, 0, bank.y}, {0, 1, 0}, {-bank.y, 0, bank.x}} *
                     Matrix3{{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}};
    Point3 position = to_point(placement.position);
    if (placement.mode == DrawMode::facing || placement.mode == DrawMode::facing_scaled) {
        const Point3 seen = to_screen(position);
        const double size = placement.mode == DrawMode::facing ? seen.z / axes.focal_length : 1;
        const Point3 own_north = is_mesh ? axes.forward : axes.up;
        const Point3 own_up = is_mesh ? axes.up : axes.forward * -1;
        result = Matrix3{axes.right * size, own_north * (north * size), own_up * size} * result;
        if (placement.mode == DrawMode::facing && !is_flat) {
            // Onto the nearest corner of a pixel, so that its own pixels stay whole.
            const Point pixel{seen.x / seen.z, seen.y / seen.z};
            const Point shift = (pixel.rounded() - pixel) * (size / target_scale);
            position = position + axes.right * shift.x - axes.up * shift.y;
        }
    }
    result.origin = position;
    return result;
}

void in_world(Recorder& recorder, FunctionRef<void()> body) {
    if (recorder.state.perspective != nullptr) return body();
    DrawState inner = recorder.state;
    inner.set_space(inner.world.to_canvas, inner.world.y_axis, inner.world.snaps);
    recorder.within(inner, body);
}

void in_space(Recorder& recorder, Vec3 middle, double reach, FunctionRef<void(const SpaceView&)> body) {
    if (recorder.state.perspective != nullptr) return body(static_cast<const SpaceView&>(*recorder.state.perspective));
    SpaceView view(recorder.state, middle, reach);
    enter(recorder, view, {}, [&] { body(view); });
}

}  // namespace detail

using namespace detail;

void Renderer::with_camera(const Camera3D& camera, FunctionRef<void()> body) { with_camera(camera, {}, body); }

void Renderer::with_camera(const Camera3D& camera, const Atmosphere& atmosphere, FunctionRef<void()> body) {
    if (recorder_.state.perspective != nullptr)
        fail("a 3D camera cannot be used inside another's scope; put it after that one, or draw it to a target");
    SpaceView view(recorder_.state, camera, atmosphere);
    enter(recorder_, view, fog_of(atmosphere.fog, view.near_depth), [&] {
        if (const EnvironmentData* environment = EnvironmentData::of(atmosphere.environment))
            environment->draw_sky(*this, recorder_, view);
        // Text and lines on the ground are as fine as they need to be in the middle of the view.
        const double distance = std::abs(view.eye.z) / std::max(std::abs(view.axes.forward.z), 0.25);
        on_card(recorder_, card_at(view, {}, true, distance), body);
    });
}

}  // namespace parlor
