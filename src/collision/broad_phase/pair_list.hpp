#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/plain_vector.hpp"

namespace parlor::detail {

/// Two colliders, the one with the lower index first.
struct IndexPair {
    std::uint32_t a = 0;
    std::uint32_t b = 0;

    static IndexPair ordered(std::uint32_t i, std::uint32_t j) { return {std::min(i, j), std::max(i, j)}; }
    /// Pairs are sorted by this.
    std::uint64_t key() const { return std::uint64_t{a} << 32 | b; }
};

using PairList = PlainVector<IndexPair>;

/// Puts lists of pairs in order, with memory that it keeps.
class PairSorter {
public:
    /// Each index is less than `indexes`.
    void sort(PairList& pairs, std::size_t indexes);
    /// Adds `more` to `pairs`. Both are in order already.
    static void merge(PairList& pairs, std::span<const IndexPair> more);

private:
    void sort_by(std::uint32_t IndexPair::* half, PairList& pairs, std::size_t indexes);

    PairList spare_;
    std::vector<std::uint32_t> counts_;
};

}  // namespace parlor::detail
