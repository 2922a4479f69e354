#include "collision/broad_phase/sized_grids.hpp"

namespace parlor::detail {

void SizedGrids::clear() {
    for (PlainVector<Proxy>& proxies : added_) proxies.clear();
    used_grids_.clear();
}

void SizedGrids::build() {
    used_grids_.reserve(size_classes);
    for (int i = 0; i < size_classes; ++i) {
        if (added_[i].empty()) continue;
        grids_[i].build(added_[i]);
        used_grids_.push_back(&grids_[i]);
    }
    constexpr std::size_t few = 16;
    const auto fullest = std::ranges::max_element(used_grids_, {}, &Grid::size);
    usual_size_ = fullest != used_grids_.end() && (*fullest)->size() > few ? (*fullest)->cell_size() : HUGE_VAL;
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

void SizedGrids::search(const SweptBox& swept, std::uint32_t mask, FunctionRef<void(const Proxy&)> visit) const {
    for (const Grid* grid : used_grids_) {
        if ((grid->groups() & mask) != 0) grid->search(swept, visit);
    }
}

}  // namespace parlor::detail
