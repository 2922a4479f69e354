#include "parlor/space/camera3d.hpp"

#include "core/fail.hpp"
#include "parlor/gfx/camera2d.hpp"
#include "space/space_view.hpp"

namespace parlor {

using namespace detail;

namespace {

float finite(const char* what, float value) {
    if (!std::isfinite(value)) fail("a 3D camera's {} cannot be {}; use a finite number", what, value);
    return value;
}

Vec3 finite(const char* what, Vec3 v) { return {finite(what, v.x), finite(what, v.y), finite(what, v.z)}; }

}  // namespace

CameraAxes::CameraAxes(const Camera3D& camera) {
    const Point heading = turn_of(camera.heading());
    const Point pitch = turn_of(camera.pitch());
    const Point roll = turn_of(camera.roll());
    // With +y down the world is left-handed, and this is where that is made up for.
    const Point3 level_right = Point3{heading.y, -heading.x, 0} * north_of(camera.y_axis());
    const Point3 level_up{-heading.x * pitch.y, -heading.y * pitch.y, pitch.x};
    forward = {heading.x * pitch.x, heading.y * pitch.x, pitch.y};
    right = level_right * roll.x - level_up * roll.y;
    up = level_up * roll.x + level_right * roll.y;
    focal_length = camera.view_size().h / 2.0 / math::tan(camera.field_of_view() / 2);
}

std::optional<Vec2> Ray::on_ground(float z) const {
    const float length = (z - origin.z) / direction.z;
    if (!(length >= 0) || !std::isfinite(length)) return std::nullopt;
    return (origin + direction * length).xy();
}

Camera3D::Camera3D(Size view, YAxis y_axis)
    : y_axis_(y_axis), heading_(y_axis == YAxis::up ? math::pi / 2 : -math::pi / 2) {
    set_view_size(view);
}

Camera3D Camera3D::above(const Camera2D& camera, float tilt) {
    Camera3D result(camera.view_size(), camera.y_axis());
    result.set_heading(result.heading() + camera.rotation());
    result.set_pitch(tilt - math::pi / 2);
    const CameraAxes axes(result);
    const Vec2 middle = camera.screen_to_world(camera.view_size().center());
    const double distance = axes.focal_length / camera.zoom();
    result.set_position(to_vec3(Point3{middle.x, middle.y, 0} - axes.forward * distance));
    result.set_depths(static_cast<float>(distance / 100), static_cast<float>(distance * 10));
    return result;
}

void Camera3D::set_view_size(Size view) {
    guard_.check("Camera3D::set_view_size");
    if (view.w < 1 || view.h < 1)
        fail("a 3D camera's view cannot be {}x{}; both sides must be at least 1", view.w, view.h);
    view_ = view;
}

void Camera3D::set_position(Vec3 position) {
    guard_.check("Camera3D::set_position");
    position_ = finite("position", position);
}
void Camera3D::set_heading(float heading) {
    guard_.check("Camera3D::set_heading");
    heading_ = finite("heading", heading);
}
void Camera3D::set_pitch(float pitch) {
    guard_.check("Camera3D::set_pitch");
    pitch_ = finite("pitch", pitch);
}
void Camera3D::set_roll(float roll) {
    guard_.check("Camera3D::set_roll");
    roll_ = finite("roll", roll);
}

void Camera3D::look_at(Vec3 target) {
    guard_.check("Camera3D::look_at");
    const Vec3 way = finite("target", target) - position_;
    if (way.xy() != Vec2{}) set_heading(way.xy().angle());
    if (way != Vec3{}) set_pitch(math::atan2(way.z, way.xy().length()));
}

void Camera3D::set_field_of_view(float angle) {
    guard_.check("Camera3D::set_field_of_view");
    if (!(angle > 0 && angle < math::pi))
        fail("a 3D camera's field of view cannot be {}; it is in radians, above 0 and below pi", angle);
    field_of_view_ = angle;
}

void Camera3D::set_depths(float near_depth, float far_depth) {
    guard_.check("Camera3D::set_depths");
    if (!(near_depth > 0 && near_depth < finite("far depth", far_depth)))
        fail("a 3D camera's depths cannot be {} and {}; the first must be above 0, and below the second", near_depth,
             far_depth);
    near_depth_ = near_depth;
    far_depth_ = far_depth;
}

Vec3 Camera3D::forward() const { return to_vec3(CameraAxes(*this).forward); }
Vec3 Camera3D::right() const { return to_vec3(CameraAxes(*this).right); }
Vec3 Camera3D::up() const { return to_vec3(CameraAxes(*this).up); }

std::optional<Vec2> Camera3D::world_to_screen(Vec3 world) const {
    const CameraAxes axes(*this);
    const Point3 way = to_point(world) - to_point(position_);
    const double depth = dot(way, axes.forward);
    const Point offset = Point{dot(way, axes.right), -dot(way, axes.up)} * (axes.focal_length / depth);
    if (!(depth > 0 && offset.length() < 1e38)) return std::nullopt;
    return (Point::of(view_.center()) + offset).to_vec2();
}

Ray Camera3D::screen_to_ray(Vec2 screen) const {
    const CameraAxes axes(*this);
    const Point offset = Point::of(screen) - Point::of(view_.center());
    return {position_, to_vec3(unit(axes.forward * axes.focal_length + axes.right * offset.x - axes.up * offset.y))};
}

}  // namespace parlor
