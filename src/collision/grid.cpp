#include "collision/grid.hpp"

#include <array>
#include <bit>
#include <numeric>

namespace parlor::detail {
namespace {

/// Collects pairs of proxies from neighbouring cells, and tests them in batches. Most proxies have between none and a
/// few neighbours, and a loop over so few is mispredicted: so a fixed number are written, and the right number kept.
class PairBatch {
public:
    PairBatch(std::span<const Proxy> proxies, PairList& pairs) : proxies_(proxies), pairs_(pairs) {}

    void add(std::uint32_t proxy, std::uint32_t begin, std::uint32_t end) {
        do {
            for (std::uint32_t i = 0; i < burst; ++i) {
                firsts_[size_ + i] = proxy;
                seconds_[size_ + i] = begin + i;
            }
            size_ += std::min(end - begin, burst);
            begin += burst;
            if (size_ > capacity - burst) flush();
        } while (begin < end);
    }

    void flush() {
        std::array<std::uint8_t, capacity> meets;
        for (std::size_t i = 0; i < size_; ++i) {
            const Proxy& first = proxies_[firsts_[i]];
            const Proxy& second = proxies_[seconds_[i]];
            firsts_[i] = first.index;
            seconds_[i] = second.index;
            meets[i] = static_cast<std::uint8_t>(first.may_meet(second));
        }
        IndexPair* kept = pairs_.make_room(size_);
        for (std::size_t i = 0; i < size_; ++i) {
            *kept = IndexPair::ordered(firsts_[i], seconds_[i]);
            kept += meets[i];
        }
        pairs_.end_at(kept);
        size_ = 0;
    }

private:
    static constexpr std::uint32_t burst = 4;
    static constexpr std::size_t capacity = 256;

