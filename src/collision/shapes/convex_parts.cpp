#include "collision/shapes/convex_parts.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/transform_math.hpp"
#include "parlor/collision/collision_world.hpp"

namespace parlor::detail {

ConvexPart::ConvexPart(const ConvexShape& convex) : shape(convex), low(convex.points[0]), high(low) {
    const Vec2 first = shape.points[0];
    for (int i = 1; i < shape.count; ++i) {
        const Vec2 point = shape.points[i];
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        area += cross(shape.points[i - 1] - first, point - first) / 2;
    }
    area = std::max(area, 0.0f);
}

Affine::Affine(const Transform& transform) : position(transform.position) {
    const Vec2 turn = apply({.rotation = transform.rotation}, Vec2{1, 0});
    x_axis = turn * transform.scale.x;
    y_axis = x_axis * transform.shear + turn.perpendicular() * transform.scale.y;
}

ConvexShape Affine::operator()(const ConvexShape& shape) const {
    const float determinant = cross(x_axis, y_axis);
    ConvexShape result = with_points_placed(shape, determinant < 0, *this);
    if (shape.radius > 0) {
        const Vec2 along = direction((shape.points[1] - shape.points[0]).normalized());
        const bool has_length = shape.count == 2 && along != Vec2{};
        result.radius *=
            has_length ? std::abs(determinant) / along.length() : std::max(x_axis.length(), y_axis.length());
    }
    return result;
}

void check_points(const std::vector<Vec2>& points, const char* what) {
    if (std::ssize(points) > CollisionShape::max_points)
        fail("the {} has {} points, but may have {} at most", what, points.size(), CollisionShape::max_points);
    constexpr float limit = CollisionWorld::max_coordinate;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto [x, y] = points[i];
        if (!(std::abs(x) <= limit && std::abs(y) <= limit))
            fail("point {} of the {} is ({}, {}), but must be finite and within {}", i, what, x, y, limit);
    }
}

}  // namespace parlor::detail
