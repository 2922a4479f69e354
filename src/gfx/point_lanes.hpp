// Placing boxes, for the commonest drawing calls. Each step gives just what its namesake in box.hpp or matrix.hpp does.
#pragma once

#include <bit>
#include <cstdint>

#include "core/lanes.hpp"
#include "gfx/box.hpp"

namespace parlor::detail {

inline PointLanes lanes_of(Point point) { return PointLanes{point.x, point.y}; }

inline bool are_squares_in_range(PointLanes squares) {
    constexpr double limit = double{max_coordinate} * max_coordinate;
    return squares[0] <= limit && squares[1] <= limit;
}
inline bool in_range(PointLanes point) { return are_squares_in_range(point * point); }

// These two are for points in range.
inline WholeLanes round_half_up(PointLanes point) {
    return truncated(point + (rounding_offset + 0.5)) - rounding_offset;
}
inline PointLanes rounded(PointLanes point) {
    const PointLanes whole = lanes_of(truncated(point + 0.5));
    return whole > point + 0.5 ? whole - 1 : whole;
}

/// The bits of a Box, which the compiler would otherwise take apart and put together again. An empty one is `none`.
enum class BoxBits : std::uint64_t { none };

class ClipLanes {
public:
    ClipLanes() = default;
    explicit ClipLanes(Box clip)
        : low_(lanes_of(WholeLanes{clip.left, clip.top})), high_(lanes_of(WholeLanes{clip.right, clip.bottom})) {}

    /// The corners are whole, and within twice the range.
    BoxBits narrowed(PointLanes low, PointLanes high) const {
        return box_of(truncated(greater(low, low_)), truncated(lesser(high, high_)));
    }

    /// If `a` is not finite, `b` must not be.
    BoxBits between(PointLanes a, PointLanes b) const {
        if (!are_squares_in_range(greater(a * a, b * b))) return BoxBits::none;
        const auto first_pixel = [](PointLanes v) { return rounding_offset - truncated((rounding_offset + 0.5) - v); };
        return box_of(first_pixel(greater(lesser(a, b), low_)), first_pixel(lesser(greater(a, b), high_)));
    }

private:
    static BoxBits box_of(WholeLanes low, WholeLanes high) {
        if (std::bit_cast<std::int64_t>(high > low) != -1) return BoxBits::none;
        const auto packed = [](WholeLanes corner) {
            const auto both = std::bit_cast<std::uint64_t>(corner);
            return std::uint64_t{static_cast<std::uint32_t>(both | both >> 16)};
        };
        return BoxBits{packed(low) | packed(high) << 32};
    }

    PointLanes low_{};
    PointLanes high_{};
};

}  // namespace parlor::detail
