// The shapes of the pieces.
#pragma once

#include <array>
#include <parlor/collision.hpp>
#include <vector>

namespace topple {

struct PieceKind {
    /// A piece's shape after each number of quarter turns. Each is relative to its centre of mass.
    std::array<parlor::CollisionShape, 4> shapes;
    std::vector<parlor::Vec2> outline;  ///< The points of the first of those.
    parlor::Vec2 face;                  ///< Where its eyes are.
    int first_drop = 0;                 ///< How many pieces a tower has had before it can get this one.
};

std::vector<PieceKind> make_piece_kinds();

}  // namespace topple
