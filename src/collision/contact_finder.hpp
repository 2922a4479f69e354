#pragma once

#include <span>
#include <vector>

#include "collision/search.hpp"

namespace parlor::detail {

/// Finds each tick's contacts, and their phases from those of the tick before.
class ContactFinder {
public:
    void find(const ColliderStore& store);
    std::span<const Contact> contacts() const { return contacts_; }

private:
    void find_pairs(const ColliderStore& store);
    void sort_pairs(std::size_t indexes, std::uint32_t IndexPair::* key);

    std::vector<IndexPair> pairs_;
    std::vector<IndexPair> sorted_pairs_;
    std::vector<std::uint32_t> counts_;
    std::vector<Contact> current_;  ///< By pair, and without exits.
    std::vector<Contact> previous_;
    std::vector<Contact> contacts_;
};

}  // namespace parlor::detail
