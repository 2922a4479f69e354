#pragma once

#include <optional>

#include "parlor/core/draw_guard.hpp"
#include "parlor/core/math.hpp"
#include "parlor/core/vec3.hpp"

namespace parlor {

class Camera2D;

/// A half-line in 3D, such as the one through a pixel of the screen.
struct Ray {
    Vec3 origin{};
    Vec3 direction{};  ///< A unit vector.

    /// Returns where the ray meets the horizontal plane at height `z`, or nothing if it points away from that plane or
    /// along it.
    std::optional<Vec2> on_ground(float z = 0) const;
};

/// A perspective camera. The 2D world is its ground and z is height, in either y convention. "North" is the direction
/// that points up the screen in 2D. Angles are in radians. Giving it a value that is not finite throws.
class Camera3D : public detail::Guarded {
public:
    /// Makes a camera at (0, 0, 0) that looks north along the ground. `view` is in canvas pixels.
    explicit Camera3D(Size view, YAxis y_axis = YAxis::down);
    /// Makes a camera that looks at the middle of a 2D camera's view, from the distance at which the ground there has
    /// that camera's scale. With no tilt, it looks straight down and shows the same picture. A tilt, in radians, leans
    /// it toward the horizon at the top of the screen.
    static Camera3D above(const Camera2D& camera, float tilt = 0);

    YAxis y_axis() const { return y_axis_; }
    Size view_size() const { return view_; }
    void set_view_size(Size view);

    Vec3 position() const { return position_; }
    void set_position(Vec3 position);
    /// Points the camera at a target, by setting its heading and pitch. A target straight above or below keeps the
    /// heading, and a target at the camera's own position changes nothing.
    void look_at(Vec3 target);
    /// Returns the direction that the camera faces along the ground, in radians from +x toward +y.
    float heading() const { return heading_; }
    /// Sets the direction that the camera faces along the ground, in radians from +x toward +y, like an entity's
    /// rotation.
    void set_heading(float heading);
    /// Returns how far the camera looks above the horizon, in radians.
    float pitch() const { return pitch_; }
    /// Sets how far the camera looks above the horizon, in radians. A negative pitch looks down.
    void set_pitch(float pitch);
    /// Returns how far the camera's right side dips, in radians.
    float roll() const { return roll_; }
    /// Sets how far the camera's right side dips, in radians.
    void set_roll(float roll);

    /// Returns the vertical field of view, in radians. The default is 60 degrees.
    float field_of_view() const { return field_of_view_; }
    /// Sets the vertical field of view, in radians. It must be above 0 and below pi.
    void set_field_of_view(float angle);
    /// Returns the depth of the near clipping plane, which is 1 by default.
    float near_depth() const { return near_depth_; }
    /// Returns the depth of the far clipping plane, which is 2,000 by default.
    float far_depth() const { return far_depth_; }
    /// Sets the near and far clipping planes. Only what lies between them is drawn, except that grounds reach the
    /// horizon.
    void set_depths(float near_depth, float far_depth);

    /// Returns the direction in which the camera looks.
    Vec3 forward() const;
    /// Returns the world direction that points right on the canvas.
    Vec3 right() const;
    /// Returns the world direction that points up on the canvas.
    Vec3 up() const;

    /// Projects a world point to canvas pixels. Returns nothing if the point is not in front of the eye.
    std::optional<Vec2> world_to_screen(Vec3 world) const;
    /// Returns the ray from the eye through a position in canvas pixels, for picking.
    Ray screen_to_ray(Vec2 screen) const;

private:
    Size view_;
    YAxis y_axis_;
    Vec3 position_{};
    float heading_;
    float pitch_ = 0;
    float roll_ = 0;
    float field_of_view_ = math::pi / 3;
    float near_depth_ = 1;
    float far_depth_ = 2000;
};

}  // namespace parlor
