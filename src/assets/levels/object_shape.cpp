// The collision shape of a map's object.
#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/transform_math.hpp"
#include "parlor/assets/level.hpp"
#include "parlor/core/math.hpp"

namespace parlor {
namespace {

constexpr int ellipse_corners = 32;

/// An object's box, which may be rotated, or slanted by an isometric map.
struct ObjectBox {
    Vec2 center;
    Vec2 across;  ///< From the centre to the middle of one side.
    Vec2 along;   ///< From the centre to the middle of the next.

    bool has_right_angles() const { return std::abs(dot(across, along)) <= 1e-4f * across.length() * along.length(); }
};

/// The shape of an ellipse or a capsule of that size.
CollisionShape rounded_shape(const ObjectBox& box, Vec2 size, bool is_capsule) {
    const float width = box.across.length();
    const float height = box.along.length();
    const float radius = std::min(width, height);
    if (box.has_right_angles() && std::abs(width - height) <= 1e-4f * radius) return Circle{box.center, radius};
    if (box.has_right_angles() && is_capsule) {
        const Vec2 half = width > height ? box.across * (1 - radius / width) : box.along * (1 - radius / height);
        return Capsule{box.center - half, box.center + half, radius};
    }

    // The share of each side that is curved.
    const float least = std::min(size.x, size.y);
    const Vec2 curved = is_capsule && least > 0 ? Vec2{least / size.x, least / size.y} : Vec2{1, 1};
    std::vector<Vec2> outline;
    for (int i = 0; i < ellipse_corners; ++i) {
        const Vec2 way = Vec2::from_angle((static_cast<float>(i) + 0.5f) * 2 * math::pi / ellipse_corners);
        const float x = way.x * curved.x + std::copysign(1 - curved.x, way.x);
        const float y = way.y * curved.y + std::copysign(1 - curved.y, way.y);
        outline.push_back(box.center + box.across * x + box.along * y);
    }
    return CollisionShape::polygon(outline);
}

CollisionShape shape_of_object(const MapObject& object) {
    std::vector<Vec2> points = object.points;
    for (Vec2& point : points) point -= object.position;
    if (object.shape == ObjectShape::polygon) return CollisionShape::polygon(points);
    if (object.shape == ObjectShape::polyline) return CollisionShape::chain(points);
    if (points.size() != 4) return detail::box_round(points);

    const ObjectBox box{(points[0] + points[2]) / 2, (points[1] - points[0]) / 2, (points[3] - points[0]) / 2};
    if (box.across == Vec2{} && box.along == Vec2{}) return detail::box_round(points);
    if (box.across == Vec2{} || box.along == Vec2{}) return LineSegment{points[0], points[2]};
    if (object.shape == ObjectShape::ellipse || object.shape == ObjectShape::capsule)
        return rounded_shape(box, object.size, object.shape == ObjectShape::capsule);
    // A quarter turn leaves its corners a rounding error from upright.
    const Rect bounds = detail::box_round(points);
    const bool is_upright = bounds.w * bounds.h <= 4 * std::abs(cross(box.across, box.along)) * 1.00001f;
    return is_upright ? CollisionShape(bounds) : CollisionShape::polygon(points);
}

}  // namespace

CollisionShape MapObject::collision_shape() const {
    try {
        return shape_of_object(*this);
    } catch (const Error& error) {
        fail("the object {} has no collision shape: {}", key, error.what());
    }
}

}  // namespace parlor
