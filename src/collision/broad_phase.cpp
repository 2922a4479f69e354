#include "collision/broad_phase.hpp"

#include <bit>

namespace parlor::detail {
namespace {

/// Rebuilding costs about as much, for each proxy, as this many looks at a loose one.
constexpr std::size_t looks_per_rebuild = 8;

bool takes_part(const Proxy& proxy) { return (proxy.member_of | proxy.collides_with) != 0; }

/// From the float's exponent. The classes end at 0.19, 0.75, 3, 12, 48 and so on: away from the powers of two, where
/// rounding would split shapes of one size between two.
int class_of(float side, int classes) {
    const int exponent = static_cast<int>(std::bit_cast<std::uint32_t>(side * (4.0f / 3)) >> 23 & 0xff) - 127;
    return std::clamp((exponent + 4) / 2, 0, classes - 1);
}

}  // namespace

void BroadPhase::set(std::uint32_t index, const Bounds& bounds, std::uint32_t member_of, std::uint32_t collides_with) {
    if (index == proxies_.size()) {
        proxies_.emplace_back();
        is_loose_.push_back(0);
    }
    proxies_[index] = {bounds, member_of, collides_with, index};
    move(index, bounds);
}

void BroadPhase::rebuild() {
    constexpr float huge = 3e38f;
    std::array<Grid::Census, size_classes> censuses;
    censuses.fill({.bounds = {{huge, huge}, {-huge, -huge}}});
    // Until the grids are built, this table holds each proxy's class.
    std::vector<std::uint8_t>& classes = is_loose_;
    for (const Proxy& proxy : proxies_) {
        if (!takes_part(proxy)) continue;
        const float side = proxy.bounds.longer_side();
        const int size_class = class_of(side, size_classes);
        Grid::Census& census = censuses[size_class];
        census = {census.count + 1, std::max(census.longest_side, side), census.bounds.joined(proxy.bounds)};
        classes[proxy.index] = static_cast<std::uint8_t>(size_class);
    }

    used_grids_.clear();
    for (int i = 0; i < size_classes; ++i) {
        if (censuses[i].count == 0) continue;
        grids_[i].reset(censuses[i]);
        used_grids_.push_back(&grids_[i]);
    }
    for (Proxy& proxy : proxies_) {
        if (takes_part(proxy)) grids_[classes[proxy.index]].count(proxy);
    }
    for (int i = 0; i < size_classes; ++i) {
        if (censuses[i].count > 0) grids_[i].arrange();
    }
    for (const Proxy& proxy : proxies_) {
        if (takes_part(proxy)) grids_[classes[proxy.index]].place(proxy);
    }

    std::ranges::fill(is_loose_, 0);
    loose_.clear();
    loose_looks_ = 0;
}

void BroadPhase::add_pairs(std::vector<IndexPair>& pairs) {
    if (!loose_.empty()) rebuild();
    for (std::size_t i = 0; i < used_grids_.size(); ++i) {
        used_grids_[i]->add_pairs(pairs);
        for (std::size_t j = 0; j < i; ++j) used_grids_[i]->add_pairs_with(*used_grids_[j], pairs);
    }
}

void BroadPhase::search(const Corridor& corridor, std::uint32_t mask, FunctionRef<void(std::uint32_t)> visit) {
    loose_looks_ += loose_.size();
    if (loose_looks_ > looks_per_rebuild * proxies_.size()) rebuild();

    const auto consider = [&](const Proxy& proxy) {
        if ((proxy.member_of & mask) != 0 && !corridor.crossing(proxy.bounds).empty()) visit(proxy.index);
    };
    for (const Grid* grid : used_grids_) {
        grid->search(corridor, [&](const Proxy& proxy) {
            if (is_loose_[proxy.index] == 0) consider(proxy);
        });
    }
    const Bounds area = corridor.bounds();
    for (const std::uint32_t index : loose_) {
        if (proxies_[index].bounds.meets(area)) consider(proxies_[index]);
    }
}

}  // namespace parlor::detail
