// Random shapes, and plain geometry on their outlines that knows nothing of convex parts.
#pragma once

#include <algorithm>
#include <cmath>

#include "parlor/collision.hpp"
#include "support/support.hpp"

namespace parlor::test {

using Points = std::vector<Vec2>;

inline double side_of(Vec2 a, Vec2 b, Vec2 p) {
    return (double{b.x} - a.x) * (double{p.y} - a.y) - (double{b.y} - a.y) * (double{p.x} - a.x);
}

inline double area_of(const Points& outline) {
    double sum = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) sum += side_of(outline[0], outline[i - 1], outline[i]) / 2;
    return std::abs(sum);
}

/// By the even-odd rule.
inline bool encloses(const Points& outline, Vec2 p) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i], b = outline[(i + 1) % outline.size()];
        inside ^= (a.y <= p.y) != (b.y <= p.y) && (side_of(a, b, p) > 0) == (b.y > a.y);
    }
    return inside;
}

inline double distance_to_edge(Vec2 a, Vec2 b, Vec2 p) {
    const double x = double{b.x} - a.x, y = double{b.y} - a.y, px = double{p.x} - a.x, py = double{p.y} - a.y;
    const double along = a == b ? 0 : std::clamp((px * x + py * y) / (x * x + y * y), 0.0, 1.0);
    return std::hypot(px - x * along, py - y * along);
}

/// How far apart two shapes are. Where they overlap it is below 0, but is no depth.
inline double distance_between(const CollisionShape& one, const CollisionShape& other) {
    const auto is_filled = [](const CollisionShape& shape) {
        return shape.kind() == ShapeKind::polygon || shape.kind() == ShapeKind::rectangle;
    };
    Points p = one.points(), q = other.points();
    if ((is_filled(one) && encloses(p, q[0])) || (is_filled(other) && encloses(q, p[0]))) return -1;
    p.push_back(is_filled(one) ? p.front() : p.back());
    q.push_back(is_filled(other) ? q.front() : q.back());
    double least = 1e30;
    for (std::size_t i = 1; i < p.size(); ++i) {
        for (std::size_t j = 1; j < q.size(); ++j) {
            const Vec2 a = p[i - 1], b = p[i], c = q[j - 1], d = q[j];
            if (side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0) return -1;
            least = std::min({least, distance_to_edge(a, b, c), distance_to_edge(c, d, a)});
        }
    }
    return least - one.radius() - other.radius();
}

/// A polygon whose corners go round the origin, each from `least` to `most` away.
inline Points random_star(Random& random, int corners, float least, float most) {
    Points points;
    for (int i = 0; i < corners; ++i) {
        const float angle =
            (static_cast<float>(i) + random.between(0, 0.4f)) * 2 * math::pi / static_cast<float>(corners);
        points.push_back(Vec2::from_angle(angle) * random.between(least, most));
    }
    if (random.chance(0.5f)) std::ranges::reverse(points);
    return points;
}

/// Any kind of shape, about 20 units across.
inline CollisionShape random_shape(Random& random, bool convex_only = false) {
    const Vec2 a = random.point_in_circle({}, 10);
    const Vec2 b = random.point_in_circle({}, 10);
    const float radius = random.between(0.5f, 6);
    switch (random.integer(0, convex_only ? 4 : 6)) {
    case 0: return Rect::centered(a / 2, {std::abs(b.x) + 1, 2 * radius});
    case 1: return Circle{a / 2, radius};
    case 2: return Capsule{a, b, radius};
    case 3: return LineSegment{a, b};
    case 4: return CollisionShape::polygon(random_star(random, random.integer(3, 8), radius + 4, radius + 4));
    case 5: return CollisionShape::polygon(random_star(random, random.integer(5, 14), 2, 12));
    default: return CollisionShape::chain(random_star(random, random.integer(3, 6), 2, 12));
    }
}

}  // namespace parlor::test
