#pragma once

#include <span>

#include "physics/pieces.hpp"

namespace parlor::detail {

/// A body that is deeper than this many metres in a piece is stuck, and every contact must help to push it out.
inline constexpr float deepest_seam = 0.1f;

/// Where two pieces of one surface meet, as tiles do, Box2D would let a sliding body catch on the second. So a contact
/// with a side or a corner of `piece` that its neighbours hide is moved to the piece's open side; or if it touches
/// none, this returns false. `normal` points out of the piece, and `points` are where the two touch, in the world.
bool smooth_over_seams(box2d::b2Contact& contact, const Piece& piece, Vec2 normal,
                       std::span<const box2d::b2Vec2> points);

}  // namespace parlor::detail
