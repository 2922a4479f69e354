#include "collision/mover/surroundings.hpp"

#include <algorithm>
#include <memory>

namespace parlor::detail {

void Surroundings::gather(const Hull& box, double slop) {
    least_overlap_ = slop / 4;
    low_ = box.low;
    high_ = box.high;
    margin_ = std::max(margin_of(box), margin_of({box.high, box.high}));
    count_ = 0;
    is_listed_ = true;
    std::size_t polygons = 0;
    QueryOptions with_flags = options_;
    with_flags.tile_flags = ~0U;
    search(store_, box, {}, with_flags, [&](const Obstacle& obstacle) {
        const bool has_polygon = obstacle.hull.has_parts() && std::ranges::count(store_.tile_grids, obstacle.index) > 0;
        is_listed_ = is_listed_ && count_ < obstacles_.size() && (!has_polygon || polygons < polygons_.size());
        if (!is_listed_) return 1.0;
        Obstacle& kept = *std::construct_at(&obstacles_[count_++].value, obstacle);
        if (has_polygon) kept.hull.parts = std::construct_at(&polygons_[polygons++].value, *obstacle.hull.parts);
        has_flags_ = has_flags_ || obstacle.tile.flags != 0;
        return 1.0;
    });
}

}  // namespace parlor::detail
