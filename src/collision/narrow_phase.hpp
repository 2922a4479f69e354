// The narrow phase: whether two colliders meet, and how.
#pragma once

#include "collision/collider_store.hpp"
#include "core/lanes.hpp"

namespace parlor::detail {

/// Fills in the figures of a contact whose colliders are set. False if they do not meet.
bool measure(const ColliderStore& store, Contact& contact, bool met_before);

/// False only if two shapes are apart, where they are now.
inline bool may_overlap(const ColliderSlot& a, const ColliderSlot& b) {
    const auto low = [](const ColliderSlot& slot) { return lanes_of(slot.core.position()) + lanes_of(slot.position); };
    const auto high = [](const ColliderSlot& slot) { return lanes_of(slot.core.end()) + lanes_of(slot.position); };
    const PointLanes past = greater(greater(low(b) - high(a), low(a) - high(b)), PointLanes{});
    const PointLanes squares = past * past;
    const double reach = double{a.radius} + b.radius;
    return squares[0] + squares[1] <= reach * reach * (1 + 0x1p-40);
}

/// A short way to what `measure` gives, for two circles that stop nothing and are not swept. It has two steps, so that
/// nothing need wait for the square root.
class CircleOverlap {
public:
    static bool suits(const ColliderSlot& a, const ColliderSlot& b) {
        const auto special = [](const SlotOptions& options) {
            return static_cast<int>(options.solid) | static_cast<int>(options.one_way) | static_cast<int>(options.fast);
        };
        return a.radius > 0 && b.radius > 0 && (special(a.options) | special(b.options)) == 0;
    }

    /// Takes two that suit it. False only if they are apart.
    bool start(const ColliderSlot& a, const ColliderSlot& b) {
        center_ = lanes_of(a.core.position()) + lanes_of(a.position);
        away_ = center_ - (lanes_of(b.core.position()) + lanes_of(b.position));
        radius_ = a.radius;
        reach_ = radius_ + b.radius;
        const PointLanes squares = away_ * away_;
        length_ = std::sqrt(squares[0] + squares[1]);
        return squares[0] + squares[1] <= reach_ * reach_ * (1 + 0x1p-40);
    }
    /// In place of `start`, for any others.
    void skip() { away_ = PointLanes{}; }

    /// False if only `measure` can tell whether they meet.
    bool fill_in(Contact& contact) const {
        if (away_[0] * away_[1] == 0 || reach_ <= length_) return false;
        const PointLanes normal = away_ * (1 / length_);
        contact.normal = vec2_of(normal);
        contact.depth = static_cast<float>(reach_ - length_);
        contact.point = vec2_of(center_ - normal * radius_);
        return true;
    }

private:
    PointLanes center_{};  ///< The first one's, as is the radius.
    PointLanes away_{};
    double radius_ = 0;
    double reach_ = 0;
    double length_ = 0;
};

}  // namespace parlor::detail
