#pragma once

#include <array>

#include "collision/search.hpp"

namespace parlor::detail {

/// The obstacles round a character. One move makes about ten searches of much the same area, so that is searched once.
class Surroundings {
public:
    /// `options` choose the solids.
    Surroundings(const ColliderStore& store, const QueryOptions& options) : store_(store), options_(options) {}

    /// Lists what is in a box, unless that is too much. Searches that stay inside the box then use the list.
    /// They then leave out what the body cannot overlap by a quarter of `slop`, such as the floor that it walks on.
    void gather(const Hull& box, double slop);

    /// Visits what `search` does.
    template <typename Visit>
    void each_solid(const Hull& body, Vec2d way, const Visit& visit) const {
        if (!covers(body, way)) return search(store_, body, way, options_, visit);
        each_listed(body, way, [&](const Obstacle& obstacle) {
            if (obstacle.solidity != Solidity::open) visit(obstacle);
        });
    }

    /// Visits at least the pieces of tiles that have flags, and that the body may meet on its way.
    template <typename Visit>
    void each_flagged(const Hull& body, Vec2d way, const Visit& visit) const {
        if (covers(body, way)) {
            if (has_flags_) each_listed(body, way, visit);
            return;
        }
        for (const std::uint32_t grid : store_.tile_grids) {
            if (is_wanted(store_.slots[grid].options, options_)) search_tiles(store_, grid, body, way, ~0U, visit);
        }
    }

private:
    /// Room for a value, which costs nothing until it is filled.
    template <typename T>
    union Room {
        Room() {}  // NOLINT(modernize-use-equals-default): that would be deleted.
        T value;
    };

    bool covers(const Hull& body, Vec2d way) const {
        const Hull box = body.boxed(margin_);
        return is_listed_ && box.low.x + std::min(way.x, 0.0) >= low_.x &&
               box.high.x + std::max(way.x, 0.0) <= high_.x && box.low.y + std::min(way.y, 0.0) >= low_.y &&
               box.high.y + std::max(way.y, 0.0) <= high_.y;
    }

    template <typename Visit>
    void each_listed(const Hull& body, Vec2d way, const Visit& visit) const {
        for (const Room<Obstacle>& each : std::span(obstacles_).first(count_)) {
            // A polygon's depth is never measured across its cuts, so it may be more than the overlap of the boxes.
            const bool has_parts = body.has_parts() || each.value.hull.has_parts();
            if (body.is_near(each.value.hull, way, has_parts ? margin_ : -least_overlap_)) visit(each.value);
        }
    }

    const ColliderStore& store_;
    const QueryOptions& options_;
    bool is_listed_ = false;
    bool has_flags_ = false;
    Vec2d low_{};
    Vec2d high_{};
    double margin_ = 0;
    double least_overlap_ = 0;
    std::size_t count_ = 0;
    std::array<Room<Obstacle>, 32> obstacles_;
    std::array<Room<ConvexPart>, 12> polygons_;  ///< Of tiles, whose own last only for their visit.
};

}  // namespace parlor::detail
