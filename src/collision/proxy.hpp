#pragma once

#include <bit>
#include <cstdint>

#include "collision/shapes/hull.hpp"

namespace parlor::detail {

/// A box that includes its outline, so that rounding its sides never loses an overlap.
struct Bounds {
    using Sides = float __attribute__((vector_size(16)));

    Vec2 low{};
    Vec2 high{};

    static Bounds of(const Hull& hull) {
        const Hull box = hull.boxed();
        return {box.low.to_vec2(), box.high.to_vec2()};
    }

    /// Without branches, which would be guessed wrongly half the time.
    bool meets(const Bounds& other) const {
        return (static_cast<int>(low.x <= other.high.x) & static_cast<int>(other.low.x <= high.x) &
                static_cast<int>(low.y <= other.high.y) & static_cast<int>(other.low.y <= high.y)) != 0;
    }
    bool holds(const Bounds& other) const {
        using Halves = std::uint64_t __attribute__((vector_size(16)));
        const auto inner = std::bit_cast<Sides>(other);
        const auto outer = std::bit_cast<Sides>(*this);
        const auto is_out =
            __builtin_shufflevector(inner, outer, 0, 1, 6, 7) < __builtin_shufflevector(inner, outer, 4, 5, 2, 3);
        return std::bit_cast<Halves>(is_out | __builtin_shufflevector(is_out, is_out, 2, 3, 0, 1))[0] == 0;
    }
    Bounds moved(Vec2 by) const {
        return std::bit_cast<Bounds>(std::bit_cast<Sides>(*this) + Sides{by.x, by.y, by.x, by.y});
    }
    Bounds joined(const Bounds& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }
    float longer_side() const { return std::max(high.x - low.x, high.y - low.y); }
};

/// What a grid knows of a collider.
struct Proxy {
    Bounds bounds{};
    std::uint32_t member_of = 0;
    std::uint32_t collides_with = 0;
    std::uint32_t index = 0;
    std::uint32_t bucket = 0;  ///< For the grid that holds it.

    bool may_meet(const Proxy& other) const {
        const bool is_heard = ((member_of & other.collides_with) | (collides_with & other.member_of)) != 0;
        return (static_cast<int>(is_heard) & static_cast<int>(bounds.meets(other.bounds))) != 0;
    }
};

/// A part of a way, in fractions of it.
struct Stretch {
    double from = 0;
    double to = 1;

    bool empty() const { return from > to; }

    /// The part in which something that moves by `way` is between `low` and `high` from where it started.
    Stretch between(double low, double high, double way) const {
        if (way == 0) return low <= 0 && high >= 0 ? *this : Stretch{1, 0};
        return {std::max(from, std::min(low / way, high / way)), std::min(to, std::max(low / way, high / way))};
    }
};

/// A box that moves by `way`: the region that a search covers.
struct SweptBox {
    Vec2d low{};
    Vec2d high{};
    Vec2d way{};

    Stretch crossing(const Bounds& box) const {
        return Stretch{}
            .between(box.low.x - high.x, box.high.x - low.x, way.x)
            .between(box.low.y - high.y, box.high.y - low.y, way.y);
    }

    Bounds bounds(Stretch part = {}) const {
        const Vec2d first = way * part.from;
        const Vec2d last = way * part.to;
        return {(low + Vec2d{std::min(first.x, last.x), std::min(first.y, last.y)}).to_vec2(),
                (high + Vec2d{std::max(first.x, last.x), std::max(first.y, last.y)}).to_vec2()};
    }
};

}  // namespace parlor::detail
