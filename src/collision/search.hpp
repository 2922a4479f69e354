#pragma once

#include "collision/collider_store.hpp"

namespace parlor::detail {

/// A collider, one convex part of a collider, or one piece of a tile.
struct Obstacle {
    Hull hull{};
    Solidity solidity = Solidity::open;
    std::uint32_t index = 0;
    TileRef tile{};
};

/// A copy of an obstacle that a search has visited. A tile's polygon lasts only for the visit, so it keeps that too.
class KeptObstacle {
public:
    void keep(const Obstacle& obstacle) {
        obstacle_ = obstacle;
        if (obstacle.hull.has_parts()) part_ = *obstacle.hull.parts;
    }
    /// The obstacle, which is good while this object is.
    Obstacle get() const {
        Obstacle result = obstacle_;
        if (part_ && result.hull.has_parts()) result.hull.parts = &*part_;
        return result;
    }

private:
    Obstacle obstacle_;
    std::optional<ConvexPart> part_;
};

/// Room for what touches the body, and for the rounding of bounds to floats.
inline double margin_of(const Hull& body) {
    return 0x1p-10 + std::max(std::abs(body.low.x), std::abs(body.low.y)) * 0x1p-20;
}

/// Is shown an obstacle, and gives the fraction of the way beyond which it wants no more.
using ObstacleVisitor = FunctionRef<double(const Obstacle&)>;

/// Visits all that a body may meet on its way, and some near it, in no useful order. Each convex part of a
/// collider is an obstacle of its own. A tile may come more than once.
void search(const ColliderStore& store, const Hull& body, Vec2d way, const QueryOptions& options,
            ObstacleVisitor visit);
/// Does what `search` does, but from the start of the way, and only as far as the visitor wants. A collider may come
/// twice.
void search_nearest(const ColliderStore& store, const Hull& body, Vec2d way, const QueryOptions& options,
                    ObstacleVisitor visit);
/// Does what `search` does, in one grid of tiles.
void search_tiles(const ColliderStore& store, std::uint32_t grid, const Hull& body, Vec2d way, std::uint32_t flags,
                  ObstacleVisitor visit);
bool is_wanted(const SlotOptions& collider, const QueryOptions& options);

Obstacle obstacle_of(const ColliderStore& store, std::uint32_t index);

/// Whether a one-way obstacle meets the body's bounding box in place of its shape. That holds for a rectangle, and for
/// a circle on a rectangle, a circle or a tile's box or slope, as it has since release 1.0.
inline bool stands_on_its_box(const Hull& body, const Hull& platform) {
    return !body.has_parts() && (body.radius == 0 || !platform.has_parts());
}

/// `sweep`, for which a one-way obstacle is there only for a body that comes down on it. A visitor may call this.
std::optional<Impact> impact_on(const ColliderStore& store, const Obstacle& obstacle, const Hull& body, Vec2d way,
                                double slop);

/// A fixed order, for ties: by index, and then by tile.
bool comes_before(const Obstacle& a, const Obstacle& b);

/// The first of the impacts that it is shown, whatever order they come in.
struct FirstImpact {
    std::optional<Impact> impact{};
    KeptObstacle obstacle;

    /// Gives what an ObstacleVisitor must.
    double consider(const std::optional<Impact>& other, const Obstacle& cause) {
        if (other && (!impact || other->rank < impact->rank ||
                      (other->rank == impact->rank && comes_before(cause, obstacle.get())))) {
            impact = other;
            obstacle.keep(cause);
        }
        return impact ? impact->rank : 1;
    }
};

/// `body` is where it met the obstacle.
Hit hit_on(const ColliderStore& store, const Obstacle& obstacle, const Hull& body, Vec2d normal);

}  // namespace parlor::detail
