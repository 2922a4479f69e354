#include "parlor/core/vec3.hpp"

#include <cmath>

namespace parlor {
namespace {

/// Doubles, in which no square overflows or vanishes.
double exact_length(Vec3 v) { return std::sqrt(double{v.x} * v.x + double{v.y} * v.y + double{v.z} * v.z); }

}  // namespace

float Vec3::length() const { return static_cast<float>(exact_length(*this)); }

Vec3 Vec3::normalized() const {
    const double size = exact_length(*this);
    if (size == 0) return {};
    return {static_cast<float>(x / size), static_cast<float>(y / size), static_cast<float>(z / size)};
}

}  // namespace parlor
