#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "parlor/core/color.hpp"

/// Patterns for procedural art. Each depends on its arguments alone, and is the same on every platform.
namespace parlor {

/// Returns 32 well-mixed bits for a cell.
std::uint32_t coordinate_hash(int x, int y, std::uint32_t seed = 0);
/// Returns a random number for a cell, from 0 up to but not including 1.
float white_noise(int x, int y, std::uint32_t seed = 0);
/// Returns smooth noise from 0 to 1, whose hills are about one unit across. It equals `white_noise` at whole
/// coordinates, and interpolates between them.
float value_noise(float x, float y, std::uint32_t seed = 0);
/// Returns noise from 0 to 1 that is made of `octaves` layers of value noise, each twice as fine and half as strong as
/// the last. Throws unless `octaves` is from 1 to 16.
float fractal_noise(float x, float y, int octaves, std::uint32_t seed = 0);

/// Returns a pixel's threshold in the repeating 4x4 Bayer matrix, whose sixteen values are spread evenly between 0 and
/// 1.
float bayer(int x, int y);
/// Returns true for an evenly spread fraction `amount` of all pixels: none at 0, and all at 1.
bool dither(int x, int y, float amount);
/// Returns one of the ramp's colours, so that an area averages to the shade at `t`. A `t` of 0 is the first colour, and
/// 1 is the last.
Color dither(int x, int y, float t, std::span<const Color> ramp);
/// Returns one of a braced list of colours, so that an area averages to the shade at `t`, from 0 to 1.
Color dither(int x, int y, float t, std::initializer_list<Color> ramp);

}  // namespace parlor
