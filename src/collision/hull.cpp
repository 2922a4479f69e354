#include "collision/hull.hpp"

namespace parlor::detail {
namespace {

/// Flat sides take a step each, and a curve a few. Only a ray that grazes a curve takes more.
constexpr int max_advances = 48;

/// The offsets that would make the body overlap the obstacle: so the body becomes a point at the origin.
Hull grown_by(const Hull& obstacle, const Hull& body) {
    Hull sum = obstacle;
    sum.low = obstacle.low - body.high;
    sum.high = obstacle.high - body.low;
    sum.radius += body.radius;
    if (obstacle.sloped) {
        const Vec2d normal = obstacle.slope_normal;
        const Vec2d corner{normal.x > 0 ? body.low.x : body.high.x, normal.y > 0 ? body.low.y : body.high.y};
        sum.slope_start = obstacle.slope_start - corner;
        sum.slope_end = obstacle.slope_end - corner;
    }
    return sum;
}

double height_over_slope(const Hull& hull, Vec2d point) { return dot(point - hull.slope_start, hull.slope_normal); }

Gap gap_to(const Hull& hull, Vec2d point) {
    const Gap to_box = gap_past(hull.low - point, point - hull.high, hull.radius);
    if (!hull.sloped) return to_box;

    const Gap to_plane{height_over_slope(hull, point) - hull.radius, hull.slope_normal};
    const Gap& larger = to_plane.distance >= to_box.distance ? to_plane : to_box;
    if (hull.radius == 0 || larger.distance + hull.radius <= 0) return larger;

    const Vec2d on_box{std::clamp(point.x, hull.low.x, hull.high.x), std::clamp(point.y, hull.low.y, hull.high.y)};
    if (height_over_slope(hull, on_box) <= 0) return to_box;
    const Vec2d edge = hull.slope_end - hull.slope_start;
    const double along = dot(point - hull.slope_start, edge) / dot(edge, edge);
    if (along >= 0 && along <= 1) return to_plane;
    const Vec2d away = point - (along < 0 ? hull.slope_start : hull.slope_end);
    const double length = away.length();
    return length > 0 ? Gap{length - hull.radius, away * (1 / length)} : to_plane;
}

}  // namespace

Hull Hull::of(const TilePiece& piece, Vec2d at) {
    Hull hull = of(CollisionShape(piece.box), at);
    if (piece.slope_start == piece.slope_end) return hull;
    hull.sloped = true;
    hull.slope_start = Vec2d::of(piece.slope_start) + at;
    hull.slope_end = Vec2d::of(piece.slope_end) + at;
    const Vec2d edge = Vec2d::of(piece.slope_end) - Vec2d::of(piece.slope_start);
    hull.slope_normal = edge.perpendicular() * (-1 / edge.length());
    return hull;
}

Gap gap_between(const Hull& body, const Hull& obstacle) { return gap_to(grown_by(obstacle, body), {}); }

// The distance to a convex shape is a convex function of time, so Newton's method never steps past its first root.
std::optional<Impact> sweep(const Hull& body, Vec2d way, const Hull& obstacle, double slop) {
    const Hull target = grown_by(obstacle, body);
    Gap gap = gap_to(target, {});
    if (gap.distance < -slop) return Impact{.normal = gap.normal, .started_inside = true};

    double time = 0;
    for (int advance = 0; advance < max_advances; ++advance) {
        const double closing = -dot(gap.normal, way);
        if (closing <= 0) return std::nullopt;
        time += (gap.distance + slop) / closing;
        if (time > 1) return std::nullopt;
        const Vec2d point = way * time;
        const Gap next = gap_to(target, point);
        if (next.distance + slop <= 1e-10 + (std::abs(point.x) + std::abs(point.y)) * 1e-14) {
            // On a curve the last normal is the best. At a sharp corner it may be that of a side which was not crossed.
            if (target.radius > 0 && dot(next.normal, way) < 0) gap = next;
            break;
        }
        gap = next;
    }

    Impact impact{std::max(0.0, time + slop / dot(gap.normal, way)), gap.normal, time};
    // The foot of a slope is no wall to a body that has sunk a hair below it.
    if (target.sloped && dot(target.slope_normal, way) < 0 &&
        height_over_slope(target, way * impact.time) - target.radius > -slop && target.radius == 0) {
        impact.normal = target.slope_normal;
    }
    return impact;
}

Vec2d meeting_point(const Hull& body, const Hull& obstacle, Vec2d normal) {
    if (body.low == body.high) return body.low - normal * body.radius;
    if (obstacle.low == obstacle.high) return obstacle.low + normal * obstacle.radius;
    if (normal.x != 0 && normal.y != 0) {
        return {normal.x > 0 ? body.low.x : body.high.x, normal.y > 0 ? body.low.y : body.high.y};
    }
    return Vec2d{std::max(body.low.x, obstacle.low.x) + std::min(body.high.x, obstacle.high.x),
                 std::max(body.low.y, obstacle.low.y) + std::min(body.high.y, obstacle.high.y)} *
           0.5;
}

}  // namespace parlor::detail
