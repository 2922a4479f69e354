// Internal: games do not use this header directly.
#pragma once

#include <cstdint>

namespace parlor::detail {

template <typename Kind, typename Value>
class SlotTable;

/// The base of every handle. It names one use of one slot in one table, so a table can tell a handle that is empty,
/// stale or another table's. It is a plain value: copying it counts nothing. `Kind` keeps the tables' types apart.
template <typename Kind>
class Handle {  // NOLINT(bugprone-crtp-constructor-accessibility): `Kind` is only a tag.
public:
    friend constexpr bool operator==(const Handle&, const Handle&) = default;

protected:
    template <typename, typename>
    friend class SlotTable;

    std::uint32_t owner_ = 0;       ///< The number of the table. It is 0 in an empty handle.
    std::uint32_t index_ = 0;       ///< The slot.
    std::uint32_t generation_ = 0;  ///< Which use of the slot this is, from 1.
};

}  // namespace parlor::detail
