#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "collision/shapes/convex_parts.hpp"
#include "collision/shapes/vec2d.hpp"
#include "parlor/collision/collider.hpp"
#include "parlor/collision/tile_source.hpp"

namespace parlor::detail {

/// A shape in the world: all that lies within `radius` of a box, of a box with one corner cut off by a slope, or of
/// some convex parts. It only points to its parts, and `low` and `high` are then the box round their points.
struct Hull {
    Vec2d low{};
    Vec2d high{};
    double radius = 0;
    bool sloped = false;
    std::uint32_t part_count = 0;
    const ConvexPart* parts = nullptr;
    Vec2d anchor{};  ///< Where the slope starts, or what the parts are relative to.
    Vec2d slope_end{};
    Vec2d slope_normal{};

    static Hull of(Rect core, float radius, Vec2d at = {}) {
        return {Vec2d::of(core.position()) + at, Vec2d::of(core.end()) + at, radius};
    }
    /// Takes a piece that is a box or a slope.
    static Hull of(const TilePiece& piece, Vec2d at);
    /// Takes at least one part.
    static Hull of(std::span<const ConvexPart> parts, Vec2d at);

    bool has_parts() const { return parts != nullptr; }
    /// How many convex hulls it consists of.
    std::uint32_t convex_count() const { return std::max(part_count, 1U); }
    /// One of those. A hull without parts is its own only one.
    Hull convex(std::uint32_t index) const {
        if (!has_parts()) return *this;
        const ConvexPart& part = parts[index];
        return {Vec2d::of(part.low) + anchor, Vec2d::of(part.high) + anchor, radius, false, 1, &part, anchor};
    }

    Hull moved(Vec2d by) const {
        return {low + by, high + by, radius, sloped, part_count, parts, anchor + by, slope_end + by, slope_normal};
    }
    /// The box round it, with each side `margin` further out.
    Hull boxed(double margin = 0) const {
        const Vec2d reach{radius + margin, radius + margin};
        return {low - reach, high + reach};
    }
    /// Whether the two bounding boxes may meet, as this one moves by `way`.
    bool is_near(const Hull& other, Vec2d way, double margin) const {
        const double reach = radius + other.radius + margin;
        return low.x + std::min(way.x, 0.0) - reach <= other.high.x &&
               high.x + std::max(way.x, 0.0) + reach >= other.low.x &&
               low.y + std::min(way.y, 0.0) - reach <= other.high.y &&
               high.y + std::max(way.y, 0.0) + reach >= other.low.y;
    }
    /// The lesser of its width and its height. For parts it is their mean width, which is 0 for any segment.
    double thickness() const {
        return (has_parts() ? mean_width() : std::min(high.x - low.x, high.y - low.y)) + 2 * radius;
    }
    double mean_width() const;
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

// In the next three, a body never has a slope, and one with parts never meets an obstacle that has a slope.

/// Between two sharp corners the distance is an underestimate, but its sign is right. Of several parts the deepest
/// counts, and those that are well apart may give any distance above 0.
Gap gap_between(const Hull& body, const Hull& obstacle);

/// The first touch of a body that moves by `way`, if it would go on to overlap by more than `slop`.
std::optional<Impact> sweep(const Hull& body, Vec2d way, const Hull& obstacle, double slop);

/// A point in the middle of where two shapes touch or overlap.
Vec2d meeting_point(const Hull& body, const Hull& obstacle, Vec2d normal);

}  // namespace parlor::detail
