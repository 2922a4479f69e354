#include "collision/broad_phase/broad_phase.hpp"

#include <limits>
#include <utility>

namespace parlor::detail {
namespace {

// What work on one box costs, in a search's looks at a loose one.
constexpr std::size_t rebuild_cost = 8;
constexpr std::size_t loose_pairing_cost = 16;

/// A box gets room for so many more of its last moves, but for no further than so many times its own length.
constexpr float most_moves = 8;
constexpr float most_lengths = 1.5f;
/// With room for fewer, it would soon be loose anyway, and gets none.
constexpr float fewest_moves = 3;

float longer_part(Vec2 v) { return std::max(std::abs(v.x), std::abs(v.y)); }

Bounds room_for(const Bounds& bounds, Vec2 step, Vec2 earlier_step) {
    const float speed = longer_part(step);
    const float reach = bounds.longer_side() * most_lengths;
    if (speed * fewest_moves >= reach) return bounds;
    if (longer_part(step - earlier_step) > speed / 2) {
        // It may go any way next, so it needs room on all sides.
        const Vec2 margin{speed * fewest_moves, speed * fewest_moves};
        return 2 * margin.x <= reach ? Bounds{bounds.low - margin, bounds.high + margin} : bounds;
    }
    const Vec2 way = step * (speed * most_moves <= reach ? most_moves : reach / speed);
    // For a path that curves.
    const float margin = speed / 2;
    return {{bounds.low.x + std::min(way.x, 0.0f) - margin, bounds.low.y + std::min(way.y, 0.0f) - margin},
            {bounds.high.x + std::max(way.x, 0.0f) + margin, bounds.high.y + std::max(way.y, 0.0f) + margin}};
}

}  // namespace

void BroadPhase::set(std::uint32_t index, const Bounds& shape, Vec2 from, Vec2 to, Groups groups) {
    if (index == tracks_.size()) {
        tracks_.emplace_back();
        groups_.emplace_back();
        is_loose_.push_back(0);
    }
    tracks_[index] = {.shape = shape, .bounds = shape.moved(from).joined(shape.moved(to))};
    groups_[index] = groups;
    loosen(index);
}

void BroadPhase::reshape(std::uint32_t index, const Bounds& shape, Vec2 from, Vec2 to) {
    Track& track = tracks_[index];
    track.shape = shape;
    track.bounds = shape.moved(from).joined(shape.moved(to));
    if (!track.room.holds(track.bounds)) loosen(index);
}

void BroadPhase::sweep(std::uint32_t index, Vec2 from, Vec2 to) {
    const Bounds& shape = tracks_[index].shape;
    follow(index, shape.moved(from).joined(shape.moved(to)));
}

inline void BroadPhase::add_to(SizedGrids& grids, std::uint32_t index, const Bounds& bounds) const {
    const Groups groups = groups_[index];
    if (groups.takes_part())
        grids.add({bounds, groups.member_of, groups.collides_with, index}, tracks_[index].bounds.longer_side());
}

void BroadPhase::loosen(std::uint32_t index) {
    constexpr float endless = std::numeric_limits<float>::infinity();
    tracks_[index].room = {{-endless, -endless}, {endless, endless}};
    loose_groups_ |= groups_[index].member_of;
    if (is_loose_[index] != 0) return;
    is_loose_[index] = 1;
    loose_.push_back(index);
}

void BroadPhase::rebuild() {
    settled_grids_.clear();
    for (std::uint32_t index = 0; index < tracks_.size(); ++index) {
        Track& track = tracks_[index];
        const Bounds room = room_for(track.bounds, track.step, track.earlier_step);
        track.room = room;
        add_to(settled_grids_, index, room);
    }
    settled_grids_.build();

    std::ranges::fill(is_loose_, 0);
    loose_.clear();
    loose_groups_ = 0;
    loose_cost_ = 0;
    has_pairs_ = false;
}

void BroadPhase::keep_settled(PairList& pairs) const {
    IndexPair* kept = pairs.begin();
    for (const IndexPair pair : pairs) {
        *kept = pair;
        kept += 1 - (is_loose_[pair.a] | is_loose_[pair.b]);
    }
    pairs.end_at(kept);
}

std::span<const IndexPair> BroadPhase::pairs() {
    loose_cost_ += loose_pairing_cost * loose_.size();
    if (loose_cost_ > rebuild_cost * tracks_.size()) rebuild();
    if (!std::exchange(has_pairs_, true)) {
        pairs_.clear();
        settled_grids_.add_pairs(pairs_);
        sorter_.sort(pairs_, tracks_.size());
    }
    if (loose_.empty()) return pairs_;

    loose_grids_.clear();
    for (const std::uint32_t index : loose_) add_to(loose_grids_, index, tracks_[index].bounds);
    loose_grids_.build();
    loose_pairs_.clear();
    loose_grids_.add_pairs_with(settled_grids_, loose_pairs_);
    // The settled grids still hold the rooms that the loose boxes have left.
    const auto stale =
        std::ranges::remove_if(loose_pairs_, [&](IndexPair p) { return is_loose_[p.a] == is_loose_[p.b]; });
    loose_pairs_.end_at(stale.begin());
    loose_grids_.add_pairs(loose_pairs_);
    sorter_.sort(loose_pairs_, tracks_.size());

    keep_settled(pairs_);
    PairSorter::merge(pairs_, loose_pairs_);
    return pairs_;
}

void BroadPhase::search(const SweptBox& sweep, std::uint32_t mask, FunctionRef<void(std::uint32_t)> visit) {
    if ((loose_groups_ & mask) != 0 && (!is_in_snapshots_ || current_simulation() != nullptr)) {
        loose_cost_ += loose_.size();
        if (loose_cost_ > rebuild_cost * tracks_.size()) rebuild();
    }
    search_in_place(sweep, mask, visit);
}

void BroadPhase::search_in_place(const SweptBox& sweep, std::uint32_t mask,
                                 FunctionRef<void(std::uint32_t)> visit) const {
    const auto consider = [&](std::uint32_t index) {
        if ((groups_[index].member_of & mask) != 0 && !sweep.crossing(tracks_[index].bounds).empty()) visit(index);
    };
    settled_grids_.search(sweep, mask, [&](const Proxy& proxy) {
        if (is_loose_[proxy.index] == 0) consider(proxy.index);
    });
    if ((loose_groups_ & mask) == 0) return;
    const Bounds area = sweep.bounds();
    for (const std::uint32_t index : loose_) {
        if (tracks_[index].bounds.meets(area)) consider(index);
    }
}

}  // namespace parlor::detail
