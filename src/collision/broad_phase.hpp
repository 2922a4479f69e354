#pragma once

#include <array>
#include <vector>

#include "collision/grid.hpp"

namespace parlor::detail {

/// Finds which boxes meet. It keeps a grid for each class of size, and rebuilds them all rather than mending them.
///
/// Between rebuilds the proxies that have changed are "loose", and each search looks at all of those. Once that has
/// cost as much as a rebuild, there is one: so taking turns at moving and searching costs about sqrt(n) a turn.
class BroadPhase {
public:
    /// Indexes start at 0, and grow by one at a time.
    void set(std::uint32_t index, const Bounds& bounds, std::uint32_t member_of, std::uint32_t collides_with);
    void move(std::uint32_t index, const Bounds& bounds) {
        proxies_[index].bounds = bounds;
        if (is_loose_[index] != 0) return;
        is_loose_[index] = 1;
        loose_.push_back(index);
    }

    /// Adds each pair that may meet, once, in no useful order.
    void add_pairs(std::vector<IndexPair>& pairs);
    /// Visits, once, each member of `mask` that the corridor meets. The visitor must not use this object.
    void search(const Corridor& corridor, std::uint32_t mask, FunctionRef<void(std::uint32_t)> visit);

private:
    /// Each class holds sizes up to four times those of the one before.
    static constexpr int size_classes = 16;

    void rebuild();

    std::vector<Proxy> proxies_;
    std::vector<std::uint8_t> is_loose_;
    std::vector<std::uint32_t> loose_;
    std::size_t loose_looks_ = 0;
    std::array<Grid, size_classes> grids_;
    std::vector<const Grid*> used_grids_;
};

}  // namespace parlor::detail
