// The geometry of two convex shapes, when they are not both boxes or circles.
#pragma once

#include <array>
#include <optional>

#include "collision/shapes/hull.hpp"

namespace parlor::detail {

/// A body and an obstacle, each a hull with at most one part and no slope. It finds their gap by the separating axis
/// theorem, and where they are round, by their closest points.
class ConvexPair {
public:
    ConvexPair(const Hull& body, const Hull& obstacle);

    double radius() const { return body_.radius + obstacle_.radius; }
    /// The gap once the body has moved by `offset`. Between sharp corners it is an underestimate with the right sign.
    Gap gap_at(Vec2d offset) const;
    /// Of the obstacle's outer faces that a body moving by `way` closes on, the nearest to it at `offset`.
    std::optional<Gap> nearest_face(Vec2d offset, Vec2d way) const;
    /// A point in the middle of where the two touch or overlap.
    Vec2d meeting_point(Vec2d normal) const;

private:
    /// A hull's points, relative to `origin_`.
    struct Corners {
        Corners(const Hull& hull, Vec2d origin);

        /// How far the points reach along a direction.
        double reach(Vec2d direction) const;
        int edge_count() const { return count > 2 ? count : count - 1; }
        Vec2d after(int i) const { return points[i + 1 < count ? i + 1 : 0]; }
        /// The shortest offset to a point from these edges.
        Vec2d offset_to(Vec2d point) const;

        std::array<Vec2d, ConvexShape::max_points> points;
        int count = 0;
        double radius;
        std::uint8_t inner_edges = 0;
    };

    /// The gap between the two sets of points, measured along a direction that may separate them.
    struct Axis {
        Gap gap;
        bool is_outer_face = false;  ///< Whether the direction is the normal of an outer face of the obstacle.
    };

    void add_axis(Vec2d normal, bool is_outer_face);
    void add_edges(const Corners& corners, bool is_obstacle);

    Vec2d origin_;  ///< Near both, so that no precision is lost far out in the world.
    Corners body_;
    Corners obstacle_;
    std::array<Axis, 4 + 2 * ConvexShape::max_points> axes_;
    int axis_count_ = 0;
};

/// Whether a sharp part holds a point. Of the parts that share an edge or a corner, exactly one holds a point on it.
bool part_holds(const Hull& part, Vec2d point);

}  // namespace parlor::detail
