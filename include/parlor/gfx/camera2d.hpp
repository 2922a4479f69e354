#pragma once

#include "parlor/core/draw_guard.hpp"
#include "parlor/core/random.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

namespace detail {
struct Matrix;
struct Point;
}  // namespace detail

/// How a camera chases its target.
struct FollowOptions {
    float sharpness = 10;  ///< Per second; 0 snaps.
    /// Half the size of the box in the middle of the canvas in which the target moves freely, in canvas pixels.
    Vec2 dead_zone{};
};

struct ShakeOptions {
    float max_offset = 8;  ///< Canvas pixels, at a trauma of 1.
    float decay = 1.5f;    ///< Trauma lost per second.
};

/// Decides which part of the world the canvas shows. It zooms and turns about the middle of the view.
/// Values that are not finite throw.
class Camera2D : public detail::Guarded {
public:
    /// Shows the world from (0, 0) to `view`: the origin is at the top left, or with +y up at the bottom left.
    explicit Camera2D(Size view, YAxis y_axis = YAxis::down);

    YAxis y_axis() const { return y_axis_; }
    Size view_size() const { return view_; }
    /// Keeps the top-left corner where it is, as the canvas does.
    void set_view_size(Size view);

    /// The world point in the canvas's top-left corner, before shake and snap.
    Vec2 position() const;
    void set_position(Vec2 top_left);
    /// The world point in the middle of the canvas, before shake and snap.
    Vec2 center() const;
    void center_on(Vec2 point);
    /// Closes 1 - exp(-sharpness * dt) of the gap by which `target` lies beyond the dead zone. With pixel snap, the
    /// view steps when the target does, so a target at a steady speed keeps its pixel of the canvas.
    void follow(Vec2 target, float dt, const FollowOptions& options = {});

    /// Canvas pixels per world unit; above 0.
    float zoom() const { return zoom_; }
    void set_zoom(float zoom);
    /// Radians, from +x toward +y of the world. The picture turns the other way.
    float rotation() const { return rotation_; }
    void set_rotation(float rotation);

    /// Keeps the view inside this part of the world, shake aside. Where it is narrower than the view, it is centred.
    void set_bounds(Rect bounds);
    void clear_bounds() {
        guard_.check("Camera2D::clear_bounds");
        has_bounds_ = false;
    }

    /// On by default: the view moves by whole canvas pixels, and sprites' origins and circles' centres land on them.
    bool pixel_snap() const { return pixel_snap_; }
    void set_pixel_snap(bool snap) {
        guard_.check("Camera2D::set_pixel_snap");
        pixel_snap_ = snap;
    }

    /// Adds trauma, which stays in 0..1. The picture is thrown by trauma * trauma * max_offset.
    void shake(float trauma);
    float trauma() const { return trauma_; }
    void set_shake_options(const ShakeOptions& options);
    /// In canvas pixels.
    Vec2 shake_offset() const;
    /// Advances the shake: call it once a tick. The engine does so for its own camera.
    void update(float dt);

    /// The camera to draw with between two ticks, `alpha` of the way from `previous` to this one. A move of more than a
    /// quarter of the view counts as a cut, and gives this one.
    Camera2D interpolated(const Camera2D& previous, float alpha) const;

    // The rest describe the picture as it is drawn, with shake and snap.

    /// Where the world's origin lies on the canvas.
    Vec2 render_offset() const { return world_to_screen({}); }
    Vec2 world_to_screen(Vec2 world) const;
    Vec2 screen_to_world(Vec2 screen) const;
    /// The smallest rectangle of the world that holds all that is shown.
    Rect view_rect() const;
    /// Whether `area` overlaps the view rectangle grown by `margin`, in world units.
    bool is_visible(Rect area, float margin = 0) const;

private:
    friend class Renderer;

    detail::Matrix orientation() const;
    detail::Matrix world_to_canvas() const;
    void move_center(double x, double y);
    detail::Point center_pixel() const;
    detail::Point lag_in_pixels() const;
    void snap_toward(detail::Point pixel);

    Size view_;
    YAxis y_axis_;
    // Doubles, so that a position and a centre both come back exactly as they were set.
    double center_x_;
    double center_y_;
    // With pixel snap, the centre is drawn this many whole canvas pixels from its nearest one.
    Vec2i nudge_{};
    Vec2 target_{};  ///< Of the latest `follow`.
    bool is_following_ = false;
    float zoom_ = 1;
    float rotation_ = 0;
    Rect bounds_{};
    bool has_bounds_ = false;
    bool pixel_snap_ = true;

    ShakeOptions shake_options_{};
    float trauma_ = 0;
    Vec2 shake_direction_{1, 0};
    Random shake_random_;
};

}  // namespace parlor
