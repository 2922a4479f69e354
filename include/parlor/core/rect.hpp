#pragma once

#include "parlor/core/vec2.hpp"

namespace parlor {

/// The points from (x, y) up to, but not including, (x + w, y + h).
/// So (x, y) is the top-left corner where +y is down, and the bottom-left where it is up.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Rect centered(Vec2 center, Vec2 size) {
        return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
    }
    /// From (0, 0) to `size`.
    static constexpr Rect of(Size size) { return {0, 0, static_cast<float>(size.w), static_cast<float>(size.h)}; }

    constexpr Vec2 position() const { return {x, y}; }
    constexpr Vec2 size() const { return {w, h}; }
    /// The corner opposite `position()`.
    constexpr Vec2 end() const { return {x + w, y + h}; }
    constexpr Vec2 center() const { return {x + w / 2, y + h / 2}; }
    constexpr bool empty() const { return !(w > 0 && h > 0); }
    constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < x + w && p.y >= y && p.y < y + h; }
    /// Whether the two share any area. Touching is not overlapping.
    bool overlaps(Rect other) const { return !intersection(other).empty(); }
    /// The shared area, or an empty rectangle.
    Rect intersection(Rect other) const;
    constexpr Rect moved(Vec2 offset) const { return {x + offset.x, y + offset.y, w, h}; }
    /// With each side moved outward by `margin`, or inward if that is negative.
    constexpr Rect grown(float margin) const { return {x - margin, y - margin, w + 2 * margin, h + 2 * margin}; }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// A block of pixels or cells.
struct Recti {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    /// From (0, 0) to `size`.
    static constexpr Recti of(Size size) { return {0, 0, size.w, size.h}; }

    constexpr operator Rect() const {
        return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(w), static_cast<float>(h)};
    }

    constexpr Vec2i position() const { return {x, y}; }
    constexpr Size size() const { return {w, h}; }
    /// The first column and row past the rectangle.
    constexpr Vec2i end() const { return {x + w, y + h}; }
    constexpr Recti moved(Vec2i offset) const { return {x + offset.x, y + offset.y, w, h}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    bool contains(Vec2i cell) const { return !intersection({cell.x, cell.y, 1, 1}).empty(); }
    /// The shared cells, or an empty rectangle. No values overflow.
    Recti intersection(Recti other) const;

    friend constexpr bool operator==(Recti, Recti) = default;
};

}  // namespace parlor
