#include "physics/seams.hpp"

#include <algorithm>

namespace parlor::detail {

using namespace box2d;

namespace {

/// Pieces that are no farther apart than this touch.
constexpr float widest_seam = b2_linearSlop;
/// A contact is with a side if its normal is within so many radians of that side's.
constexpr float most_tilt_of_a_polygon = 0.025f;
constexpr float most_tilt_of_a_circle = 1e-4f;

/// Returns a piece's outline in the world.
ConvexShape outline_in_world(const Piece& piece) {
    const b2Transform& transform = piece.fixture->GetBody()->GetTransform();
    ConvexShape outline = piece.outline;
    for (int i = 0; i < outline.count; ++i) outline.points[i] = to_vec2(b2Mul(transform, to_box2d(outline.points[i])));
    return outline;
}

bool reaches(const ConvexShape& polygon, Vec2 point) {
    for (int i = 0; i < polygon.count; ++i) {
        const Vec2 edge = polygon.points[(i + 1) % polygon.count] - polygon.points[i];
        const float outside = cross(point - polygon.points[i], edge);
        if (outside > 0 && outside * outside > widest_seam * widest_seam * edge.length_squared()) return false;
    }
    return true;
}

Vec2 foremost_corner(const ConvexShape& polygon, Vec2 direction) {
    const Vec2 origin = polygon.points[0];
    return *std::max_element(polygon.points.begin(), polygon.points.begin() + polygon.count,
                             [&](Vec2 a, Vec2 b) { return dot(a - origin, direction) < dot(b - origin, direction); });
}

/// Whether the test holds for the outline of any polygon that is near `other`, and forms one surface with the piece.
template <typename Test>
bool any_neighbor(const Piece& piece, b2Body& other, Test test) {
    const b2Body* own_body = piece.fixture->GetBody();
    for (b2ContactEdge* edge = other.GetContactList(); edge != nullptr; edge = edge->next) {
        const bool are_both_solids = edge->other->GetType() != b2_dynamicBody && own_body->GetType() != b2_dynamicBody;
        if (edge->other != own_body && !are_both_solids) continue;
        b2Fixture* first = edge->contact->GetFixtureA();
        const Piece& neighbor = piece_of(first->GetBody() == &other ? edge->contact->GetFixtureB() : first);
        if (&neighbor == &piece || neighbor.outline.count < 3) continue;
        // A one-way platform takes the place of a solid only for a body that stands on it.
        const bool is_holding = edge->contact->IsTouching() && edge->contact->IsEnabled();
        if (neighbor.is_one_way && !piece.is_one_way && !is_holding) continue;
        if (test(outline_in_world(neighbor))) return true;
    }
    return false;
}

/// Whether another piece lies against a side of the outline, near that point. The side's very ends do not count, since
/// a wall that stands on the floor's next tile touches them too.
bool is_covered(const Piece& piece, b2Body& other, const ConvexShape& outline, int side, Vec2 point) {
    const Vec2 start = outline.points[side];
    const Vec2 edge = outline.points[(side + 1) % outline.count] - start;
    const float length = edge.length();
    const Vec2 along = edge / length;
    const float margin = std::min(length / 2, 4 * widest_seam);
    const Vec2 probe = start + along * math::clamp(dot(point - start, along), margin, length - margin) -
                       along.perpendicular() * (2 * widest_seam);
    return any_neighbor(piece, other, [&](const ConvexShape& neighbor) { return reaches(neighbor, probe); });
}

const b2PolygonShape& polygon_of(const Piece& piece) {
    return static_cast<const b2PolygonShape&>(*piece.fixture->GetShape());
}

b2Manifold::Type face_of(b2Contact& contact, const Piece& piece) {
    return contact.GetFixtureA() == piece.fixture ? b2Manifold::e_faceA : b2Manifold::e_faceB;
}

/// Gives a contact the plane of one of the piece's sides. Its points must then be on the other fixture.
void use_side(b2Contact& contact, const Piece& piece, int side) {
    b2Manifold& manifold = *contact.GetManifold();
    manifold.type = face_of(contact, piece);
    manifold.localNormal = polygon_of(piece).m_normals[side];
    manifold.localPoint = polygon_of(piece).m_vertices[side];
}

/// A polygon that lies on a side may have lent the contact its own normal, which leans a little and would drive it
/// along.
void level_with_side(b2Contact& contact, const Piece& piece, const b2Body& other, int side) {
    b2Manifold& manifold = *contact.GetManifold();
    if (manifold.type == face_of(contact, piece)) return;
    for (b2ManifoldPoint& each : std::span(manifold.points, manifold.pointCount)) {
        const b2Vec2 point = other.GetLocalPoint(piece.fixture->GetBody()->GetWorldPoint(each.localPoint));
        each.localPoint = point - b2Dot(point - manifold.localPoint, manifold.localNormal) * manifold.localNormal;
    }
    use_side(contact, piece, side);
}

/// Makes a contact into one with the open side of the piece, so that a ball or a corner that stands right on a seam is
/// still held. Returns false if `other` stands on no such side, or within `overreach` of its ends.
bool move_to_open_side(b2Contact& contact, const Piece& piece, b2Fixture& other, const ConvexShape& outline,
                       float overreach = widest_seam) {
    const b2PolygonShape& core = polygon_of(piece);
    const b2Transform& transform = piece.fixture->GetBody()->GetTransform();
    for (int side = 0; side < outline.count; ++side) {
        const b2Vec2 normal = b2Mul(transform.q, core.m_normals[side]);
        const b2Vec2 local_point = foremost_point(other, -normal);
        const b2Vec2 point = other.GetBody()->GetWorldPoint(local_point);
        const float depth =
            core.m_radius + other.GetShape()->m_radius - b2Dot(point - b2Mul(transform, core.m_vertices[side]), normal);
        const Vec2 edge = outline.points[(side + 1) % outline.count] - outline.points[side];
        const float along = dot(to_vec2(point) - outline.points[side], edge.normalized());
        const bool is_over_side = along >= -overreach && along <= edge.length() + overreach;
        if (depth < 0 || depth > deepest_seam || !is_over_side ||
            is_covered(piece, *other.GetBody(), outline, side, to_vec2(point)))
            continue;

        b2Manifold& manifold = *contact.GetManifold();
        use_side(contact, piece, side);
        manifold.pointCount = 1;
        manifold.points[0].localPoint = local_point;
        return true;
    }
    return false;
}

}  // namespace

bool smooth_over_seams(b2Contact& contact, const Piece& piece, Vec2 normal, std::span<const b2Vec2> points) {
    if (piece.outline.count < 3) return true;
    b2Fixture& other = *(contact.GetFixtureA() == piece.fixture ? contact.GetFixtureB() : contact.GetFixtureA());
    b2Body& other_body = *other.GetBody();
    const b2Body& own_body = *piece.fixture->GetBody();
    const ConvexShape outline = outline_in_world(piece);
    const b2Vec2 local_normal = own_body.GetLocalVector(to_box2d(normal));
    const bool is_circle = other.GetType() == b2Shape::e_circle;
    const float most_tilt = is_circle ? most_tilt_of_a_circle : most_tilt_of_a_polygon;
    for (int side = 0; side < outline.count; ++side) {
        const b2Vec2 out = polygon_of(piece).m_normals[side];
        if (b2Dot(out, local_normal) < 0 || math::abs(b2Cross(out, local_normal)) > most_tilt) continue;
        const auto is_hidden = [&](b2Vec2 point) {
            return is_covered(piece, other_body, outline, side, to_vec2(point));
        };
        if (std::ranges::all_of(points, is_hidden)) return move_to_open_side(contact, piece, other, outline);
        if (own_body.GetType() != b2_dynamicBody) level_with_side(contact, piece, other_body, side);
        return true;
    }
    const Vec2 corner = foremost_corner(outline, normal);
    if (is_circle) {
        // The fixture's corner is not the true one, which neighbours share. The ball may even be over a side.
        if (move_to_open_side(contact, piece, other, outline, 0)) return true;
        const Vec2 center = to_vec2(other_body.GetWorldPoint(foremost_point(other, to_box2d(normal))));
        if (dot(center - corner, normal) > 0) normal = (center - corner).normalized();
        contact.GetManifold()->localNormal = own_body.GetLocalVector(to_box2d(normal));
    }
    // A corner is hidden if the surface goes on from it, and comes farther toward the other body.
    const bool is_hidden = any_neighbor(piece, other_body, [&](const ConvexShape& neighbor) {
        return reaches(neighbor, corner) && dot(foremost_corner(neighbor, normal) - corner, normal) > widest_seam / 20;
    });
    return !is_hidden || move_to_open_side(contact, piece, other, outline);
}

}  // namespace parlor::detail
