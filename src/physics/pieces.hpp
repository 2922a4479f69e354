// How shapes become Box2D's fixtures. All lengths here are in metres, in the frame of a Box2D body.
#pragma once

#include <vector>

#include "physics/box2d/library.hpp"
#include "physics/solver_body.hpp"

namespace parlor::detail {

/// One circle or convex polygon of a collider, and the fixture that stands for it.
struct Piece {
    ConvexShape outline{};
    const ColliderFixtures* owner = nullptr;
    TileRef tile{};
    bool is_one_way = false;
    box2d::b2Fixture* fixture = nullptr;
};

inline const Piece& piece_of(box2d::b2Fixture* fixture) { return *fixture->GetUserData().piece; }

/// Returns the unit vector out of a polygon's edge that starts at that corner.
inline Vec2 edge_normal(const ConvexShape& polygon, int corner) {
    return (polygon.points[corner] - polygon.points[(corner + 1) % polygon.count]).normalized().perpendicular();
}

/// Returns a part of a shape, moved by `offset` and then scaled.
ConvexShape placed_part(ConvexShape part, Vec2 offset, float scale);

/// Returns the circles and polygons that Box2D can take in place of a convex part. A capsule becomes a box and two
/// circles, and a part with no area becomes a very thin box or a very small circle.
std::vector<ConvexShape> solver_outlines(const ConvexShape& part);

/// Returns the corner of a fixture that lies farthest in a direction of the world, or its centre if it is a circle.
/// The point is in the frame of the fixture's body.
box2d::b2Vec2 foremost_point(const box2d::b2Fixture& fixture, box2d::b2Vec2 direction);

/// Gives the piece a fixture on that body. The piece must stay at its address until the fixture is destroyed.
void create_fixture(Piece& piece, box2d::b2Body& body);

}  // namespace parlor::detail
