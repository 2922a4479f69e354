#pragma once

#include "parlor/core/vec2.hpp"

namespace parlor {

/// An axis-aligned rectangle, or bounding box (AABB). It holds the points from (x, y) up to, but not including, (x + w,
/// y + h). So (x, y) is the top-left corner where +y is down, and the bottom-left corner where +y is up.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    /// Returns the rectangle of that size with that centre.
    static constexpr Rect centered(Vec2 center, Vec2 size) {
        return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
    }
    /// Returns the rectangle from (0, 0) to `size`.
    static constexpr Rect of(Size size) { return {0, 0, static_cast<float>(size.w), static_cast<float>(size.h)}; }

    constexpr Vec2 position() const { return {x, y}; }
    constexpr Vec2 size() const { return {w, h}; }
    /// Returns the corner opposite `position()`.
    constexpr Vec2 end() const { return {x + w, y + h}; }
    constexpr Vec2 center() const { return {x + w / 2, y + h / 2}; }
    /// Returns whether the rectangle has no area.
    constexpr bool empty() const { return !(w > 0 && h > 0); }
    /// Returns whether the point is inside. The edges at x + w and y + h are outside.
    constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < x + w && p.y >= y && p.y < y + h; }
    /// Returns whether the two rectangles share any area. Rectangles that only touch do not overlap.
    bool overlaps(Rect other) const { return !intersection(other).empty(); }
    /// Returns the area that the two rectangles share, or an empty rectangle.
    Rect intersection(Rect other) const;
    constexpr Rect moved(Vec2 offset) const { return {x + offset.x, y + offset.y, w, h}; }
    /// Returns the rectangle with each side moved outward by `margin`, or inward if that is negative.
    constexpr Rect grown(float margin) const { return {x - margin, y - margin, w + 2 * margin, h + 2 * margin}; }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// A rectangle of whole pixels or cells.
struct Recti {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    /// Returns the rectangle from (0, 0) to `size`.
    static constexpr Recti of(Size size) { return {0, 0, size.w, size.h}; }

    constexpr operator Rect() const {
        return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(w), static_cast<float>(h)};
    }

    constexpr Vec2i position() const { return {x, y}; }
    constexpr Size size() const { return {w, h}; }
    /// Returns the first column and row past the rectangle.
    constexpr Vec2i end() const { return {x + w, y + h}; }
    constexpr Recti moved(Vec2i offset) const { return {x + offset.x, y + offset.y, w, h}; }
    /// Returns whether the rectangle has no cells.
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    bool contains(Vec2i cell) const { return !intersection({cell.x, cell.y, 1, 1}).empty(); }
    /// Returns the cells that the two rectangles share, or an empty rectangle. It never overflows.
    Recti intersection(Recti other) const;

    friend constexpr bool operator==(Recti, Recti) = default;
};

}  // namespace parlor
