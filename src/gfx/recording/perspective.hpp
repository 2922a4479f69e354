// How things in 3D become facets. The module `space` decides where they are.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

class Recorder;

/// A point of the world; or one that has been projected, whose z is its depth and whose pixel is (x / z, y / z).
struct Point3 {
    double x = 0;
    double y = 0;
    double z = 0;

    double length() const { return std::sqrt(x * x + y * y + z * z); }

    friend Point3 operator+(Point3 a, Point3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point3 operator-(Point3 a, Point3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Point3 operator*(Point3 p, double k) { return {p.x * k, p.y * k, p.z * k}; }
    friend double dot(Point3 a, Point3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend Point3 cross(Point3 a, Point3 b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
};

/// An affine map of space, given as Matrix is.
struct Matrix3 {
    Point3 x_axis{1, 0, 0};
    Point3 y_axis{0, 1, 0};
    Point3 z_axis{0, 0, 1};
    Point3 origin{};

    Point3 direction(Point3 v) const { return x_axis * v.x + y_axis * v.y + z_axis * v.z; }
    Point3 operator()(Point3 p) const { return direction(p) + origin; }
    double determinant() const { return dot(cross(x_axis, y_axis), z_axis); }

    /// Applies `inner` first.
    friend Matrix3 operator*(const Matrix3& outer, const Matrix3& inner) {
        return {outer.direction(inner.x_axis), outer.direction(inner.y_axis), outer.direction(inner.z_axis),
                outer(inner.origin)};
    }
};

/// A 3D scope.
struct Perspective {
    Matrix3 to_screen{};
    double near_depth = 1;
    double far_depth = 1;
    int view = no_entry;  ///< In the list's `views`.
    bool has_fog = false;
};

/// A plane with coordinates (s, t), as it is projected.
class Projection {
public:
    /// From what (1, 0) and (0, 1) add, and where (0, 0) is. Nothing if it is seen edge on, or is not finite.
    static std::optional<Projection> of(Point3 s_axis, Point3 t_axis, Point3 origin);

    Point3 operator()(Point p) const { return s_axis_ * p.x + t_axis_ * p.y + origin_; }
    /// The plane's point under a pixel that it covers.
    Point under(Point pixel) const;
    /// The weights of a pixel's x, y and 1 that give one over the depth there.
    Point3 per_depth() const { return per_depth_; }
    /// The same for `weights.x * s + weights.y * t + constant` over the depth.
    Point3 per_depth(Point weights, double constant) const {
        return s_per_depth_ * weights.x + t_per_depth_ * weights.y + per_depth_ * constant;
    }
    /// Its sign tells which side is seen.
    double determinant() const { return determinant_; }

private:
    Point3 s_axis_, t_axis_, origin_;
    Point3 s_per_depth_, t_per_depth_, per_depth_;
    double determinant_ = 0;
};

/// The plane that 2D calls draw on, in a 3D scope. Its coordinates stand in for the target's pixels.
struct Card {
    std::optional<Projection> projection{};  ///< Nothing if it does not show.
    double scale = 1;                        ///< Its coordinates to a unit: about as many as there are pixels.
    YAxis y_axis = YAxis::down;
    Pixel light = white_pixel;
    bool is_wire = false;
    bool reaches_horizon = false;  ///< The far plane does not cut it.
};

/// Cuts outlines down to what can be seen. Each result is good until the next call.
class Clipper {
public:
    /// To the depths from the near plane to `far_depth`, and to a little more than the clip.
    std::span<const Point3> cut(std::span<const Point3> projected, double near_depth, double far_depth, Box clip);
    /// The part of the clip in which an endless plane lies between those depths. Each point's z is 1.
    std::span<const Point3> cover(const Projection& plane, double near_depth, double far_depth, Box clip);

private:
    /// Keeps the part where `dot(side, point) + offset` is not negative.
    void keep(Point3 side, double offset);

    std::vector<Point3> points_;
    std::vector<Point3> spare_;
};

/// Gives the list's last command a facet in that plane, with the command's colour. `distance` sorts it.
Facet& make_facet(Recorder& recorder, const Projection& plane, double distance);
// These change the last command's facet. Their matrices are as in shading.hpp, from the plane's coordinates.
void texture_facet(Recorder& recorder, const Projection& plane, std::uint32_t texture, Recti source,
                   const Matrix& to_texel);
void color_facet(Recorder& recorder, const Projection& plane, const Matrix& to_mix, const std::array<Pixel, 3>& colors);
/// Records a line one pixel thick between two projected points. It shows on a level surface that it lies in, and on
/// the one whose `per_depth` is given.
void add_wire(Recorder& recorder, Point3 from, Point3 to, Pixel color, Point3 surface = {});

}  // namespace parlor::detail
