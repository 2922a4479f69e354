#include <algorithm>
#include <numeric>

#include "assets/models/import.hpp"
#include "gfx/recording/perspective.hpp"

namespace parlor::detail {

std::vector<std::size_t> triangulate(std::span<const Vec3> corners) {
    const auto way = [&](std::size_t from, std::size_t to) {
        const Vec3 a = corners[from];
        const Vec3 b = corners[to];
        return Point3{b.x, b.y, b.z} - Point3{a.x, a.y, a.z};
    };
    Point3 normal;
    for (std::size_t i = 2; i < corners.size(); ++i) normal = normal + cross(way(0, i - 1), way(0, i));
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return dot(cross(way(a, b), way(a, c)), normal);
    };

    std::vector<std::size_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    const auto is_ear = [&](std::size_t a, std::size_t b, std::size_t c) {
        return turn(a, b, c) > 0 && std::ranges::none_of(left, [&](std::size_t other) {
                   const Vec3 at = corners[other];
                   return at != corners[a] && at != corners[b] && at != corners[c] && turn(a, b, other) >= 0 &&
                          turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
               });
    };

    std::vector<std::size_t> triangles;
    // One that crosses itself runs out of ears, and its corners are then cut off as they come.
    for (std::size_t at = 0, misses = 0, patience = corners.size() * 32; left.size() >= 3;) {
        const std::size_t tip = (at + 1) % left.size();
        const std::array triangle{left[at], left[tip], left[(at + 2) % left.size()]};
        if (left.size() > 3 && misses < patience && !is_ear(triangle[0], triangle[1], triangle[2])) {
            at = tip;
            ++misses;
            continue;
        }
        triangles.insert(triangles.end(), triangle.begin(), triangle.end());
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
        at = std::min(at, left.size() - 1);
    }
    return triangles;
}

}  // namespace parlor::detail
