#pragma once

#include <array>
#include <vector>

#include "collision/grid.hpp"

namespace parlor::detail {

/// Proxies of any sizes, in a grid for each class of size. To change them, `clear`, `add` each, and then `build`.
class SizedGrids {
public:
    void clear();
    /// It is classed by `side`, which need not be that of its bounds.
    void add(const Proxy& proxy, float side);
    void build();

    /// Adds each pair of its own proxies that may meet, once.
    void add_pairs(PairList& pairs) const;
    /// The same, for one of its own and one of another's.
    void add_pairs_with(const SizedGrids& other, PairList& pairs) const;
    /// Visits, once, each proxy that the corridor meets, and some near it.
    void search(const Corridor& corridor, FunctionRef<void(const Proxy&)> visit) const;

private:
    /// Each class holds sizes up to four times those of the one before.
    static constexpr int size_classes = 16;

    std::array<PlainVector<Proxy>, size_classes> added_;
    std::array<Grid, size_classes> grids_;
    std::vector<const Grid*> used_grids_;
};

}  // namespace parlor::detail
