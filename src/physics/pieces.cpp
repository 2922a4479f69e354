#include "physics/pieces.hpp"

#include <algorithm>

namespace parlor::detail {

using namespace box2d;

namespace {

/// Box2D lets shapes at rest sink into each other by its slop, so each reaches half of that beyond its true outline.
constexpr float overhang = b2_linearSlop / 2;
/// Box2D gives a polygon a skin, which would show as a gap. So its corners are moved in until the skin just overhangs.
constexpr float inset = b2_polygonRadius - overhang;
/// Corners that are nearer to each other are one, and a polygon that is thinner is a line.
constexpr float least_length = 0.002f;

ConvexShape box_along(Vec2 from, Vec2 to, float half_width) {
    const Vec2 side = (to - from).normalized().perpendicular() * half_width;
    return {.points = {from - side, to - side, to + side, from + side}, .count = 4};
}

ConvexShape circle_at(Vec2 center, float radius) { return {.points = {center}, .count = 1, .radius = radius}; }

ConvexShape without_close_corners(const ConvexShape& part) {
    ConvexShape kept{.points = {part.points[0]}, .count = 1, .radius = part.radius};
    for (int i = 1; i < part.count; ++i) {
        const Vec2 point = part.points[i];
        if (std::min(distance(point, kept.points[kept.count - 1]), distance(point, kept.points[0])) > least_length)
            kept.points[kept.count++] = point;
    }
    return kept;
}

Vec2 farthest_corner(const ConvexShape& polygon, Vec2 from) {
    return *std::max_element(polygon.points.begin(), polygon.points.begin() + polygon.count,
                             [&](Vec2 a, Vec2 b) { return (a - from).length_squared() < (b - from).length_squared(); });
}

float twice_the_area(const ConvexShape& polygon) {
    float sum = 0;
    for (int i = 2; i < polygon.count; ++i)
        sum += cross(polygon.points[i - 1] - polygon.points[0], polygon.points[i] - polygon.points[0]);
    return sum;
}

Vec2 mean_of_corners(const ConvexShape& polygon) {
    Vec2 sum;
    for (int i = 0; i < polygon.count; ++i) sum += polygon.points[i] - polygon.points[0];
    return polygon.points[0] + sum / static_cast<float>(polygon.count);
}

/// Returns the polygon with its edges moved in by `inset`. One that is too thin for that stays as it is.
ConvexShape core_of(const ConvexShape& polygon, bool can_tumble) {
    ConvexShape core = polygon;
    for (int i = 0; i < polygon.count; ++i) {
        const Vec2 before = edge_normal(polygon, (i + polygon.count - 1) % polygon.count);
        const Vec2 after = edge_normal(polygon, i);
        const Vec2 miter = (before + after) * (inset / std::max(1 + dot(before, after), 1e-3f));
        // A sharp corner would go so far in that a body which stands on it would be seen to sink.
        core.points[i] -= can_tumble ? miter.limited(2 * inset) : miter;
    }
    for (int i = 0; i < polygon.count; ++i) {
        if (dot(edge_normal(core, i), edge_normal(polygon, i)) < 0.9f) return polygon;
    }
    return core;
}

}  // namespace

ConvexShape placed_part(ConvexShape part, Vec2 offset, float scale) {
    for (int i = 0; i < part.count; ++i) part.points[i] = (part.points[i] + offset) * scale;
    part.radius *= scale;
    return part;
}

std::vector<ConvexShape> solver_outlines(const ConvexShape& part) {
    const ConvexShape shape = without_close_corners(part);
    const float radius = std::max(shape.radius, least_length / 2);
    if (shape.count == 1) return {circle_at(shape.points[0], std::max(radius, inset))};

    const Vec2 from = farthest_corner(shape, shape.points[0]);
    const Vec2 to = farthest_corner(shape, from);
    if (twice_the_area(shape) > least_length * distance(from, to)) return {shape};
    if (shape.radius < least_length) return {box_along(from, to, radius)};
    return {box_along(from, to, radius), circle_at(from, radius), circle_at(to, radius)};
}

b2Vec2 foremost_point(const b2Fixture& fixture, b2Vec2 direction) {
    b2DistanceProxy proxy;
    proxy.Set(fixture.GetShape(), 0);
    return proxy.GetSupportVertex(b2MulT(fixture.GetBody()->GetTransform().q, direction));
}

void create_fixture(Piece& piece, b2Body& body) {
    b2CircleShape circle;
    b2PolygonShape polygon;
    b2FixtureDef definition;
    definition.userData.piece = &piece;
    if (piece.outline.count == 1) {
        circle.m_p = to_box2d(piece.outline.points[0]);
        circle.m_radius = piece.outline.radius + overhang;
        definition.shape = &circle;
    } else {
        // The fields are filled in here, since Box2D's own `Set` turns a small polygon into a box of two metres.
        const ConvexShape core = core_of(piece.outline, body.GetType() == b2_dynamicBody);
        polygon.m_count = core.count;
        polygon.m_centroid = to_box2d(mean_of_corners(core));
        for (int i = 0; i < core.count; ++i) {
            polygon.m_vertices[i] = to_box2d(core.points[i]);
            polygon.m_normals[i] = to_box2d(edge_normal(core, i));
        }
        definition.shape = &polygon;
    }
    piece.fixture = body.CreateFixture(&definition);
}

}  // namespace parlor::detail
