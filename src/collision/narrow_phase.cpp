#include "collision/narrow_phase.hpp"

#include "collision/search.hpp"

namespace parlor::detail {
namespace {

/// The figures of a contact, for a body and an obstacle.
struct ShapeOverlap {
    Vec2d normal{};
    double depth = 0;
    double time = 1;
    Vec2d point{};
    TileRef tile{};
};

std::optional<ShapeOverlap> overlap(const Hull& body, const Obstacle& obstacle, double slop, double time) {
    const Gap gap = gap_between(body, obstacle.hull);
    if (gap.distance >= -slop) return std::nullopt;
    return ShapeOverlap{gap.normal, -gap.distance, time, meeting_point(body, obstacle.hull, gap.normal), obstacle.tile};
}

/// `start` is where the body set out from, as seen by the obstacle.
ShapeOverlap meeting_of(const Impact& impact, const Hull& start, Vec2d way, const Obstacle& obstacle) {
    const double depth = impact.started_inside ? 0 : (impact.time - 1) * dot(way, impact.normal);
    const Vec2d point = meeting_point(start.moved(way * impact.time), obstacle.hull, impact.normal);
    return {impact.normal, depth, impact.time, point, obstacle.tile};
}

// In these two, an overlap at the start of a sweep counts only if it is news: otherwise leaving would take two ticks.

std::optional<ShapeOverlap> meet_shapes(const ColliderStore& store, std::uint32_t a, std::uint32_t b, bool met_before) {
    const Hull body = store.hull_of(a);
    const Obstacle other = obstacle_of(store, b);
    // A body that rests on a solid must not flicker in and out of it.
    const bool may_rest = store.slots[a].blocks() || store.slots[b].blocks();
    const double slop = may_rest ? std::max(slop_of(body), slop_of(other.hull)) : 0;
    const Vec2d way = store.swept_way(a) - store.swept_way(b);
    if (way == Vec2d{}) return overlap(body, other, slop, 1);

    const Hull start = body.moved(-way);
    const std::optional<Impact> impact =
        impact_on(store, other, start, way, std::max(slop_of(start), slop_of(other.hull)));
    if (!impact) return other.solidity == Solidity::one_way ? std::nullopt : overlap(body, other, slop, 1);
    if (impact->started_inside) {
        const std::optional<ShapeOverlap> now = overlap(body, other, slop, 0);
        if (now || met_before) return now;
    }
    ShapeOverlap meeting = meeting_of(*impact, start, way, other);
    meeting.point = meeting.point - store.swept_way(b) * (1 - impact->time);
    return meeting;
}

std::optional<ShapeOverlap> meet_tiles(const ColliderStore& store, std::uint32_t a, std::uint32_t grid,
                                       bool met_before) {
    const Hull body = store.hull_of(a);
    const Vec2d way = store.swept_way(a);
    const Hull start = body.moved(-way);
    FirstImpact first;
    if (way != Vec2d{}) {
        search_tiles(store, grid, start, way, 0, [&](const Obstacle& piece) {
            std::optional<Impact> impact = impact_on(store, piece, start, way, slop_of(start));
            if (impact && impact->started_inside && met_before) impact.reset();
            return first.consider(impact, piece);
        });
    }
    if (first.impact && !first.impact->started_inside)
        return meeting_of(*first.impact, start, way, first.obstacle.get());

    std::optional<ShapeOverlap> deepest;
    search_tiles(store, grid, body, {}, 0, [&](const Obstacle& piece) {
        if (piece.solidity != Solidity::solid) return 1.0;
        const std::optional<ShapeOverlap> meeting = overlap(body, piece, slop_of(body), way == Vec2d{} ? 1 : 0);
        if (meeting && (!deepest || meeting->depth > deepest->depth)) deepest = meeting;
        return 1.0;
    });
    if (!deepest && first.impact) return meeting_of(*first.impact, start, way, first.obstacle.get());
    return deepest;
}

}  // namespace

bool measure(const ColliderStore& store, Contact& contact, bool met_before) {
    std::uint32_t body = contact.a.index();
    std::uint32_t other = contact.b.index();
    const ColliderSlot& a = store.slots[body];
    const ColliderSlot& b = store.slots[other];
    const bool is_swapped = a.tiles != nullptr || (a.options.one_way && b.tiles == nullptr);
    if (is_swapped) std::swap(body, other);
    const std::optional<ShapeOverlap> meeting = store.slots[other].tiles != nullptr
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

}  // namespace parlor::detail
