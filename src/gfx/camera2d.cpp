#include "parlor/gfx/camera2d.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "gfx/matrix.hpp"
#include "parlor/core/math.hpp"

namespace parlor {

using detail::Matrix;
using detail::Point;

namespace {

void check_finite(std::string_view what, std::initializer_list<float> values) {
    for (const float value : values) {
        if (!std::isfinite(value)) fail("the camera's {} must be finite, but holds {}", what, value);
    }
}

void check_not_negative(std::string_view what, std::initializer_list<float> values) {
    check_finite(what, values);
    for (const float value : values) {
        if (value < 0) fail("the camera's {} cannot be negative, but holds {}", what, value);
    }
}

Size checked_view(Size view) {
    if (view.w <= 0 || view.h <= 0)
        fail("a camera's view cannot be {}x{}; both sides must be at least 1", view.w, view.h);
    return view;
}

Point half_of(Size view) { return {view.w / 2.0, view.h / 2.0}; }

/// Half the size of the smallest upright rectangle of the world that holds a view.
Point reach_of(const Matrix& to_world, Size view) {
    const Point across = to_world.x_axis * half_of(view).x;
    const Point down = to_world.y_axis * half_of(view).y;
    return {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
}

double clamp_center(double center, double reach, double start, double length) {
    return length <= 2 * reach ? start + length / 2 : std::min(std::max(center, start + reach), start + length - reach);
}

/// How far a view that reaches so far from its centre sticks out of a range, on both sides together.
double overhang(double center, double reach, double start, double length) {
    return std::max(start - (center - reach), 0.0) + std::max(center + reach - (start + length), 0.0);
}

/// Keeps a pixel from stepping against the way that the camera has moved.
double no_step_back(double pixel, double before, double moved) {
    if (moved == 0) return before;
    return moved > 0 ? std::max(pixel, before) : std::min(pixel, before);
}

}  // namespace

Camera2D::Camera2D(Size view, YAxis y_axis)
    : view_(checked_view(view)), y_axis_(y_axis), center_x_(half_of(view).x), center_y_(half_of(view).y) {}

void Camera2D::set_view_size(Size view) {
    guard_.check("Camera2D::set_view_size");
    const Point shift = orientation().inverse().direction(half_of(checked_view(view)) - half_of(view_));
    view_ = view;
    move_center(center_x_ + shift.x, center_y_ + shift.y);
}

Vec2 Camera2D::position() const {
    return (Point{center_x_, center_y_} - orientation().inverse().direction(half_of(view_))).to_vec2();
}

void Camera2D::set_position(Vec2 top_left) {
    guard_.check("Camera2D::set_position");
    check_finite("position", {top_left.x, top_left.y});
    const Point middle = Point::of(top_left) + orientation().inverse().direction(half_of(view_));
    move_center(middle.x, middle.y);
}

Vec2 Camera2D::center() const { return Point{center_x_, center_y_}.to_vec2(); }

void Camera2D::center_on(Vec2 point) {
    guard_.check("Camera2D::center_on");
    check_finite("centre", {point.x, point.y});
    move_center(point.x, point.y);
}

void Camera2D::follow(Vec2 target, float dt, const FollowOptions& options) {
    guard_.check("Camera2D::follow");
    check_finite("target", {target.x, target.y});
    check_not_negative("time step", {dt});
    check_not_negative("sharpness", {options.sharpness});
    check_not_negative("dead zone", {options.dead_zone.x, options.dead_zone.y});
    const double gap_left = options.sharpness == 0 ? 0 : math::exp(-options.sharpness * dt);
    const auto chase = [&](double from, double to, double pixels) {
        const double goal = std::clamp(from, to - pixels / zoom_, to + pixels / zoom_);
        return goal + (from - goal) * gap_left;
    };
    // The dead zone is upright on the canvas, so the chase runs along the view's own axes.
    const Matrix to_view = Matrix::turning(-rotation_);
    const Point start{center_x_, center_y_};
    const Point from = to_view(start);
    const Point to = to_view(target);
    const Point chased{chase(from.x, to.x, options.dead_zone.x), chase(from.y, to.y, options.dead_zone.y)};
    const Point end = chased == from ? start : to_view.inverse()(chased);

    const Point before = center_pixel();
    move_center(end.x, end.y);
    target_ = target;
    is_following_ = true;
    const Point moved = orientation().direction(Point{center_x_, center_y_} - start);
    const Point pixel = orientation()(target).rounded() - lag_in_pixels();
    snap_toward({no_step_back(pixel.x, before.x, moved.x), no_step_back(pixel.y, before.y, moved.y)});
}

void Camera2D::set_zoom(float zoom) {
    guard_.check("Camera2D::set_zoom");
    check_finite("zoom", {zoom});
    if (zoom <= 0) fail("the camera's zoom must be above 0, but is {}", zoom);
    if (zoom == zoom_) return;
    zoom_ = zoom;
    move_center(center_x_, center_y_);
}

void Camera2D::set_rotation(float rotation) {
    guard_.check("Camera2D::set_rotation");
    check_finite("rotation", {rotation});
    if (rotation == rotation_) return;
    rotation_ = rotation;
    move_center(center_x_, center_y_);
}

void Camera2D::set_bounds(Rect bounds) {
    guard_.check("Camera2D::set_bounds");
    check_finite("bounds", {bounds.x, bounds.y});
    check_not_negative("bounds' size", {bounds.w, bounds.h});
    if (has_bounds_ && bounds == bounds_) return;
    bounds_ = bounds;
    has_bounds_ = true;
    move_center(center_x_, center_y_);
}

void Camera2D::move_center(double x, double y) {
    if (has_bounds_) {
        const Point reach = reach_of(orientation().inverse(), view_);
        x = clamp_center(x, reach.x, bounds_.x, bounds_.w);
        y = clamp_center(y, reach.y, bounds_.y, bounds_.h);
    }
    center_x_ = x;
    center_y_ = y;
    is_following_ = false;
    // The centre is rounded just as a sprite that is drawn there is, so the two step together.
    snap_toward(orientation().direction({x, y}).rounded());
}

Point Camera2D::center_pixel() const {
    return orientation().direction({center_x_, center_y_}).rounded() + Point::of(nudge_);
}

// Rounded by itself, a steady lag stays constant. The difference of two rounded positions would flicker.
Point Camera2D::lag_in_pixels() const {
    return orientation().direction(Point::of(target_) - Point{center_x_, center_y_}).rounded();
}

/// Draws the centre on `pixel`, or on the closest one that is near its true place and keeps the view in bounds.
void Camera2D::snap_toward(Point pixel) {
    const Point nearest = orientation().direction({center_x_, center_y_}).rounded();
    const auto step = [](double length) { return static_cast<int>(std::clamp(length, -1.0, 1.0)); };
    const Vec2i wanted{step(pixel.x - nearest.x), step(pixel.y - nearest.y)};
    nudge_ = wanted;
    if (!has_bounds_) return;

    const Matrix to_world = orientation().inverse();
    const Point reach = reach_of(to_world, view_);
    const auto pixels_outside = [&](Vec2i nudge) {
        const Point middle = to_world(nearest + Point::of(nudge) + half_of(view_) - half_of(view_).rounded());
        return zoom_ *
               (overhang(middle.x, reach.x, bounds_.x, bounds_.w) + overhang(middle.y, reach.y, bounds_.y, bounds_.h));
    };
    // A step away from what is wanted has to gain more than a rounding error.
    constexpr double cost_of_a_step = 1e-4;
    double least = pixels_outside(wanted);
    for (int i = 0; i < 25 && least > cost_of_a_step; ++i) {
        const Vec2i nudge{i % 5 - 2, i / 5 - 2};
        const int steps = std::abs(nudge.x - wanted.x) + std::abs(nudge.y - wanted.y);
        if (const double cost = pixels_outside(nudge) + steps * cost_of_a_step; cost < least) {
            least = cost;
            nudge_ = nudge;
        }
    }
}

Camera2D Camera2D::interpolated(const Camera2D& previous, float alpha) const {
    constexpr float longest_pan = 0.25f;
    Camera2D result = *this;
    const Vec2 back = previous.center() - center();
    if (alpha == 1 || back.length() > longest_pan * view_rect().size().length()) return result;
    const float turn = math::wrap(previous.rotation_ - rotation_, -math::pi, math::pi);
    if (previous.rotation_ != rotation_) result.set_rotation(rotation_ + turn * (1 - alpha));
    result.set_zoom(zoom_ + (previous.zoom_ - zoom_) * (1 - alpha));
    result.center_on(center() + back * (1 - alpha));
    if (!is_following_ || previous.zoom_ != zoom_ || previous.rotation_ != rotation_) return result;

    // While the lag is changing, keeping in step with the target could take the view back and forth.
    const Point lag = lag_in_pixels();
    const Point earlier_lag = previous.lag_in_pixels();
    const Point in_step = orientation()(target_ + (previous.target_ - target_) * (1 - alpha)).rounded() - lag;
    const Point nearest = result.center_pixel();
    const Point pixel{previous.is_following_ && earlier_lag.x == lag.x ? in_step.x : nearest.x,
                      previous.is_following_ && earlier_lag.y == lag.y ? in_step.y : nearest.y};
    const Point from = previous.center_pixel();
    const Point to = center_pixel();
    result.snap_toward({std::clamp(pixel.x, std::min(from.x, to.x), std::max(from.x, to.x)),
                        std::clamp(pixel.y, std::min(from.y, to.y), std::max(from.y, to.y))});
    return result;
}

void Camera2D::shake(float trauma) {
    guard_.check("Camera2D::shake");
    check_finite("trauma", {trauma});
    trauma_ = math::clamp(trauma_ + trauma, 0, 1);
}

void Camera2D::set_shake_options(const ShakeOptions& options) {
    guard_.check("Camera2D::set_shake_options");
    check_not_negative("shake options", {options.max_offset, options.decay});
    shake_options_ = options;
}

Vec2 Camera2D::shake_offset() const { return shake_direction_ * (trauma_ * trauma_ * shake_options_.max_offset); }

void Camera2D::update(float dt) {
    guard_.check("Camera2D::update");
    check_not_negative("time step", {dt});
    if (trauma_ == 0 || dt == 0) return;
    trauma_ = math::approach(trauma_, 0, shake_options_.decay * dt);
    shake_direction_ = shake_random_.direction();
}

Matrix Camera2D::orientation() const {
    return Matrix::scaling(zoom_, y_axis_ == YAxis::down ? zoom_ : -zoom_) * Matrix::turning(-rotation_);
}

Matrix Camera2D::world_to_canvas() const {
    Matrix result = orientation();
    const Point shake = Point::of(shake_offset());
    result.origin = pixel_snap_ ? half_of(view_).rounded() - center_pixel() + shake.rounded()
                                : half_of(view_) - result.direction({center_x_, center_y_}) + shake;
    return result;
}

Vec2 Camera2D::world_to_screen(Vec2 world) const { return world_to_canvas()(world).to_vec2(); }
Vec2 Camera2D::screen_to_world(Vec2 screen) const { return world_to_canvas().inverse()(screen).to_vec2(); }

Rect Camera2D::view_rect() const {
    const Matrix to_world = world_to_canvas().inverse();
    const Point reach = reach_of(to_world, view_);
    const Vec2 start = (to_world(half_of(view_)) - reach).to_vec2();
    const Vec2 size = (reach * 2).to_vec2();
    return {start.x, start.y, size.x, size.y};
}

bool Camera2D::is_visible(Rect area, float margin) const {
    // Unlike Rect::overlaps, this counts a point or a line that is in view.
    const Rect view = view_rect().grown(margin);
    return area.x < view.end().x && area.end().x > view.x && area.y < view.end().y && area.end().y > view.y;
}

}  // namespace parlor
