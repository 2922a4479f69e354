// The convex parts that capsules, segments, polygons and chains collide as.
#pragma once

#include <vector>

#include "parlor/collision/shape.hpp"

namespace parlor::detail {

/// A convex shape, and what is worked out from it once.
struct ConvexPart {
    ConvexPart() = default;
    explicit ConvexPart(const ConvexShape& convex);

    ConvexShape shape{};
    Vec2 low{};  ///< With `high`, the box round the points, which leaves out the radius.
    Vec2 high{};
    float area = 0;  ///< Between the points.
};

/// What the copies of a polygon or a chain share. A shape adds its own offset to all of it.
struct ShapeData {
    static const ShapeData* of(const CollisionShape& shape) { return shape.data_.get(); }
    static Vec2 offset_of(const CollisionShape& shape) { return shape.first_; }

    std::vector<Vec2> points;  ///< As they were given.
    std::vector<ConvexPart> parts;
    Rect bounds;
};

/// Whether the shape is a rectangle or a circle, which collide with no need of parts.
inline bool is_plain(const CollisionShape& shape) { return shape.kind() <= ShapeKind::circle; }

/// A Transform with its sine and cosine worked out, for many points.
struct Affine {
    explicit Affine(const Transform& transform);

    Vec2 direction(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
    Vec2 operator()(Vec2 point) const { return position + direction(point); }
    bool keeps_upright() const { return (x_axis.y == 0 && y_axis.x == 0) || (x_axis.x == 0 && y_axis.y == 0); }
    /// Transforms a polygon, a capsule or a segment.
    ConvexShape operator()(const ConvexShape& shape) const;

    Vec2 position;
    Vec2 x_axis;
    Vec2 y_axis;
};

/// Returns the shape with each point replaced by `place(point)`. If that `mirrors` it, its corners are reversed.
template <typename Place>
ConvexShape with_points_placed(const ConvexShape& shape, bool mirrors, const Place& place) {
    ConvexShape result{.count = shape.count, .radius = shape.radius};
    const bool reverses = mirrors && shape.count > 2;
    for (int i = 0; i < shape.count; ++i) {
        const int point = reverses ? shape.count - 1 - i : i;
        const int edge = reverses ? (point + shape.count - 1) % shape.count : i;
        result.points[i] = place(shape.points[point]);
        result.inner_edges |= (shape.inner_edges >> edge & 1) << i;
    }
    return result;
}

/// Throws unless each point is finite and within range, and there are no more than a shape may have.
void check_points(const std::vector<Vec2>& points, const char* what);

}  // namespace parlor::detail
