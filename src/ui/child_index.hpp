#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/ui/widget.hpp"

namespace parlor::detail {

/// Finds a container's immediate-mode children by their keys, when they are not declared in the order of the last tick.
/// Those that are still waiting get shuffled meanwhile, and `finish` puts them back in order.
class ChildIndex {
public:
    using Children = std::vector<std::unique_ptr<Widget>>;

    bool is_open() const { return is_open_; }
    /// Lists the children from `first` on, which are waiting to be declared.
    void open(Children& children, std::size_t first);
    /// Returns the place of the first that is waiting, has that kind and key, and `fits`; or the number of children.
    std::size_t find(const Children& children, const std::type_info& kind, std::string_view key,
                     FunctionRef<bool(const Widget&)> fits);
    /// Returns the place of the first that is waiting; or the number of children.
    std::size_t first_waiting(const Children& children);
    /// Moves the child at `place` to `slot`, which is just after those that have been declared.
    void take(Children& children, std::size_t place, std::size_t slot);
    /// `declared` is the number of children that have been declared.
    void finish(Children& children, std::size_t declared);

private:
    static constexpr std::uint32_t none = 0xffffffff;

    struct Entry {
        std::uint32_t place;        ///< It is `none` once the child has been declared.
        std::uint32_t next = none;  ///< In its bucket.
    };

    std::uint32_t& bucket_of(const std::type_info& kind, std::string_view key);
    /// Lists the children that have been added since.
    void catch_up(const Children& children);

    bool is_open_ = false;
    std::size_t first_ = 0;
    std::size_t first_waiting_ = 0;
    std::vector<Entry> entries_;           ///< In the children's old order.
    std::vector<std::uint32_t> entry_at_;  ///< For each place from `first_` on.
    std::vector<std::uint32_t> buckets_;
};

}  // namespace parlor::detail
