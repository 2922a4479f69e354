#include "collision/shapes/hull.hpp"

#include <limits>

#include "collision/shapes/convex_pair.hpp"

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
        sum.anchor = obstacle.anchor - corner;
        sum.slope_end = obstacle.slope_end - corner;
    }
    return sum;
}

double height_over_slope(const Hull& hull, Vec2d point) { return dot(point - hull.anchor, hull.slope_normal); }

Gap gap_to(const Hull& hull, Vec2d point) {
    const Gap to_box = gap_past(hull.low - point, point - hull.high, hull.radius);
    if (!hull.sloped) return to_box;

    const Gap to_plane{height_over_slope(hull, point) - hull.radius, hull.slope_normal};
    const Gap& larger = to_plane.distance >= to_box.distance ? to_plane : to_box;
    if (hull.radius == 0 || larger.distance + hull.radius <= 0) return larger;

    const Vec2d on_box{std::clamp(point.x, hull.low.x, hull.high.x), std::clamp(point.y, hull.low.y, hull.high.y)};
    if (height_over_slope(hull, on_box) <= 0) return to_box;
    const Vec2d edge = hull.slope_end - hull.anchor;
    const double along = dot(point - hull.anchor, edge) / dot(edge, edge);
    if (along >= 0 && along <= 1) return to_plane;
    const Vec2d away = point - (along < 0 ? hull.anchor : hull.slope_end);
    const double length = away.length();
    return length > 0 ? Gap{length - hull.radius, away * (1 / length)} : to_plane;
}

/// Finds where a gap that starts at `gap_at({})` first falls to `-slop` along the way. The distance to a convex shape
/// is a convex function of time, so Newton's method never steps past its first root.
template <typename GapAt>
std::optional<Impact> first_touch(const GapAt& gap_at, bool is_round, Vec2d way, double slop) {
    Gap gap = gap_at(Vec2d{});
    if (gap.distance < -slop) return Impact{.normal = gap.normal, .started_inside = true};

    double time = 0;
    for (int advance = 0; advance < max_advances; ++advance) {
        const double closing = -dot(gap.normal, way);
        if (closing <= 0) return std::nullopt;
        time += (gap.distance + slop) / closing;
        if (time > 1) return std::nullopt;
        const Vec2d point = way * time;
        const Gap next = gap_at(point);
        if (next.distance + slop <= 1e-10 + (std::abs(point.x) + std::abs(point.y)) * 1e-14) {
            // On a curve the last normal is the best. At a sharp corner it may be that of a side which was not crossed.
            if (is_round && dot(next.normal, way) < 0) gap = next;
            break;
        }
        gap = next;
    }
    return Impact{std::max(0.0, time + slop / dot(gap.normal, way)), gap.normal, time};
}

std::optional<Impact> sweep_boxes(const Hull& body, Vec2d way, const Hull& obstacle, double slop) {
    const Hull target = grown_by(obstacle, body);
    std::optional<Impact> impact =
        first_touch([&](Vec2d point) { return gap_to(target, point); }, target.radius > 0, way, slop);
    // The foot of a slope is no wall to a body that has sunk a hair below it.
    if (impact && !impact->started_inside && target.sloped && dot(target.slope_normal, way) < 0 &&
        height_over_slope(target, way * impact->time) - target.radius > -slop && target.radius == 0) {
        impact->normal = target.slope_normal;
    }
    return impact;
}

/// Takes hulls of at most one part.
std::optional<Impact> sweep_parts(const Hull& body, Vec2d way, const Hull& obstacle, double slop) {
    const ConvexPair pair(body, obstacle);
    // Thin shapes could otherwise pass through each other without ever overlapping by the slop.
    slop = std::min(slop, (body.thickness() + obstacle.thickness()) / 4);
    std::optional<Impact> impact =
        first_touch([&](Vec2d offset) { return pair.gap_at(offset); }, pair.radius() > 0, way, slop);
    if (!impact || impact->started_inside || pair.radius() > 0) return impact;

    // Where two corners meet, the obstacle's outer face counts. So neither the foot of a slope nor a joint is a wall.
    const std::optional<Gap> face = pair.nearest_face(way * impact->time, way);
    if (face && face->distance > -slop - 1e-9) {
        impact->normal = face->normal;
        impact->rank = std::min(impact->rank, impact->time - (face->distance + slop) / dot(face->normal, way));
        impact->rank = std::max(impact->rank, 0.0);
    }
    return impact;
}

