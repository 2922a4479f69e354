#pragma once

#include <array>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "physics/pieces.hpp"

namespace parlor::detail {

/// The fixtures of a tile map. Only the tiles near dynamic bodies have any, so a map's size costs nothing. Those tiles
/// are read again in each step, which notices a change however it was made.
class TileFixtures {
public:
    TileFixtures(SolverBody& body, const ColliderFixtures& owner);
    TileFixtures(const TileFixtures&) = delete;
    TileFixtures& operator=(const TileFixtures&) = delete;
    /// Leaves its fixtures to be destroyed with their body.
    ~TileFixtures();

    /// Notes where the map is. Call it before the step's calls of `want`.
    void begin_step();
    /// Asks for the tiles that lie within `reach` of a point of the world, in the next `update`.
    void want(Vec2 point, float reach);
    /// Makes the fixtures of the tiles that were asked for, and destroys those that have not been for a while.
    void update();
    /// Destroys every fixture.
    void clear();

private:
    /// A square of a few cells, and the solid pieces that touch it.
    struct Chunk {
        std::vector<TilePiece> pieces;
        int idle_steps = 0;
    };
    /// A tile's piece, which several chunks may touch.
    struct SharedPiece {
        TilePiece source;
        std::vector<Piece> pieces;
        int chunks = 0;
    };
    using Place = std::pair<int, int>;       ///< A chunk's row and column.
    using Cell = std::tuple<int, int, int>;  ///< A tile's layer, row and column.

    void read(Place place, Chunk& chunk);
    std::multimap<Cell, SharedPiece>::iterator find(const TilePiece& piece);
    void acquire(const TilePiece& piece);
    void release(const TilePiece& piece);

    SolverBody& body_;
    const ColliderFixtures& owner_;
    const float chunk_size_;
    Vec2i first_chunk_{};
    Vec2i last_chunk_{};
    Vec2 origin_{};  ///< Where the map is in the world.
    float margin_ = 0;
    /// Bodies in a heap want the same few chunks, and this spares looking each up again.
    std::array<std::optional<Place>, 128> just_wanted_{};
    std::map<Place, Chunk> chunks_;
    std::multimap<Cell, SharedPiece> pieces_;
    std::vector<TilePiece> scratch_;
};

}  // namespace parlor::detail
