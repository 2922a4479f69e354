#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "gfx/matrix.hpp"

namespace parlor::detail {

/// Anything that reaches further than this many pixels from the target's corner draws nothing.
/// It keeps the products in a polygon's edge tests within 64 bits.
inline constexpr int max_coordinate = 1 << 21;

/// False for NaN.
inline bool in_range(double v) { return std::abs(v) <= max_coordinate; }
inline bool in_range(Point p) { return in_range(p.x) && in_range(p.y); }

// These two are for values in range. The offset makes truncation round down, which saves a call on older processors.
inline constexpr int rounding_offset = 2 * max_coordinate;
/// floor(v + 0.5).
inline int round_half_up(double v) { return static_cast<int>(v + (rounding_offset + 0.5)) - rounding_offset; }
/// The first pixel whose centre is at or past `v`.
inline int first_pixel_from(double v) { return rounding_offset - static_cast<int>((rounding_offset + 0.5) - v); }

/// Pixels of the target: `left` and `top` are included, `right` and `bottom` are not.
struct Box {
    std::int16_t left = 0;
    std::int16_t top = 0;
    std::int16_t right = 0;
    std::int16_t bottom = 0;

    static Box of(int x0, int y0, int x1, int y1) {
        using Short = std::int16_t;
        return {static_cast<Short>(x0), static_cast<Short>(y0), static_cast<Short>(x1), static_cast<Short>(y1)};
    }

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return right <= left || bottom <= top; }

    /// The part of this box inside the given edges.
    Box narrowed(int x0, int y0, int x1, int y1) const {
        x0 = std::max<int>(x0, left);
        y0 = std::max<int>(y0, top);
        x1 = std::min<int>(x1, right);
        y1 = std::min<int>(y1, bottom);
        return x0 < x1 && y0 < y1 ? of(x0, y0, x1, y1) : Box{};
    }

    Box narrowed(Box other) const { return narrowed(other.left, other.top, other.right, other.bottom); }

    /// The smallest box that holds both.
    Box joined(Box other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    /// Its pixels whose centres lie between two opposite corners. None, if either is out of range.
    Box between(Point a, Point b) const {
        if (!in_range(a) || !in_range(b)) return {};
        return narrowed(first_pixel_from(std::min(a.x, b.x)), first_pixel_from(std::min(a.y, b.y)),
                        first_pixel_from(std::max(a.x, b.x)), first_pixel_from(std::max(a.y, b.y)));
    }

    /// What is left round a hole, as four boxes, any of which may be empty.
    std::array<Box, 4> without(Box area) const {
        const Box hole = narrowed(area);
        if (hole.empty()) return {*this};
        return {Box{left, top, right, hole.top}, Box{left, hole.top, hole.left, hole.bottom},
                Box{hole.right, hole.top, right, hole.bottom}, Box{left, hole.bottom, right, bottom}};
    }

    friend bool operator==(Box, Box) = default;
};

}  // namespace parlor::detail
