#pragma once

#include <cstdint>

namespace parlor::detail {

/// The number that tells one slot table's handles from those of all others in the process. No game can see it, and no
/// result depends on it. Tables can be made and destroyed on any thread.
class TableNumber {
public:
    /// The most tables that can be listed at one time. Each Graphics and each Audio has one.
    static constexpr std::uint32_t max_listed = 1 << 14;

    TableNumber();
    /// Also lists the table, so that `find` gives it for as long as this object lives.
    explicit TableNumber(void* table);
    TableNumber(const TableNumber&) = delete;
    TableNumber& operator=(const TableNumber&) = delete;
    ~TableNumber();

    /// The listed table that has that number, or null.
    static void* find(std::uint32_t number);

    /// Never 0.
    std::uint32_t value() const { return value_; }

private:
    std::uint32_t value_;
};

}  // namespace parlor::detail
