#include "collision/contact_finder.hpp"

#include <utility>

#include "collision/meeting.hpp"

namespace parlor::detail {
namespace {

/// The second collider of a pair may be anywhere in memory, so it is fetched this many pairs ahead.
constexpr std::size_t pairs_ahead = 16;

bool hears(const ColliderSlot& listener, const ColliderSlot& other) {
    return (listener.options.collides_with & other.options.member_of) != 0 && listener.tiles == nullptr;
}

std::uint64_t key_of(const Contact& contact) { return IndexPair{contact.a.index(), contact.b.index()}.key(); }

/// g++ drops calls of it as useless, unless it is inlined first.
[[gnu::always_inline]] inline void prefetch(const ColliderStore& store, std::span<const IndexPair> pairs,
                                            std::size_t index) {
    const IndexPair ahead = pairs[std::min(index + pairs_ahead, pairs.size() - 1)];
    __builtin_prefetch(&store.slots[ahead.a]);
    __builtin_prefetch(&store.slots[ahead.b]);
}

}  // namespace

void ContactFinder::find_pairs(const ColliderStore& store) {
    const std::span<const IndexPair> nearby = store.broad_phase.pairs();
    pairs_.clear();
    IndexPair* kept = pairs_.make_room(nearby.size());
    for (std::size_t i = 0; i < nearby.size(); ++i) {
        prefetch(store, nearby, i);
        const ColliderSlot& a = store.slots[nearby[i].a];
        const ColliderSlot& b = store.slots[nearby[i].b];
        *kept = nearby[i];
        const bool is_kept = a.options.fast || b.options.fast ? store.broad_phase.meet(nearby[i]) : may_overlap(a, b);
        kept += is_kept ? 1 : 0;
    }
    pairs_.end_at(kept);

    for (const std::uint32_t grid : store.tile_grids) {
        tile_pairs_.clear();
        for (std::uint32_t i = 0; i < store.slots.size(); ++i) {
            if (store.slots[i].alive() && hears(store.slots[i], store.slots[grid]))
                tile_pairs_.push_back(IndexPair::ordered(i, grid));
        }
        PairSorter::merge(pairs_, tile_pairs_);
    }
}

std::size_t ContactFinder::measure_pairs(const ColliderStore& store) {
    const std::span<const Contact> previous = previous_.contacts();
    const Contact* old = previous.data();
    const Contact* const old_end = old + previous.size();
    exits_.clear();
    current_.spare = previous.size() / 2 + 16;
    current_.storage.resize(current_.spare);
    std::size_t swept = 0;

    const std::span<const IndexPair> pairs = pairs_;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        prefetch(store, pairs, i);
        const IndexPair pair = pairs[i];
        const ColliderSlot& a = store.slots[pair.a];
        const ColliderSlot& b = store.slots[pair.b];
        if (a.options.owner != 0 && a.options.owner == b.options.owner) continue;
        while (old != old_end && key_of(*old) < pair.key()) exits_.push_back(old++);

        const bool a_hears = hears(a, b);
        const bool b_hears = hears(b, a);
        Contact* const contact = current_.storage.make_room(1);
        *contact = {.a = store.handle(pair.a),
                    .b = store.handle(pair.b),
                    .owner_a = a.options.owner,
                    .owner_b = b.options.owner,
                    .a_hears = a_hears,
                    .b_hears = b_hears};
        // An index may have been used again; and one who starts or stops hearing is owed an enter or an exit. The flags
        // are not read back from the contact, since loading two bytes at once that were just stored singly would stall.
        const bool met_before = old != old_end && old->a == contact->a && old->b == contact->b &&
                                old->a_hears == a_hears && old->b_hears == b_hears;
        if (!measure_quickly(store, a, b, *contact, met_before)) continue;
        contact->phase = met_before ? ContactPhase::stay : ContactPhase::enter;
        old += met_before ? 1 : 0;
        swept += contact->time < 1 ? 1 : 0;
        current_.storage.add_unchecked();
    }
    while (old != old_end) exits_.push_back(old++);
    return swept;
}

void ContactFinder::put_in_order(std::size_t swept) {
    const std::span<Contact> found = current_.contacts();
    const bool fits = swept == 0 && exits_.size() <= current_.spare;
    if (!fits) reordered_.resize(exits_.size() + found.size());
    Contact* next = fits ? found.data() - exits_.size() : reordered_.data();
    contacts_ = {next, exits_.size() + found.size()};
    for (const Contact* old : exits_) {
        *next = *old;
        next++->phase = ContactPhase::exit;
    }
    if (fits) return;
    std::ranges::partition_copy(found, next, next + swept, [](const Contact& c) { return c.time < 1; });
    std::ranges::sort(next, next + swept, {}, [](const Contact& c) { return std::pair(c.time, key_of(c)); });
}

void ContactFinder::find(const ColliderStore& store) {
    find_pairs(store);
    std::swap(previous_, current_);
    put_in_order(measure_pairs(store));
}

}  // namespace parlor::detail
