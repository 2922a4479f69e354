#pragma once

#include <span>
#include <vector>

#include "collision/collider_store.hpp"

namespace parlor::detail {

/// Finds each tick's contacts, and their phases from those of the tick before.
class ContactFinder {
public:
    void find(const ColliderStore& store);
    std::span<const Contact> contacts() const { return contacts_; }

private:
    /// One tick's contacts by pair, without exits. Those usually fit in front, and then nothing is copied.
    struct Record {
        PlainVector<Contact> storage;
        std::size_t spare = 0;

        std::span<Contact> contacts() { return {storage.begin() + spare, storage.end()}; }
    };

    void find_pairs(const ColliderStore& store);
    /// Gives how many of them were met on a fast collider's way.
    std::size_t measure_pairs(const ColliderStore& store);
    void put_in_order(std::size_t swept);

    PairList pairs_;
    PairList tile_pairs_;
    Record current_;
    Record previous_;
    std::vector<const Contact*> exits_;
    PlainVector<Contact> reordered_;
    std::span<const Contact> contacts_;
};

}  // namespace parlor::detail