/// Visits each convex hull of the body with each of the obstacle's that may come within `margin` of it on the way.
template <typename Visit>
void each_near_pair(const Hull& body, Vec2d way, const Hull& obstacle, double margin, const Visit& visit) {
    for (std::uint32_t i = 0; i < body.convex_count(); ++i) {
        const Hull mine = body.convex(i);
        if (!mine.is_near(obstacle, way, margin)) continue;
        for (std::uint32_t j = 0; j < obstacle.convex_count(); ++j) {
            const Hull theirs = obstacle.convex(j);
            if (mine.is_near(theirs, way, margin)) visit(mine, theirs);
        }
    }
}

Vec2d meeting_point_of_parts(const Hull& body, const Hull& obstacle, Vec2d normal) {
    ConvexPair deepest(body.convex(0), obstacle.convex(0));
    if (body.convex_count() > 1 || obstacle.convex_count() > 1) {
        double least = std::numeric_limits<double>::infinity();
        // A round body that is boxed for a one-way platform may be as far as its radius from it.
        each_near_pair(body, {}, obstacle, 1 + body.radius, [&](const Hull& mine, const Hull& theirs) {
            const ConvexPair pair(mine, theirs);
            const double distance = pair.gap_at({}).distance;
            if (distance < least) deepest = pair;
            least = std::min(least, distance);
        });
    }
    return deepest.meeting_point(normal);
}

}  // namespace

Hull Hull::of(const TilePiece& piece, Vec2d at) {
    Hull hull = of(piece.box, 0, at);
    if (piece.slope_start == piece.slope_end) return hull;
    hull.sloped = true;
    hull.anchor = Vec2d::of(piece.slope_start) + at;
    hull.slope_end = Vec2d::of(piece.slope_end) + at;
    const Vec2d edge = Vec2d::of(piece.slope_end) - Vec2d::of(piece.slope_start);
    hull.slope_normal = edge.perpendicular() * (-1 / edge.length());
    return hull;
}

Hull Hull::of(std::span<const ConvexPart> parts, Vec2d at) {
    Vec2 low = parts[0].low;
    Vec2 high = parts[0].high;
    for (const ConvexPart& part : parts.subspan(1)) {
        low = {std::min(low.x, part.low.x), std::min(low.y, part.low.y)};
        high = {std::max(high.x, part.high.x), std::max(high.y, part.high.y)};
    }
    return {.low = Vec2d::of(low) + at,
            .high = Vec2d::of(high) + at,
            .radius = parts[0].shape.radius,
            .part_count = static_cast<std::uint32_t>(parts.size()),
            .parts = parts.data(),
            .anchor = at};
}

double Hull::mean_width() const {
    double area = 0;
    for (const ConvexPart& part : std::span(parts, part_count)) area += part.area;
    return area > 0 ? area / std::max({high.x - low.x, high.y - low.y, std::sqrt(area)}) : 0;
}

Gap gap_between(const Hull& body, const Hull& obstacle) {
    if (!body.has_parts() && !obstacle.has_parts()) return gap_to(grown_by(obstacle, body), {});
    Gap deepest{std::numeric_limits<double>::infinity()};
    each_near_pair(body, {}, obstacle, 0, [&](const Hull& mine, const Hull& theirs) {
        const Gap gap = ConvexPair(mine, theirs).gap_at({});
        if (gap.distance < deepest.distance) deepest = gap;
    });
    return deepest;
}

std::optional<Impact> sweep(const Hull& body, Vec2d way, const Hull& obstacle, double slop) {
    if (!body.has_parts() && !obstacle.has_parts()) return sweep_boxes(body, way, obstacle, slop);
    std::optional<Impact> first;
    each_near_pair(body, way, obstacle, 1e-9, [&](const Hull& mine, const Hull& theirs) {
        const std::optional<Impact> impact = sweep_parts(mine, way, theirs, slop);
        if (impact && (!first || impact->started_inside > first->started_inside || impact->rank < first->rank))
            first = impact;
    });
    return first;
}

Vec2d meeting_point(const Hull& body, const Hull& obstacle, Vec2d normal) {
    if (body.low == body.high) return body.low - normal * body.radius;
    if (body.has_parts() || obstacle.has_parts()) return meeting_point_of_parts(body, obstacle, normal);
    if (obstacle.low == obstacle.high) return obstacle.low + normal * obstacle.radius;
    if (normal.x != 0 && normal.y != 0) {
        return {normal.x > 0 ? body.low.x : body.high.x, normal.y > 0 ? body.low.y : body.high.y};
    }
    return Vec2d{std::max(body.low.x, obstacle.low.x) + std::min(body.high.x, obstacle.high.x),
                 std::max(body.low.y, obstacle.low.y) + std::min(body.high.y, obstacle.high.y)} *
           0.5;
}

}  // namespace parlor::detail
