// A point or a colour in one of the compiler's vectors, for the few loops where that halves the cost and leaves no
// branch to be guessed wrongly. The results are those of plain numbers, on every processor.
#pragma once

#include <bit>
#include <cstdint>

#include "parlor/core/color.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor::detail {

using PointLanes = double __attribute__((vector_size(16)));
using WholeLanes = std::int32_t __attribute__((vector_size(8)));

inline PointLanes lanes_of(Vec2 point) { return PointLanes{point.x, point.y}; }
inline PointLanes lanes_of(WholeLanes point) {
    return PointLanes{static_cast<double>(point[0]), static_cast<double>(point[1])};
}
inline Vec2 vec2_of(PointLanes point) { return {static_cast<float>(point[0]), static_cast<float>(point[1])}; }
inline WholeLanes truncated(PointLanes point) { return __builtin_convertvector(point, WholeLanes); }

// Where either is NaN, these give the second.
inline PointLanes lesser(PointLanes a, PointLanes b) { return a < b ? a : b; }
inline PointLanes greater(PointLanes a, PointLanes b) { return a > b ? a : b; }

/// A colour's red, green, blue and alpha.
using ChannelLanes = float __attribute__((vector_size(16)));
using ByteLanes = std::uint8_t __attribute__((vector_size(4)));
using LevelLanes = std::int32_t __attribute__((vector_size(16)));

inline ChannelLanes lanes_of(Color color) {
    return __builtin_convertvector(__builtin_convertvector(std::bit_cast<ByteLanes>(color), LevelLanes), ChannelLanes);
}
/// Takes levels from 0 to 255, and rounds halves up.
inline Color rounded_color(ChannelLanes levels) {
    const LevelLanes whole = __builtin_convertvector(levels, LevelLanes);
    return std::bit_cast<Color>(
        __builtin_convertvector(whole - (levels - __builtin_convertvector(whole, ChannelLanes) >= 0.5f), ByteLanes));
}

}  // namespace parlor::detail
