#pragma once

#include <algorithm>
#include <cmath>

#include "parlor/core/transform.hpp"

namespace parlor::detail {

/// Geometry is worked out in doubles, where sums of a game's floats are exact and so round the same way as it moves.
struct Point {
    double x = 0;
    double y = 0;

    static Point of(Vec2 v) { return {v.x, v.y}; }
    Vec2 to_vec2() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    Point rounded() const { return {std::floor(x + 0.5), std::floor(y + 0.5)}; }
    double length() const { return std::sqrt(x * x + y * y); }

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point p, double k) { return {p.x * k, p.y * k}; }
    friend bool operator==(Point, Point) = default;
};

inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// An affine map, given by where it takes the two unit vectors and the origin.
struct Matrix {
    Point x_axis{1, 0};
    Point y_axis{0, 1};
    Point origin{};

    static Matrix scaling(double x, double y) { return {{x, 0}, {0, y}}; }

    /// Exact where the angle is a number of quarter turns, as nearly as a float can say so.
    static Matrix turning(float angle) {
        if (angle == 0) return {};
        Point turn = Point::of(Vec2::from_angle(angle));
        const double slack = std::min(std::abs(angle) * 2e-7, 1e-4);
        if (std::abs(turn.x) < slack) turn = {0, turn.y < 0 ? -1.0 : 1.0};
        // Not quite 0, so that a half turn is still a turn, and is placed as all other angles are.
        if (std::abs(turn.y) < slack) turn = {turn.x < 0 ? -1.0 : 1.0, 0x1p-100};
        return {turn, {-turn.y, turn.x}};
    }

    static Matrix of(const Transform& transform) {
        const Matrix turn = turning(transform.rotation);
        const Point across = turn.x_axis * transform.scale.x;
        return {across, turn.y_axis * transform.scale.y + across * transform.shear, Point::of(transform.position)};
    }

    Point direction(Point v) const { return x_axis * v.x + y_axis * v.y; }
    Point operator()(Point p) const { return direction(p) + origin; }
    Point operator()(Vec2 p) const { return (*this)(Point::of(p)); }

    double determinant() const { return cross(x_axis, y_axis); }
    /// By how much it magnifies lengths, on average.
    double mean_scale() const { return std::sqrt(std::abs(determinant())); }
    bool is_axis_aligned() const { return x_axis.y == 0 && y_axis.x == 0; }
    /// Whether it takes squares of the pixel grid to whole numbers of such squares.
    bool is_whole_scale() const {
        return is_axis_aligned() && x_axis.x == std::floor(x_axis.x) && y_axis.y == std::floor(y_axis.y);
    }

    /// Not finite if the map flattens the plane.
    Matrix inverse() const {
        const double k = 1 / determinant();
        Matrix result{{y_axis.y * k, -x_axis.y * k}, {-y_axis.x * k, x_axis.x * k}};
        result.origin = result.direction(origin) * -1;
        return result;
    }

    /// Applies `inner` first.
    friend Matrix operator*(const Matrix& outer, const Matrix& inner) {
        return {outer.direction(inner.x_axis), outer.direction(inner.y_axis), outer(inner.origin)};
    }
};

}  // namespace parlor::detail
