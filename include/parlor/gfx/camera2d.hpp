#pragma once

#include "parlor/core/draw_guard.hpp"
#include "parlor/core/random.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

namespace detail {
struct Matrix;
struct Point;
}  // namespace detail

/// How a camera follows its target.
struct FollowOptions {
    float sharpness = 10;  ///< How quickly the camera catches up, per second. 0 jumps to the target at once.
    /// Half the size of the box in the middle of the canvas in which the target moves freely, in canvas pixels.
    Vec2 dead_zone{};
};

/// How strong a camera's screen shake is, and how quickly it fades.
struct ShakeOptions {
    float max_offset = 8;  ///< The displacement at a trauma of 1, in canvas pixels.
    float decay = 1.5f;    ///< Trauma lost per second.
};

/// Decides which part of the world the canvas shows. It zooms and rotates about the middle of the view. Giving it a
/// value that is not finite throws.
class Camera2D : public detail::Guarded {
public:
    /// Makes a camera that shows the world from (0, 0) to `view`. The world's origin is at the top left, or with +y up
    /// at the bottom left.
    explicit Camera2D(Size view, YAxis y_axis = YAxis::down);

    YAxis y_axis() const { return y_axis_; }
    /// Returns the size of the view, in canvas pixels.
    Size view_size() const { return view_; }
    /// Resizes the view, and keeps its top-left corner where it is.
    void set_view_size(Size view);

    /// Returns the world point in the canvas's top-left corner, before shake and pixel snap.
    Vec2 position() const;
    /// Moves the camera so that this world point is in the canvas's top-left corner.
    void set_position(Vec2 top_left);
    /// Returns the world point in the middle of the canvas, before shake and pixel snap.
    Vec2 center() const;
    /// Moves the camera so that this world point is in the middle of the canvas.
    void center_on(Vec2 point);
    /// Moves the camera toward `target`, by 1 - exp(-sharpness * dt) of the target's distance outside the dead zone.
    /// Call it once a tick. With pixel snap, the view steps when the target does, so a target at a steady speed stays
    /// on one pixel of the canvas.
    void follow(Vec2 target, float dt, const FollowOptions& options = {});

    /// Returns the zoom, in canvas pixels per world unit.
    float zoom() const { return zoom_; }
    /// Sets the zoom, in canvas pixels per world unit. It must be above 0.
    void set_zoom(float zoom);
    /// Returns the camera's rotation, in radians from +x toward +y of the world.
    float rotation() const { return rotation_; }
    /// Sets the camera's rotation, in radians from +x toward +y of the world. The picture rotates the opposite way.
    void set_rotation(float rotation);

    /// Keeps the view inside this part of the world, except for shake. On an axis where the bounds are narrower than
    /// the view, they are centred in it.
    void set_bounds(Rect bounds);
    /// Removes the limit that `set_bounds` set.
    void clear_bounds() {
        guard_.check("Camera2D::clear_bounds");
        has_bounds_ = false;
    }

    /// Returns whether pixel snap is on, as it is in a new camera.
    bool pixel_snap() const { return pixel_snap_; }
    /// Turns pixel snap on or off. With it, the view moves by whole canvas pixels, and sprites' origins and circles'
    /// centres land on whole pixels.
    void set_pixel_snap(bool snap) {
        guard_.check("Camera2D::set_pixel_snap");
        pixel_snap_ = snap;
    }

    /// Shakes the screen by adding trauma, which stays in 0..1. The picture is displaced by trauma * trauma *
    /// max_offset.
    void shake(float trauma);
    /// Returns the current trauma, from 0 to 1.
    float trauma() const { return trauma_; }
    void set_shake_options(const ShakeOptions& options);
    /// Returns how far the shake displaces the picture, in canvas pixels.
    Vec2 shake_offset() const;
    /// Advances the shake by `dt` seconds. Call it once a tick. The engine does so for `ctx.camera()`.
    void update(float dt);

    /// Returns the camera to draw with between two ticks, `alpha` of the way from `previous` to this one. A move of
    /// more than a quarter of the view counts as a cut, and returns this camera.
    Camera2D interpolated(const Camera2D& previous, float alpha) const;

    // The calls below describe the picture as it is drawn, with shake and snap.

    /// Returns where the world's origin is drawn, in canvas pixels.
    Vec2 render_offset() const { return world_to_screen({}); }
    /// Converts a world point to canvas pixels, including shake and pixel snap.
    Vec2 world_to_screen(Vec2 world) const;
    /// Converts canvas pixels, such as the mouse's position, to a world point, including shake and pixel snap.
    Vec2 screen_to_world(Vec2 screen) const;
    /// Returns the bounding box (AABB) of the visible part of the world.
    Rect view_rect() const;
    /// Returns whether `area` overlaps the view rectangle, after that is grown by `margin` world units.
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
    Vec2 target_{};  ///< The target of the latest `follow`.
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
