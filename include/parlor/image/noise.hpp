#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "parlor/core/color.hpp"

/// Patterns for procedural art. Each depends on its arguments alone, and is the same on every platform.
namespace parlor {

/// 32 well-mixed bits for a cell.
std::uint32_t coordinate_hash(int x, int y, std::uint32_t seed = 0);
/// The same, as a number from 0 up to, but not including, 1.
float white_noise(int x, int y, std::uint32_t seed = 0);
/// Smooth hills from 0 to 1, about one unit across: `white_noise` at whole coordinates, and a blend between them.
float value_noise(float x, float y, std::uint32_t seed = 0);
/// `octaves` layers of value noise, each twice as fine and half as strong; from 0 to 1. Throws unless there are 1..16.
float fractal_noise(float x, float y, int octaves, std::uint32_t seed = 0);

/// The 4x4 Bayer matrix, repeated: sixteen thresholds spread evenly between 0 and 1.
float bayer(int x, int y);
/// True for a share `amount` of all pixels, evenly spread: none at 0, all at 1.
bool dither(int x, int y, float amount);
/// One of the ramp's colours, so that an area averages to the shade at `t`: 0 is the first colour, 1 the last.
Color dither(int x, int y, float t, std::span<const Color> ramp);
Color dither(int x, int y, float t, std::initializer_list<Color> ramp);

}  // namespace parlor
