#pragma once

#include <array>
#include <span>
#include <vector>

#include "parlor/core/vec3.hpp"

namespace parlor::detail {

/// Cuts a polygon of three or more corners into triangles that wind as it does. It may be concave, and may reach a hole
/// by an edge that goes there and back.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vec3> corners);

}  // namespace parlor::detail
