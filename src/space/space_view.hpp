#pragma once

#include <array>

#include "gfx/recording/recorder.hpp"
#include "parlor/space.hpp"

namespace parlor::detail {

inline Point3 to_point(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 to_vec3(Point3 p) { return {static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)}; }
/// Zero stays zero.
inline Point3 unit(Point3 p) { return p.length() > 0 ? p * (1 / p.length()) : p; }
/// The y of north.
inline double north_of(YAxis y_axis) { return y_axis == YAxis::up ? 1 : -1; }
/// A cosine and a sine. They are exact at quarter turns, so that what was meant to be level or upright is.
Point turn_of(float angle);

struct CameraAxes {
    CameraAxes() = default;
    explicit CameraAxes(const Camera3D& camera);

    Point3 right{};
    Point3 up{};
    Point3 forward{};
    double focal_length = 1;  ///< In canvas pixels.
};

/// A 3D scope. Every Perspective of a DrawState is one.
struct SpaceView : Perspective {
    SpaceView(const DrawState& state, const Camera3D& camera, const Atmosphere& atmosphere);
    /// Looks straight down on the current 2D space, from so far that something `reach` round `middle` shows flat.
    SpaceView(const DrawState& state, Vec3 middle, double reach);

    /// From a picture's or a mesh's own space. A mesh that faces the camera shows its south side.
    Matrix3 to_world(const Placement& placement, bool is_mesh) const;
    /// Whether a plane shows the side that its s axis crossed with its t axis points to.
    bool shows_front(const Projection& plane) const { return (plane.determinant() < 0) == is_right_handed; }
    /// On a face whose normal, of length 1, that is.
    Pixel light_on(Point3 normal) const;
    /// How many of the target's pixels a unit spans, that far away.
    double pixels_per_unit(double distance) const;

    YAxis y_axis;
    CameraAxes axes;
    Point3 eye{};
    double target_scale = 1;  ///< The target's pixels to each of the canvas's.
    bool is_right_handed = true;
    bool is_flat = false;  ///< It stands in for a 2D camera.

private:
    void set_light(const Atmosphere& atmosphere, const Color* ambient);

    Point3 to_sun_{};
    Point3 sun_{};
    std::array<Point3, 6> ambient_{};  ///< As in Panorama.
};

/// Runs `body` without the transforms that are in force under a 2D camera.
void in_world(Recorder& recorder, FunctionRef<void()> body);
/// Runs `body` in the 3D scope that is in force, or else in a flat one of its own.
void in_space(Recorder& recorder, Vec3 middle, double reach, FunctionRef<void(const SpaceView&)> body);

/// The plane whose own x and y a map takes to the world. It is hidden from behind if it is one-sided.
Card card_at(const SpaceView& view, const Matrix3& to_world, bool is_two_sided, double distance);
/// Runs `body` with 2D calls drawing on it.
void on_card(Recorder& recorder, const Card& card, FunctionRef<void()> body);

}  // namespace parlor::detail
