#pragma once

#include <array>
#include <span>
#include <vector>

#include "collision/narrow_phase.hpp"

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

    /// Pairs are sifted and then recorded in batches, so that their colliders are still in the nearest cache.
    static constexpr std::size_t batch_size = 64;
    using BatchBits = std::uint64_t;  ///< One for each pair of a batch.

    /// In order, all that may meet.
    std::span<const IndexPair> find_pairs(const ColliderStore& store);
    void measure_pairs(const ColliderStore& store, std::span<const IndexPair> pairs);
    /// Takes the first `batch_size` pairs, and gives those that are not surely apart.
    BatchBits start_batch(const ColliderStore& store, std::span<const IndexPair> pairs);
    void record(const ColliderStore& store, std::span<const IndexPair> pairs, BatchBits close);
    void put_in_order();

    PairList pairs_;
    PairList tile_pairs_;
    std::array<CircleOverlap, batch_size> batch_;
    Record current_;
    Record previous_;
    const Contact* unmatched_ =
        nullptr;  ///< The first previous contact that is not yet known to stay or to have ended.
    std::vector<const Contact*> exits_;
    std::size_t swept_ = 0;  ///< How many of the current contacts were met on a fast collider's way.
    PlainVector<Contact> reordered_;
    std::span<const Contact> contacts_;
};

}  // namespace parlor::detail
