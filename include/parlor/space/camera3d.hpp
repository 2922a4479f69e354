#pragma once

#include <optional>

#include "parlor/core/draw_guard.hpp"
#include "parlor/core/math.hpp"
#include "parlor/core/vec3.hpp"

namespace parlor {

class Camera2D;

struct Ray {
    Vec3 origin{};
    Vec3 direction{};  ///< Of length 1.

    /// Where it meets the level plane at that height. Nothing if it points away, or along it.
    std::optional<Vec2> on_ground(float z = 0) const;
};

/// A perspective camera. The 2D world is its ground and z is height, in either y convention. "North" is the way that
/// is up the screen in 2D. Values that are not finite throw.
class Camera3D : public detail::Guarded {
public:
    /// At (0, 0, 0), looking north along the ground.
    explicit Camera3D(Size view, YAxis y_axis = YAxis::down);
    /// Looks at the middle of a 2D camera's view, from where the ground there has that camera's scale. With no tilt it
    /// looks straight down, and shows the same picture; a tilt leans it toward the horizon at the top of the screen.
    static Camera3D above(const Camera2D& camera, float tilt = 0);

    YAxis y_axis() const { return y_axis_; }
    Size view_size() const { return view_; }
    void set_view_size(Size view);

    Vec3 position() const { return position_; }
    void set_position(Vec3 position);
    /// Sets the heading and the pitch. Straight up or down keeps the heading, and its own position keeps both.
    void look_at(Vec3 target);
    /// Along the ground, from +x toward +y, as an entity's rotation.
    float heading() const { return heading_; }
    void set_heading(float heading);
    /// Above the horizon.
    float pitch() const { return pitch_; }
    void set_pitch(float pitch);
    /// Its right side dips.
    float roll() const { return roll_; }
    void set_roll(float roll);

    /// From the top of the view to the bottom; above 0 and below pi. It starts as 60 degrees.
    float field_of_view() const { return field_of_view_; }
    void set_field_of_view(float angle);
    /// Only what is between these depths is drawn, but that grounds reach the horizon. They start as 1 and 2,000.
    float near_depth() const { return near_depth_; }
    float far_depth() const { return far_depth_; }
    void set_depths(float near_depth, float far_depth);

    Vec3 forward() const;
    /// These two are along the canvas's axes.
    Vec3 right() const;
    Vec3 up() const;

    /// In canvas pixels. Nothing for a point that is behind the eye, or level with it.
    std::optional<Vec2> world_to_screen(Vec3 world) const;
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
