#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "parlor/core/rect.hpp"
#include "parlor/core/shared_data.hpp"
#include "parlor/core/transform.hpp"

namespace parlor {

namespace detail {
struct ShapeData;
}

/// A filled circle: all the points within `radius` of `center`.
struct Circle {
    Vec2 center{};
    float radius = 0;

    friend constexpr bool operator==(Circle, Circle) = default;
};

/// A rectangle with round ends: all the points within `radius` of the line between `from` and `to`.
struct Capsule {
    Vec2 from{};
    Vec2 to{};
    float radius = 0;

    friend constexpr bool operator==(Capsule, Capsule) = default;
};

/// The line between two points. It has no thickness, and collides on both of its sides.
struct LineSegment {
    Vec2 from{};
    Vec2 to{};

    friend constexpr bool operator==(LineSegment, LineSegment) = default;
};

/// One convex part of a shape. With one point it is a circle, with two a capsule or a segment, and else a polygon.
struct ConvexShape {
    static constexpr int max_points = 8;

    /// The shape's points. A polygon's corners wind from +x toward +y, so the `cross` of each edge with the next is
    /// positive.
    std::array<Vec2, max_points> points{};
    int count = 0;     ///< How many of `points` are in use.
    float radius = 0;  ///< The shape reaches this far beyond its points. It is 0 for a polygon.
    /// Bit i is set if the edge from point i to the next is a cut, which lies against another part of the same polygon.
    std::uint8_t inner_edges = 0;

    /// Returns the shape's bounding box.
    Rect bounds() const;

    friend constexpr bool operator==(const ConvexShape&, const ConvexShape&) = default;
};

/// Splits a polygon into convex ones of at most `ConvexShape::max_points` corners, which cover it exactly and use only
/// its own corners. The polygon may be concave, and have either winding order. Repeated points are ignored. Throws if
/// it has no area, crosses itself, has a point that is not finite, or has more than `CollisionShape::max_points`
/// points.
std::vector<ConvexShape> split_into_convex(const std::vector<Vec2>& polygon);

/// The kinds of CollisionShape.
enum class ShapeKind : std::uint8_t { rectangle, circle, capsule, segment, polygon, chain };

/// The shape of a collider or a query. A Rect, a Circle, a Capsule and a LineSegment all convert to it.
/// It is a plain value; the copies of a polygon or a chain share their points.
class CollisionShape {
public:
    /// The most points that a polygon or a chain may have.
    static constexpr int max_points = 4096;

    constexpr CollisionShape() = default;
    /// Makes an axis-aligned rectangle (AABB).
    constexpr CollisionShape(Rect rect) : first_(rect.position()), second_(rect.size()) {}
    /// Makes a circle. One with a radius of 0 counts as a rectangle of size 0.
    constexpr CollisionShape(Circle circle)
        : first_(circle.center),
          radius_(circle.radius),
          kind_(circle.radius != 0 ? ShapeKind::circle : ShapeKind::rectangle) {}
    /// Makes a capsule. One with a radius of 0 counts as a segment.
    constexpr CollisionShape(Capsule capsule)
        : first_(capsule.from),
          second_(capsule.to),
          radius_(capsule.radius),
          kind_(capsule.radius != 0 ? ShapeKind::capsule : ShapeKind::segment) {}
    constexpr CollisionShape(LineSegment segment) : CollisionShape(Capsule{segment.from, segment.to, 0}) {}

    /// Makes a filled polygon, which may be concave. Throws as `split_into_convex` does.
    static CollisionShape polygon(const std::vector<Vec2>& points);
    /// Makes a line through the points, with no thickness. Repeat the first point at the end to close it.
    /// Throws unless two of the points differ, all are finite, and there are at most `max_points`.
    static CollisionShape chain(const std::vector<Vec2>& points);

    constexpr ShapeKind kind() const { return kind_; }
    constexpr bool is_circle() const { return kind_ == ShapeKind::circle; }
    /// The radius of a circle or a capsule. It is 0 for any other shape.
    constexpr float radius() const { return radius_; }
    /// The middle of the shape's bounding box.
    constexpr Vec2 center() const { return core().center(); }
    /// The shape's axis-aligned bounding box (AABB).
    constexpr Rect bounds() const { return core().grown(radius_); }
    /// The bounding box without the radius: a rectangle itself, a circle's centre, or the box round the points.
    constexpr Rect core() const {
        return kind_ <= ShapeKind::circle ? Rect{first_.x, first_.y, second_.x, second_.y} : box_of_points();
    }
    /// A rectangle's corners, a circle's centre, the ends of a capsule or a segment, or a polygon's or a chain's
    /// points.
    std::vector<Vec2> points() const;

    /// How many convex parts the shape has. Only a polygon or a chain can have more than one.
    int part_count() const;
    /// Returns one of the shape's convex parts. Throws unless `index` is from 0 to `part_count() - 1`.
    ConvexShape part(int index) const;

    /// Returns the shape moved by `offset`.
    constexpr CollisionShape moved(Vec2 offset) const {
        CollisionShape result = *this;
        result.first_ += offset;
        if (kind_ == ShapeKind::capsule || kind_ == ShapeKind::segment) result.second_ += offset;
        return result;
    }
    /// Returns the shape scaled, rotated and moved. A rectangle that is no longer axis-aligned becomes a polygon. Round
    /// shapes stay round: a circle's radius is multiplied by the larger scale, and a capsule's by the scale across it.
    CollisionShape transformed(const Transform& transform) const;

    friend constexpr bool operator==(const CollisionShape& a, const CollisionShape& b) {
        if (a.kind_ != b.kind_) return false;
        if (a.data_.get() != b.data_.get()) return a.has_points_of(b);
        return a.first_ == b.first_ && a.second_ == b.second_ && a.radius_ == b.radius_;
    }

private:
    friend detail::ShapeData;

    Rect box_of_points() const;
    bool has_points_of(const CollisionShape& other) const;

    Vec2 first_{};   ///< A rectangle's corner, a circle's centre, a capsule's start, or how far `data_` has been moved.
    Vec2 second_{};  ///< A rectangle's size, or a capsule's end.
    float radius_ = 0;
    ShapeKind kind_ = ShapeKind::rectangle;
    detail::SharedData<const detail::ShapeData> data_;  ///< Null unless the shape is a polygon or a chain.
};

}  // namespace parlor
