#pragma once

#include <algorithm>
#include <cstdlib>

#include "parlor/image/image.hpp"

namespace parlor::test {

inline int level_gap(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

/// The share of pixels that are within 2 levels. The GPU back end promises 0.99.
inline double likeness(const Image& a, const Image& b) {
    if (a.size() != b.size()) return 0;
    const std::span<const Color> first = a.pixels();
    const Color* second = b.pixels().data();
    double near = 0;
    for (const Color color : first) near += level_gap(color, *second++) <= 2;
    return near / static_cast<double>(first.size());
}

}  // namespace parlor::test
