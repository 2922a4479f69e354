#include "collision/shapes/convex_pair.hpp"

#include <limits>
#include <span>

namespace parlor::detail {
namespace {

/// Corners count as one flat side if they are this close to level.
constexpr double flatness = 0x1p-8;

/// The side or the corner that reaches furthest in some direction, as a range across that direction.
struct Feature {
    double from = std::numeric_limits<double>::infinity();
    double to = -std::numeric_limits<double>::infinity();
};

}  // namespace

ConvexPair::Corners::Corners(const Hull& hull, Vec2d origin) : radius(hull.radius) {
    if (hull.has_parts()) {
        const ConvexShape& shape = hull.parts->shape;
        for (; count < shape.count; ++count) points[count] = Vec2d::of(shape.points[count]) + (hull.anchor - origin);
        inner_edges = shape.inner_edges;
        return;
    }
    const Vec2d low = hull.low - origin;
    const Vec2d high = hull.high - origin;
    for (const Vec2d corner : {low, Vec2d{high.x, low.y}, high, Vec2d{low.x, high.y}}) points[count++] = corner;
    if (low == high) count = 1;
}

double ConvexPair::Corners::reach(Vec2d direction) const {
    double most = dot(points[0], direction);
    for (int i = 1; i < count; ++i) most = std::max(most, dot(points[i], direction));
    return most;
}

Vec2d ConvexPair::Corners::offset_to(Vec2d point) const {
    Vec2d shortest = point - points[0];
    for (int i = 0; i < edge_count(); ++i) {
        const Vec2d edge = after(i) - points[i];
        const double along = dot(point - points[i], edge);
        if (along <= 0) continue;
        const Vec2d offset = point - points[i] - edge * std::min(along / dot(edge, edge), 1.0);
        if (dot(offset, offset) < dot(shortest, shortest)) shortest = offset;
    }
    return shortest;
}

ConvexPair::ConvexPair(const Hull& body, const Hull& obstacle)
    : origin_(body.low), body_(body, origin_), obstacle_(obstacle, origin_) {
    // These four are a box's edges. They also part points, and segments that are in line, which no edge does.
    for (const Vec2d normal : {Vec2d{1, 0}, Vec2d{-1, 0}, Vec2d{0, 1}, Vec2d{0, -1}})
        add_axis(normal, !obstacle.has_parts());
    if (body.has_parts()) add_edges(body_, false);
    if (obstacle.has_parts()) add_edges(obstacle_, true);
}

void ConvexPair::add_axis(Vec2d normal, bool is_outer_face) {
    axes_[axis_count_++] = {{-body_.reach(-normal) - obstacle_.reach(normal), normal}, is_outer_face};
}

void ConvexPair::add_edges(const Corners& corners, bool is_obstacle) {
    for (int i = 0; i < corners.count; ++i) {
        const Vec2d edge = corners.after(i) - corners.points[i];
        const double length = edge.length();
        if (length == 0) continue;
        const Vec2d inward{-edge.y / length, edge.x / length};
        add_axis(is_obstacle ? -inward : inward, is_obstacle && (corners.inner_edges >> i & 1) == 0);
    }
}

Gap ConvexPair::gap_at(Vec2d offset) const {
    Gap widest{-std::numeric_limits<double>::infinity()};
    for (const Axis& axis : std::span(axes_).first(axis_count_)) {
        const double distance = axis.gap.distance + dot(axis.gap.normal, offset);
        if (distance >= widest.distance) widest = {distance, axis.gap.normal};
    }
    if (radius() > 0 && widest.distance > 0) {
        Vec2d shortest = obstacle_.offset_to(body_.points[0] + offset);
        const auto consider = [&](Vec2d way) { shortest = dot(way, way) < dot(shortest, shortest) ? way : shortest; };
        for (int i = 1; i < body_.count; ++i) consider(obstacle_.offset_to(body_.points[i] + offset));
        for (int i = 0; i < obstacle_.count; ++i) consider(-body_.offset_to(obstacle_.points[i] - offset));
        // Beside an edge the two agree, and the edge's own normal is the more exact.
        const double length = shortest.length();
        if (length > widest.distance * (1 + 1e-11) + 1e-12) widest = {length, shortest * (1 / length)};
    }
    return {widest.distance - radius(), widest.normal};
}

std::optional<Gap> ConvexPair::nearest_face(Vec2d offset, Vec2d way) const {
    std::optional<Gap> nearest;
    for (const Axis& axis : std::span(axes_).first(axis_count_)) {
        if (!axis.is_outer_face || dot(axis.gap.normal, way) >= 0) continue;
        const double distance = axis.gap.distance + dot(axis.gap.normal, offset) - radius();
        if (!nearest || distance > nearest->distance) nearest = {distance, axis.gap.normal};
    }
    return nearest;
}

Vec2d ConvexPair::meeting_point(Vec2d normal) const {
    const Vec2d across = normal.perpendicular();
    const auto feature_of = [&](const Corners& corners, Vec2d direction) {
        const double level = corners.reach(direction) - flatness;
        Feature feature;
        for (const Vec2d point : std::span(corners.points).first(corners.count)) {
            if (dot(point, direction) < level) continue;
            feature = {std::min(feature.from, dot(point, across)), std::max(feature.to, dot(point, across))};
        }
        return feature;
    };
    const Feature mine = feature_of(body_, -normal);
    const Feature theirs = feature_of(obstacle_, normal);
    const double my_surface = -body_.reach(-normal) - body_.radius;
    const double their_surface = obstacle_.reach(normal) + obstacle_.radius;
    const auto at = [&](double level, double place) { return origin_ + normal * level + across * place; };
    if (mine.from == mine.to) return at(my_surface, mine.from);
    if (theirs.from == theirs.to) return at(their_surface, theirs.from);
    return at((my_surface + their_surface) / 2, (std::max(mine.from, theirs.from) + std::min(mine.to, theirs.to)) / 2);
}

bool part_holds(const Hull& part, Vec2d point) {
    const ConvexShape& shape = part.parts->shape;
    for (int i = 0; i < shape.count; ++i) {
        const Vec2d start = Vec2d::of(shape.points[i]);
        const Vec2d edge = Vec2d::of(shape.points[(i + 1) % shape.count]) - start;
        const double inside = cross(edge, point - part.anchor - start);
        // A point on an edge is taken as a hair toward +x, and then toward +y, as `Rect::contains` does.
        if (inside < 0 || (inside == 0 && (edge.y != 0 ? edge.y > 0 : edge.x <= 0))) return false;
    }
    return true;
}

}  // namespace parlor::detail
