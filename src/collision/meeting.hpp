// The narrow phase: whether two colliders meet, and how.
#pragma once

#include "collision/collider_store.hpp"
#include "core/lanes.hpp"

namespace parlor::detail {

/// Fills in the figures of a contact whose colliders are set. False if they do not meet.
bool measure(const ColliderStore& store, Contact& contact, bool met_before);

/// False only if two shapes are apart, where they are now.
inline bool may_overlap(const ColliderSlot& a, const ColliderSlot& b) {
    const auto low = [](const ColliderSlot& slot) {
        return lanes_of(slot.shape.core().position()) + lanes_of(slot.position);
    };
    const auto high = [](const ColliderSlot& slot) {
        return lanes_of(slot.shape.core().end()) + lanes_of(slot.position);
    };
    const PointLanes past = greater(greater(low(b) - high(a), low(a) - high(b)), PointLanes{});
    const PointLanes squares = past * past;
    const double reach = double{a.shape.radius()} + b.shape.radius();
    return squares[0] + squares[1] <= reach * reach * (1 + 0x1p-40);
}

/// What `measure` does, by a short way where both are circles that stop nothing and are not swept.
[[gnu::always_inline]] inline bool measure_quickly(const ColliderStore& store, const ColliderSlot& a,
                                                   const ColliderSlot& b, Contact& contact, bool met_before) {
    const auto is_round_trigger = [](const ColliderSlot& slot) {
        return slot.shape.radius() > 0 && !(slot.options.solid || slot.options.one_way || slot.options.fast);
    };
    const auto center = [](const ColliderSlot& slot) {
        return lanes_of(slot.shape.core().position()) + lanes_of(slot.position);
    };
    const PointLanes away = center(a) - center(b);
    const PointLanes squares = away * away;
    if (!is_round_trigger(a) || !is_round_trigger(b) || !(squares[0] * squares[1] > 0))
        return measure(store, contact, met_before);

    const double length = std::sqrt(squares[0] + squares[1]);
    const double depth = (double{a.shape.radius()} + b.shape.radius()) - length;
    const PointLanes normal = away * (1 / length);
    contact.normal = vec2_of(normal);
    contact.depth = static_cast<float>(depth);
    contact.point = vec2_of(center(a) - normal * double{a.shape.radius()});
    return depth > 0;
}

}  // namespace parlor::detail
