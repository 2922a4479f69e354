#include "collision/contact_finder.hpp"

#include <iterator>
#include <numeric>

namespace parlor::detail {
namespace {

/// The figures of a contact, for a body and an obstacle.
struct Meeting {
    Vec2d normal{};
    double depth = 0;
    double time = 1;
    Vec2d point{};
    TileRef tile{};
};

std::optional<Meeting> overlap(const Hull& body, const Obstacle& obstacle, double slop, double time) {
    const Gap gap = gap_between(body, obstacle.hull);
    if (gap.distance >= -slop) return std::nullopt;
    return Meeting{gap.normal, -gap.distance, time, meeting_point(body, obstacle.hull, gap.normal), obstacle.tile};
}

/// `start` is where the body set out from, as seen by the obstacle.
Meeting meeting_of(const Impact& impact, const Hull& start, Vec2d way, const Obstacle& obstacle) {
    const double depth = impact.started_inside ? 0 : (impact.time - 1) * dot(way, impact.normal);
    const Vec2d point = meeting_point(start.moved(way * impact.time), obstacle.hull, impact.normal);
    return {impact.normal, depth, impact.time, point, obstacle.tile};
}

// In these two, an overlap at the start of a sweep counts only if it is news: otherwise leaving would take two ticks.

std::optional<Meeting> meet_shapes(const ColliderStore& store, std::uint32_t a, std::uint32_t b, bool met_before) {
    const Hull body = store.slots[a].hull();
    const Obstacle other = obstacle_of(store, b);
    // A body that rests on a solid must not flicker in and out of it.
    const bool may_rest = store.slots[a].blocks() || store.slots[b].blocks();
    const double slop = may_rest ? std::max(slop_of(body), slop_of(other.hull)) : 0;
    const Vec2d way = store.swept_way(a) - store.swept_way(b);
    if (way == Vec2d{}) return overlap(body, other, slop, 1);

    const Hull start = body.moved(-way);
    const std::optional<Impact> impact =
        impact_on(other, start, way, std::max(slop_of(start), slop_of(other.hull)), store.up);
    if (!impact) return other.solidity == Solidity::one_way ? std::nullopt : overlap(body, other, slop, 1);
    if (impact->started_inside) {
        const std::optional<Meeting> now = overlap(body, other, slop, 0);
        if (now || met_before) return now;
    }
    Meeting meeting = meeting_of(*impact, start, way, other);
    meeting.point = meeting.point - store.swept_way(b) * (1 - impact->time);
    return meeting;
}

std::optional<Meeting> meet_tiles(const ColliderStore& store, std::uint32_t a, std::uint32_t grid, bool met_before) {
    const Hull body = store.slots[a].hull();
    const Vec2d way = store.swept_way(a);
    const Hull start = body.moved(-way);
    FirstImpact first;
    if (way != Vec2d{}) {
        search_tiles(store, grid, start, way, 0, [&](const Obstacle& piece) {
            std::optional<Impact> impact = impact_on(piece, start, way, slop_of(start), store.up);
            if (impact && impact->started_inside && met_before) impact.reset();
            return first.consider(impact, piece);
        });
    }
    if (first.impact && !first.impact->started_inside) return meeting_of(*first.impact, start, way, first.obstacle);

    std::optional<Meeting> deepest;
    search_tiles(store, grid, body, {}, 0, [&](const Obstacle& piece) {
        if (piece.solidity != Solidity::solid) return 1.0;
        const std::optional<Meeting> meeting = overlap(body, piece, slop_of(body), way == Vec2d{} ? 1 : 0);
        if (meeting && (!deepest || meeting->depth > deepest->depth)) deepest = meeting;
        return 1.0;
    });
    if (!deepest && first.impact) return meeting_of(*first.impact, start, way, first.obstacle);
    return deepest;
}

bool hears(const ColliderSlot& listener, const ColliderSlot& other) {
    return listener.tiles == nullptr && (listener.options.collides_with & other.options.member_of) != 0;
}

/// Fills in the figures of a contact whose colliders are set. False if they do not meet.
bool measure(const ColliderStore& store, Contact& contact, bool met_before) {
    std::uint32_t body = contact.a.index();
    std::uint32_t other = contact.b.index();
    const ColliderSlot& a = store.slots[body];
    const ColliderSlot& b = store.slots[other];
    const bool is_swapped = a.tiles != nullptr || (a.options.one_way && b.tiles == nullptr);
    if (is_swapped) std::swap(body, other);
    const std::optional<Meeting> meeting = store.slots[other].tiles != nullptr
                                               ? meet_tiles(store, body, other, met_before)
                                               : meet_shapes(store, body, other, met_before);
    if (!meeting) return false;
    contact.normal = (is_swapped ? -meeting->normal : meeting->normal).to_vec2();
    contact.depth = static_cast<float>(meeting->depth);
    contact.time = static_cast<float>(meeting->time);
    contact.point = meeting->point.to_vec2();
    contact.tile = meeting->tile;
    return true;
}

std::uint64_t key_of(std::uint32_t a, std::uint32_t b) { return std::uint64_t{a} << 32 | b; }
std::uint64_t key_of(const Contact& contact) { return key_of(contact.a.index(), contact.b.index()); }

/// An index may have been used again; and one who starts or stops hearing is owed an enter or an exit.
bool continues(const Contact& old, const Contact& contact) {
    return old.a == contact.a && old.b == contact.b && old.a_hears == contact.a_hears && old.b_hears == contact.b_hears;
}

}  // namespace

/// A counting sort, which keeps the order of equal keys.
void ContactFinder::sort_pairs(std::size_t indexes, std::uint32_t IndexPair::* key) {
    counts_.assign(indexes + 1, 0);
    for (const IndexPair& pair : pairs_) ++counts_[pair.*key + 1];
    std::partial_sum(counts_.begin(), counts_.end(), counts_.begin());
    sorted_pairs_.resize(pairs_.size());
    for (const IndexPair& pair : pairs_) sorted_pairs_[counts_[pair.*key]++] = pair;
    pairs_.swap(sorted_pairs_);
}

void ContactFinder::find_pairs(const ColliderStore& store) {
    pairs_.clear();
    store.broad_phase.add_pairs(pairs_);
    for (const std::uint32_t grid : store.tile_grids) {
        for (std::uint32_t i = 0; i < store.slots.size(); ++i) {
            if (store.slots[i].alive() && hears(store.slots[i], store.slots[grid])) {
                pairs_.push_back(IndexPair::ordered(i, grid));
            }
        }
    }
    if (pairs_.size() * 32 < store.slots.size()) {
        std::ranges::sort(pairs_, {}, [](IndexPair pair) { return key_of(pair.a, pair.b); });
    } else {
        sort_pairs(store.slots.size(), &IndexPair::b);
        sort_pairs(store.slots.size(), &IndexPair::a);
    }
}

void ContactFinder::find(const ColliderStore& store) {
    find_pairs(store);
    previous_.swap(current_);
    current_.clear();
    contacts_.clear();

    const auto add_exit = [&](const Contact& old) { contacts_.emplace_back(old).phase = ContactPhase::exit; };
    auto old = previous_.cbegin();
    for (const IndexPair pair : pairs_) {
        const ColliderSlot& a = store.slots[pair.a];
        const ColliderSlot& b = store.slots[pair.b];
        if (a.options.owner != 0 && a.options.owner == b.options.owner) continue;
        Contact contact{.a = store.handle(pair.a),
                        .b = store.handle(pair.b),
                        .owner_a = a.options.owner,
                        .owner_b = b.options.owner,
                        .a_hears = hears(a, b),
                        .b_hears = hears(b, a)};
        while (old != previous_.cend() && key_of(*old) < key_of(contact)) add_exit(*old++);
        const bool met_before = old != previous_.cend() && continues(*old, contact);
        if (!measure(store, contact, met_before)) continue;
        if (met_before) {
            contact.phase = ContactPhase::stay;
            ++old;
        }
        current_.push_back(contact);
    }
    while (old != previous_.cend()) add_exit(*old++);

    const std::ptrdiff_t exits = std::ssize(contacts_);
    std::ranges::copy_if(current_, std::back_inserter(contacts_), [](const Contact& c) { return c.time < 1; });
    std::ranges::sort(contacts_.begin() + exits, contacts_.end(), {},
                      [](const Contact& c) { return std::pair(c.time, key_of(c)); });
    std::ranges::copy_if(current_, std::back_inserter(contacts_), [](const Contact& c) { return c.time >= 1; });
}

}  // namespace parlor::detail
