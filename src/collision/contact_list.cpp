#include "collision/contact_list.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace parlor::detail {
namespace {

auto indexes_of(const Contact& contact) { return std::pair(contact.a.index(), contact.b.index()); }

/// Finds the same contact in a list that is in order of indexes. An index may have been used again, and a side that
/// starts or stops detecting the other is owed an enter or an exit.
bool is_listed(std::span<const Contact> list, const Contact& contact) {
    const auto found = std::ranges::lower_bound(list, indexes_of(contact), {}, indexes_of);
    return found != list.end() && found->a == contact.a && found->b == contact.b && found->a_hears == contact.a_hears &&
           found->b_hears == contact.b_hears;
}

auto rank_in_list(const Contact& contact) {
    const bool is_exit = contact.phase == ContactPhase::exit;
    return std::tuple(!is_exit, is_exit ? 1 : contact.time, indexes_of(contact));
}

}  // namespace

void ContactList::update(std::span<const Contact> found, std::span<const Contact> solved) {
    has_solver_ = true;
    solved_.clear();
    for (const Contact& old : lasting_) {
        if (!is_listed(solved, old)) solved_.emplace_back(old).phase = ContactPhase::exit;
    }
    for (const Contact& each : solved)
        solved_.emplace_back(each).phase = is_listed(lasting_, each) ? ContactPhase::stay : ContactPhase::enter;
    lasting_.assign(solved.begin(), solved.end());

    merged_.clear();
    std::ranges::merge(found, solved_, std::back_inserter(merged_), {}, rank_in_list, rank_in_list);
}

std::optional<std::span<const Contact>> ContactList::contacts() const {
    if (!has_solver_) return std::nullopt;
    return merged_;
}

}  // namespace parlor::detail
