#include "core/ownership/table_directory.hpp"

#include <array>
#include <atomic>

#include "core/fail.hpp"

namespace parlor::detail {
namespace {

struct ListedTable {
    std::atomic<std::uint32_t> number;  ///< 0 while the place is free.
    std::atomic<void*> table;
};

/// A table's place follows from its number, so finding it takes no search and no lock.
constinit std::array<ListedTable, TableNumber::max_listed> table_directory{};
constinit std::atomic<std::uint32_t> last_table_number{0};

ListedTable& place_of_table(std::uint32_t number) { return table_directory[number % table_directory.size()]; }

std::uint32_t next_table_number() {
    const std::uint32_t number = ++last_table_number;
    return number != 0 ? number : ++last_table_number;
}

}  // namespace

TableNumber::TableNumber() : value_(next_table_number()) {}

TableNumber::TableNumber(void* table) : value_(0) {
    for (std::uint32_t tries = 0; tries < 4 * max_listed; ++tries) {
        value_ = next_table_number();
        std::uint32_t is_free = 0;
        if (!place_of_table(value_).number.compare_exchange_strong(is_free, value_)) continue;
        place_of_table(value_).table = table;
        return;
    }
    fail("a program can have at most {} of Graphics, Audio and Engine at a time", max_listed);
}

TableNumber::~TableNumber() {
    ListedTable& place = place_of_table(value_);
    if (place.number != value_) return;
    place.table = nullptr;
    place.number = 0;
}

void* TableNumber::find(std::uint32_t number) {
    const ListedTable& place = place_of_table(number);
    return number != 0 && place.number == number ? place.table.load() : nullptr;
}

}  // namespace parlor::detail
