#include "collision/broad_phase/pair_list.hpp"

#include <numeric>

namespace parlor::detail {

/// A counting sort, which keeps the order of equal keys.
void PairSorter::sort_by(std::uint32_t IndexPair::* half, PairList& pairs, std::size_t indexes) {
    counts_.assign(indexes + 1, 0);
    for (const IndexPair& pair : pairs) ++counts_[pair.*half + 1];
    std::partial_sum(counts_.begin(), counts_.end(), counts_.begin());
    spare_.resize(pairs.size());
    for (const IndexPair& pair : pairs) spare_[counts_[pair.*half]++] = pair;
    pairs.swap(spare_);
}

void PairSorter::sort(PairList& pairs, std::size_t indexes) {
    if (pairs.size() * 32 < indexes) {
        std::ranges::sort(pairs, {}, &IndexPair::key);
    } else {
        sort_by(&IndexPair::b, pairs, indexes);
        sort_by(&IndexPair::a, pairs, indexes);
    }
}

void PairSorter::merge(PairList& pairs, std::span<const IndexPair> more) {
    std::size_t own = pairs.size();
    pairs.resize(own + more.size());
    for (std::size_t left = more.size(); left > 0; --left) {
        const IndexPair next = more[left - 1];
        for (; own > 0 && pairs[own - 1].key() > next.key(); --own) pairs[own - 1 + left] = pairs[own - 1];
        pairs[own + left - 1] = next;
    }
}

}  // namespace parlor::detail
