#include "collision/sized_grids.hpp"

#include <bit>

namespace parlor::detail {
namespace {

/// From the float's exponent. The classes end at 0.19, 0.75, 3, 12, 48 and so on: away from the powers of two, where
/// rounding would split shapes of one size between two.
int class_of(float side, int classes) {
    const int exponent = static_cast<int>(std::bit_cast<std::uint32_t>(side * (4.0f / 3)) >> 23 & 0xff) - 127;
    return std::clamp((exponent + 4) / 2, 0, classes - 1);
}

}  // namespace

void SizedGrids::clear() {
    for (PlainVector<Proxy>& proxies : added_) proxies.clear();
    used_grids_.clear();
}

void SizedGrids::add(const Proxy& proxy, float side) { added_[class_of(side, size_classes)].push_back(proxy); }

void SizedGrids::build() {
    used_grids_.reserve(size_classes);
    for (int i = 0; i < size_classes; ++i) {
        if (added_[i].empty()) continue;
        grids_[i].build(added_[i]);
        used_grids_.push_back(&grids_[i]);
    }
}

void SizedGrids::add_pairs(PairList& pairs) const {
    for (std::size_t i = 0; i < used_grids_.size(); ++i) {
        used_grids_[i]->add_pairs(pairs);
        for (std::size_t j = 0; j < i; ++j) used_grids_[i]->add_pairs_with(*used_grids_[j], pairs);
    }
}

void SizedGrids::add_pairs_with(const SizedGrids& other, PairList& pairs) const {
    for (const Grid* own : used_grids_) {
        for (const Grid* theirs : other.used_grids_) own->add_pairs_with(*theirs, pairs);
    }
}

void SizedGrids::search(const Corridor& corridor, FunctionRef<void(const Proxy&)> visit) const {
    for (const Grid* grid : used_grids_) grid->search(corridor, visit);
}

}  // namespace parlor::detail
