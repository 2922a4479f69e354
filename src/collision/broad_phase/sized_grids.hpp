#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "collision/grid.hpp"

namespace parlor::detail {

/// Proxies of any sizes, in a grid for each class of size. To change them, `clear`, `add` each, and then `build`.
class SizedGrids {
public:
    void clear();
    /// It is classed by `side`, which need not be that of its bounds.
    void add(const Proxy& proxy, float side) { added_[class_of(side)].push_back(proxy); }
    void build();

    /// Adds each pair of its own proxies that may meet, once.
    void add_pairs(PairList& pairs) const;
    /// The same, for one of its own and one of another's.
    void add_pairs_with(const SizedGrids& other, PairList& pairs) const;
    /// Visits, once, each member of `mask` that the swept box meets, and some other proxies near it.
    void search(const SweptBox& swept, std::uint32_t mask, FunctionRef<void(const Proxy&)> visit) const;
    /// Returns the size of the cells of the grid with the most proxies. It is infinite if there are only a few.
    double usual_size() const { return usual_size_; }

private:
    /// Each class holds sizes up to four times those of the one before.
    static constexpr int size_classes = 16;

    /// From the float's exponent. The classes end at 0.19, 0.75, 3, 12, 48 and so on: away from the powers of two,
    /// where rounding would split shapes of one size between two.
    static int class_of(float side) {
        const int exponent = static_cast<int>(std::bit_cast<std::uint32_t>(side * (4.0f / 3)) >> 23 & 0xff) - 127;
        return std::clamp((exponent + 4) / 2, 0, size_classes - 1);
    }

    std::array<PlainVector<Proxy>, size_classes> added_;
    std::array<Grid, size_classes> grids_;
    std::vector<const Grid*> used_grids_;
    double usual_size_ = HUGE_VAL;
};

}  // namespace parlor::detail
