#include "collision/contact_finder.hpp"

#include <bit>
#include <utility>

namespace parlor::detail {
namespace {

/// The second collider of a pair may be anywhere in memory, so it is fetched this many pairs ahead.
constexpr std::size_t pairs_ahead = 16;

bool detects(const ColliderSlot& listener, const ColliderSlot& other) {
    return (listener.options.collides_with & other.options.member_of) != 0 && listener.tiles == nullptr;
}

/// Whether a rigid body solver keeps a dynamic body out of the other collider.
bool is_solved(const ColliderSlot& body, const ColliderSlot& other) {
    return body.solver_role == SolverRole::body && detects(body, other) &&
           (other.solver_role == SolverRole::none ? other.blocks() : detects(other, body));
}

std::uint64_t key_of(const Contact& contact) { return IndexPair{contact.a.index(), contact.b.index()}.key(); }

/// False only if a pair does not meet.
bool may_meet(const ColliderStore& store, IndexPair pair) {
    const ColliderSlot& a = store.slots[pair.a];
    const ColliderSlot& b = store.slots[pair.b];
    if (a.tiles != nullptr || b.tiles != nullptr) return true;
    return a.options.fast || b.options.fast ? store.broad_phase.meet(pair) : may_overlap(a, b);
}

}  // namespace

std::span<const IndexPair> ContactFinder::find_pairs(const ColliderStore& store) {
    const std::span<const IndexPair> nearby = store.broad_phase.pairs();
    if (store.tile_grids.empty() && !store.has_solver) return nearby;

    pairs_.resize(nearby.size());
    std::ranges::copy(nearby, pairs_.begin());
    for (const std::uint32_t grid : store.tile_grids) {
        tile_pairs_.clear();
        for (std::uint32_t i = 0; i < store.slots.size(); ++i) {
            if (store.slots[i].is_alive && detects(store.slots[i], store.slots[grid]))
                tile_pairs_.push_back(IndexPair::ordered(i, grid));
        }
        PairSorter::merge(pairs_, tile_pairs_);
    }
    if (!store.has_solver) return pairs_;
    const auto solved = std::ranges::remove_if(pairs_, [&](IndexPair pair) {
        const ColliderSlot& a = store.slots[pair.a];
        const ColliderSlot& b = store.slots[pair.b];
        return is_solved(a, b) || is_solved(b, a);
    });
    pairs_.end_at(solved.begin());
    return pairs_;
}

ContactFinder::BatchBits ContactFinder::start_batch(const ColliderStore& store, std::span<const IndexPair> pairs) {
    const ColliderSlot* const slots = store.slots.data();
    BatchBits close = 0;
    for (std::size_t i = 0; i < std::min(pairs.size(), batch_size); ++i) {
        const IndexPair ahead = pairs[std::min(i + pairs_ahead, pairs.size() - 1)];
        __builtin_prefetch(slots + ahead.a);
        __builtin_prefetch(slots + ahead.b);
        const ColliderSlot& a = slots[pairs[i].a];
        const ColliderSlot& b = slots[pairs[i].b];
        if (CircleOverlap::suits(a, b)) {
            close |= BatchBits{batch_[i].start(a, b)} << i;
        } else {
            batch_[i].skip();
            close |= BatchBits{may_meet(store, pairs[i])} << i;
        }
    }
    return close;
}

void ContactFinder::record(const ColliderStore& store, std::span<const IndexPair> pairs, BatchBits close) {
    const ColliderSlot* const slots = store.slots.data();
    const Contact* old = unmatched_;
    const Contact* const old_end = previous_.storage.end();
    Contact* contact = current_.storage.make_room(batch_size);
    for (; close != 0; close &= close - 1) {
        const int i = std::countr_zero(close);
        const IndexPair pair = pairs[i];
        const ColliderSlot& a = slots[pair.a];
        const ColliderSlot& b = slots[pair.b];
        if (a.options.owner != 0 && a.options.owner == b.options.owner) continue;
        while (old != old_end && key_of(*old) < pair.key()) exits_.push_back(old++);

        // Fields are set in place, and not read back: loading at once what was just stored in parts would stall.
        const Collider first = store.handle(pair.a);
        const Collider second = store.handle(pair.b);
        const bool a_hears = detects(a, b);
        const bool b_hears = detects(b, a);
        // An index may have been used again; and one who starts or stops hearing is owed an enter or an exit.
        const bool met_before =
            old != old_end && old->a == first && old->b == second && old->a_hears == a_hears && old->b_hears == b_hears;
        contact->a = first;
        contact->b = second;
        contact->owner_a = a.options.owner;
        contact->owner_b = b.options.owner;
        contact->time = 1;
        contact->tile = {};
        contact->phase = met_before ? ContactPhase::stay : ContactPhase::enter;
        contact->a_hears = a_hears;
        contact->b_hears = b_hears;
        if (!batch_[i].fill_in(*contact)) {
            if (!measure(store, *contact, met_before)) continue;
            swept_ += contact->time < 1 ? 1 : 0;
        }
        old += met_before ? 1 : 0;
        ++contact;
    }
    current_.storage.end_at(contact);
    unmatched_ = old;
}

void ContactFinder::measure_pairs(const ColliderStore& store, std::span<const IndexPair> pairs) {
    unmatched_ = previous_.contacts().data();
    exits_.clear();
    swept_ = 0;
    current_.spare = previous_.contacts().size() / 2 + 16;
    current_.storage.resize(current_.spare);

    for (std::size_t first = 0; first < pairs.size(); first += batch_size) {
        record(store, pairs.subspan(first), start_batch(store, pairs.subspan(first)));
    }
    while (unmatched_ != previous_.storage.end()) exits_.push_back(unmatched_++);
}

void ContactFinder::put_in_order() {
    const std::span<Contact> found = current_.contacts();
    const bool fits = swept_ == 0 && exits_.size() <= current_.spare;
    if (!fits) reordered_.resize(exits_.size() + found.size());
    Contact* next = fits ? found.data() - exits_.size() : reordered_.data();
    contacts_ = {next, exits_.size() + found.size()};
    for (const Contact* old : exits_) {
        *next = *old;
        next++->phase = ContactPhase::exit;
    }
    if (fits) return;
    std::ranges::partition_copy(found, next, next + swept_, [](const Contact& c) { return c.time < 1; });
    std::ranges::sort(next, next + swept_, {}, [](const Contact& c) { return std::pair(c.time, key_of(c)); });
}

void ContactFinder::find(const ColliderStore& store) {
    std::swap(previous_, current_);
    measure_pairs(store, find_pairs(store));
    put_in_order();
}

}  // namespace parlor::detail
