#pragma once

#include <cmath>

#include "parlor/core/vec2.hpp"

namespace parlor::detail {

/// Geometry is worked out in doubles, where sums of a game's floats are exact.
struct Vec2d {
    double x = 0;
    double y = 0;

    static Vec2d of(Vec2 v) { return {v.x, v.y}; }
    Vec2 to_vec2() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    double length() const { return std::sqrt(x * x + y * y); }
    Vec2d perpendicular() const { return {-y, x}; }

    friend Vec2d operator-(Vec2d v) { return {-v.x, -v.y}; }
    friend Vec2d operator+(Vec2d a, Vec2d b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2d operator-(Vec2d a, Vec2d b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2d operator*(Vec2d v, double k) { return {v.x * k, v.y * k}; }
    friend double dot(Vec2d a, Vec2d b) { return a.x * b.x + a.y * b.y; }
    friend double cross(Vec2d a, Vec2d b) { return a.x * b.y - a.y * b.x; }
    friend bool operator==(Vec2d, Vec2d) = default;
};

}  // namespace parlor::detail
