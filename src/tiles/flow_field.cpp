#include <algorithm>
#include <bit>
#include <span>

#include "tiles/path_steps.hpp"

namespace parlor {

using detail::PathSteps;

namespace {

/// Cells wait in a ring of buckets, each as wide as the cheapest step. So none can lower the cost of another in its own
/// bucket, and they need no sorting. The ring is just longer than the dearest step, so that few lists have to grow.
std::size_t ring_size(const PathSteps& steps) {
    static_assert(PathGrid::blocked == 0);
    std::uint8_t dearest = 0;
    for (const std::uint8_t cost : std::span(steps.costs, steps.size)) dearest = std::max(dearest, cost);
    return std::bit_ceil(std::size_t{dearest} * PathSteps::diagonal / PathSteps::straight + 2);
}

constexpr int no_step = -1;

}  // namespace

void FlowField::aim(const PathGrid& grid, Vec2i goal, const PathOptions& options) {
    grid_ = grid;
    options_ = options;
    goal_ = goal;
    const PathSteps steps(grid_, options);
    costs_.assign(steps.size, PathSteps::unreached);
    buckets_.resize(std::max(buckets_.size(), ring_size(steps)));
    const std::size_t ring_mask = buckets_.size() - 1;
    if (grid_.cost(goal) == PathGrid::blocked) return;

    std::int64_t* const costs = costs_.data();
    const auto bucket_of = [](std::int64_t cost) { return static_cast<std::uint64_t>(cost) / PathSteps::straight; };
    costs[steps.place_of(goal)] = 0;
    buckets_[0].push_back(steps.place_of(goal));
    for (std::uint64_t turn = 0, waiting = 1; waiting > 0; ++turn) {
        std::vector<int>& bucket = buckets_[turn & ring_mask];
        for (const int place : bucket) {
            const std::int64_t cost = costs[place];
            if (bucket_of(cost) != turn) continue;
            steps.each_from(place, [&, price = steps.costs[place]](std::size_t /*way*/, int before, int length) {
                const std::int64_t total = cost + length * price;
                if (total >= costs[before]) return;
                const bool is_waiting_there = bucket_of(costs[before]) == bucket_of(total);
                costs[before] = total;
                if (is_waiting_there) return;
                buckets_[bucket_of(total) & ring_mask].push_back(before);
                ++waiting;
            });
        }
        waiting -= bucket.size();
        bucket.clear();
    }
}

FlowField::Way FlowField::best_way(Vec2i cell) const {
    Way best{PathSteps::unreached, no_step};
    if (!grid_.cells().contains(cell)) return best;
    const PathSteps steps(grid_, options_);
    if (costs_[steps.place_of(cell)] == 0) return {0, no_step};
    steps.each_from(steps.place_of(cell), [&](std::size_t way, int place, int length) {
        if (costs_[place] == PathSteps::unreached) return;
        const std::int64_t total = costs_[place] + length * steps.costs[place];
        if (total < best.cost) best = {total, static_cast<int>(way)};
    });
    return best;
}

std::optional<float> FlowField::cost_from(Vec2i cell) const {
    const std::int64_t cost = best_way(cell).cost;
    return cost == PathSteps::unreached ? std::nullopt : std::optional(PathSteps::in_cells(cost));
}

std::optional<Vec2i> FlowField::next(Vec2i cell) const {
    const int step = best_way(cell).step;
    return step == no_step ? std::nullopt : std::optional(cell + PathSteps::ways[step]);
}

Vec2 FlowField::direction(Vec2 point) const {
    const std::optional<Vec2i> cell = next(grid_.cell_at(point));
    return cell ? (grid_.center_of(*cell) - point).normalized() : Vec2{};
}

}  // namespace parlor
