#pragma once

#include <span>
#include <vector>

#include "collision/broad_phase/pair_list.hpp"
#include "collision/proxy.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

/// Proxies of about one size, sorted by the cell that holds their low corner. No proxy is larger than a cell.
///
/// Cell (x, y) is bucket `x + y * stride`, wrapped round. So memory follows the number of proxies and not the size of
/// the world, and the cells of a row are still side by side.
class Grid {
public:
    /// Takes a copy of some proxies, at least one, in place of those that it had.
    void build(std::span<Proxy> proxies);

    /// Adds each pair of its own proxies that may meet, once.
    void add_pairs(PairList& pairs) const;
    /// The same, for one of its own and one of another grid's.
    void add_pairs_with(const Grid& other, PairList& pairs) const;
    /// Visits, once, each proxy that the swept box meets, and some near it.
    void search(const SweptBox& swept, FunctionRef<void(const Proxy&)> visit) const;
    double cell_size() const { return cell_size_; }
    std::size_t size() const { return proxies_.size(); }
    /// The groups that any of its proxies is a member of.
    std::uint32_t groups() const { return groups_; }

private:
    struct Run {
        std::uint32_t begin;
        std::uint32_t end;
    };

    /// Far cells are all one, which is slow but right.
    std::uint32_t cell_of(double v) const {
        return static_cast<std::uint32_t>(std::min(std::max(v * cells_per_unit_ + cell_zero, 0.0), 2 * cell_zero));
    }
    std::uint32_t bucket_of(std::uint32_t x, std::uint32_t y) const { return (x + y * stride_) & (buckets_ - 1); }

    template <typename Visit>
    void each_run(std::uint32_t bucket, std::uint32_t count, const Visit& visit) const;
    template <typename Columns, typename Visit>
    void scan(const Bounds& area, const Columns& columns_of, const Visit& visit) const;
    double cost_of_searching(const Grid& other) const;

    static constexpr double cell_zero = 1 << 30;

    Bounds bounds_{};
    std::uint32_t groups_ = 0;
    double cell_size_ = 1;
    double cells_per_unit_ = 1;
    std::uint32_t buckets_ = 0;  ///< A power of two.
    std::uint32_t stride_ = 0;
    std::vector<std::uint32_t> starts_;  ///< Where each bucket starts in `proxies_`, and then where the last ends.
    PlainVector<Proxy> proxies_;
};

}  // namespace parlor::detail