    std::span<const Proxy> proxies_;
    PairList& pairs_;
    std::array<std::uint32_t, capacity> firsts_{};
    std::array<std::uint32_t, capacity> seconds_{};
    std::size_t size_ = 0;
};

}  // namespace

void Grid::build(std::span<Proxy> proxies) {
    Bounds all = proxies.front().bounds;
    float longest_side = 0;
    std::uint32_t groups = 0;
    for (const Proxy& proxy : proxies) {
        all = all.joined(proxy.bounds);
        groups |= proxy.member_of;
        longest_side = std::max(longest_side, proxy.bounds.longer_side());
    }
    bounds_ = all;
    groups_ = groups;
    // A little over, so that rounding never puts neighbours two cells apart.
    cell_size_ = std::max(longest_side * 1.001, 0x1p-6);
    cells_per_unit_ = 1 / cell_size_;
    buckets_ = std::bit_ceil(std::max(static_cast<std::uint32_t>(proxies.size()) * 2, 64U));
    // Odd, so that a column of cells spreads over all buckets; the low bits do nearly as well for diagonals.
    stride_ = (static_cast<std::uint32_t>(std::sqrt(buckets_)) & ~7U) + 3;

    starts_.assign(buckets_ + 1, 0);
    for (Proxy& proxy : proxies) {
        proxy.bucket = bucket_of(cell_of(proxy.bounds.low.x), cell_of(proxy.bounds.low.y));
        ++starts_[proxy.bucket];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    proxies_.resize(proxies.size());
    for (const Proxy& proxy : proxies) proxies_[--starts_[proxy.bucket]] = proxy;
}

/// Visits the proxies of `count` buckets: as one run, or as two where they wrap round.
template <typename Visit>
void Grid::each_run(std::uint32_t bucket, std::uint32_t count, const Visit& visit) const {
    const std::uint32_t end = bucket + std::min(count, buckets_);
    visit(Run{starts_[bucket], starts_[std::min(end, buckets_)]});
    if (end > buckets_) visit(Run{0, starts_[end - buckets_]});
}

void Grid::add_pairs(PairList& pairs) const {
    PairBatch batch(proxies_, pairs);
    // Each looks ahead only: at the rest of its cell, at the next, and at the three in the next row.
    for (std::uint32_t i = 0; i < proxies_.size(); ++i) {
        const std::uint32_t bucket = proxies_[i].bucket;
        const std::uint32_t below = bucket + stride_ - 1;
        if (below + 3 <= buckets_) {
            batch.add(i, i + 1, starts_[bucket + 2]);
            batch.add(i, starts_[below], starts_[below + 3]);
        } else {
            const auto add = [&](Run run) { batch.add(i, run.begin, run.end); };
            add({i + 1, starts_[bucket + 1]});
            each_run((bucket + 1) & (buckets_ - 1), 1, add);
            each_run(below & (buckets_ - 1), 3, add);
        }
    }
    batch.flush();
}

/// Visits the proxies that meet `area`. `columns_of(top, bottom)` may narrow it, for the part between those heights.
template <typename Columns, typename Visit>
void Grid::scan(const Bounds& area, const Columns& columns_of, const Visit& visit) const {
    if (!area.meets(bounds_)) return;
    const std::uint32_t first_row = cell_of(std::max<double>(area.low.y - cell_size_, bounds_.low.y));
    const std::uint32_t last_row = cell_of(std::min(area.high.y, bounds_.high.y));
    const auto scan_all = [&](std::uint32_t from_row) {
        for (const Proxy& proxy : proxies_) {
            if (proxy.bounds.meets(area) && cell_of(proxy.bounds.low.y) >= from_row) visit(proxy);
        }
    };
    if (last_row - first_row >= proxies_.size() / 2 || first_row == 0 || last_row >= 2 * cell_zero) {
        return scan_all(first_row);
    }

    // Many cells share each bucket, so a wide area can cost more than looking at everything.
    std::uint64_t cells_seen = 0;
    for (std::uint32_t row = first_row; row <= last_row; ++row) {
        const double top = (row - cell_zero) * cell_size_;
        const Bounds part = columns_of(top, top + 2 * cell_size_);
        const std::uint32_t first = cell_of(std::max<double>(part.low.x - cell_size_, bounds_.low.x));
        const std::uint32_t last = cell_of(std::min(part.high.x, bounds_.high.x));
        if (last < first) continue;
        cells_seen += last - first + 1;
        if (cells_seen > buckets_) return scan_all(row);
        each_run(bucket_of(first, row), last - first + 1, [&](Run run) {
            for (std::uint32_t i = run.begin; i < run.end; ++i) {
                const Proxy& proxy = proxies_[i];
                if (proxy.bounds.meets(part) && cell_of(proxy.bounds.low.y) == row) visit(proxy);
            }
        });
    }
}

void Grid::search(const SweptBox& swept, FunctionRef<void(const Proxy&)> visit) const {
    if (swept.way == Vec2d{}) {
        const Bounds area = swept.bounds();
        return scan(area, [&](double, double) { return area; }, visit);
    }
    const Stretch inside = swept.crossing(bounds_);
    if (inside.empty()) return;
    const auto columns_of = [&](double top, double bottom) {
        const double spare = cell_size_ / 64;
        const Stretch part = inside.between(top - spare - swept.high.y, bottom + spare - swept.low.y, swept.way.y);
        return swept.bounds(part.empty() ? Stretch{part.to, part.to} : part);
    };
    scan(swept.bounds(inside), columns_of, visit);
}

/// Roughly, in rows looked at.
double Grid::cost_of_searching(const Grid& other) const {
    const double rows = std::min(cell_size_ / other.cell_size_ + 2, static_cast<double>(other.proxies_.size()));
    return static_cast<double>(proxies_.size()) * rows;
}

void Grid::add_pairs_with(const Grid& other, PairList& pairs) const {
    const bool is_cheaper = cost_of_searching(other) <= other.cost_of_searching(*this);
    const Grid& searched = is_cheaper ? other : *this;
    for (const Proxy& proxy : is_cheaper ? proxies_ : other.proxies_) {
        const auto whole = [&](double, double) { return proxy.bounds; };
        searched.scan(proxy.bounds, whole, [&](const Proxy& found) {
            if (proxy.may_meet(found)) pairs.push_back(IndexPair::ordered(proxy.index, found.index));
        });
    }
}

}  // namespace parlor::detail
