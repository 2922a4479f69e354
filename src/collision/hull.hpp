#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "parlor/collision/collider.hpp"
#include "parlor/collision/tile_source.hpp"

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
    friend bool operator==(Vec2d, Vec2d) = default;
};

/// Every shape here: all that lies within `radius` of a box, one corner of which may be cut off by a slope.
struct Hull {
    Vec2d low{};
    Vec2d high{};
    double radius = 0;
    bool sloped = false;
    Vec2d slope_start{};
    Vec2d slope_end{};
    Vec2d slope_normal{};

    static Hull of(CollisionShape shape, Vec2d at = {}) {
        const Rect core = shape.core();
        return {Vec2d::of(core.position()) + at, Vec2d::of(core.end()) + at, shape.radius()};
    }
    static Hull of(const TilePiece& piece, Vec2d at);

    Hull moved(Vec2d by) const {
        return {low + by, high + by, radius, sloped, slope_start + by, slope_end + by, slope_normal};
    }
    /// The box round it, with each side `margin` further out.
    Hull boxed(double margin = 0) const {
        const Vec2d reach{radius + margin, radius + margin};
        return {low - reach, high + reach};
    }
    /// The lesser of its width and its height.
    double thickness() const { return std::min(high.x - low.x, high.y - low.y) + 2 * radius; }
};

/// How far apart two shapes are; below 0, how deeply they overlap. The normal points toward the body.
struct Gap {
    double distance = 0;
    Vec2d normal{};
};

/// Where a moving body meets an obstacle.
struct Impact {
    double time = 0;  ///< The fraction of the way.
    Vec2d normal{};
    /// Of several impacts the one with the lowest rank counts. At a joint between two obstacles their times are equal,
    /// but the face that they share ranks after the one that is open.
    double rank = 0;
    bool started_inside = false;
};

/// The overlap that counts as touching. It covers what rounding a position to floats can do to this body.
inline double slop_of(const Hull& body) {
    const double reach = std::max(std::abs(body.low.x), std::abs(body.low.y)) + body.thickness();
    return std::min(0x1p-12 + reach * 0x1p-21, body.thickness() / 4);
}

/// From a point to a box with round corners, given how far the point is past each side of its core.
inline Gap gap_past(Vec2d past_low, Vec2d past_high, double radius) {
    const Vec2d side{past_low.x > past_high.x ? -1.0 : 1.0, past_low.y > past_high.y ? -1.0 : 1.0};
    const Vec2d past{std::max(past_low.x, past_high.x), std::max(past_low.y, past_high.y)};
    if (radius > 0 && past.x > 0 && past.y > 0) {
        const double length = past.length();
        return {length - radius, Vec2d{side.x * past.x, side.y * past.y} * (1 / length)};
    }
    return past.x > past.y ? Gap{past.x - radius, {side.x, 0}} : Gap{past.y - radius, {0, side.y}};
}

/// A body never has a slope. Between two sharp corners the distance is an underestimate, but its sign is right.
Gap gap_between(const Hull& body, const Hull& obstacle);

/// The first touch of a body that moves by `way`, if it would go on to overlap by more than `slop`.
std::optional<Impact> sweep(const Hull& body, Vec2d way, const Hull& obstacle, double slop);

/// A point in the middle of where two shapes touch or overlap.
Vec2d meeting_point(const Hull& body, const Hull& obstacle, Vec2d normal);

}  // namespace parlor::detail
