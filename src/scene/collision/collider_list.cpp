#include "scene/collision/collider_list.hpp"

#include <algorithm>

namespace parlor::detail {

AttachedCollider* ColliderList::find(std::uint64_t serial) {
    const auto found = std::ranges::lower_bound(colliders_, serial, {}, &AttachedCollider::serial);
    return found != colliders_.end() && found->serial == serial && !found->is_removed ? &*found : nullptr;
}

void ColliderList::add(const AttachedCollider& collider) {
    colliders_.push_back(collider);
    if (fitted_) index(collider);
}

void ColliderList::remove(AttachedCollider& collider) {
    collider = {.serial = collider.serial, .is_removed = true};
    ++removed_;
}

void ColliderList::remove_fitted(const Drawable& drawable, FunctionRef<void(AttachedCollider&)> before) {
    constexpr std::size_t longest_searched = 32;
    const auto consider = [&](AttachedCollider* each) {
        if (each == nullptr || each->fit != &drawable) return;
        before(*each);
        remove(*each);
    };
    if (!fitted_ && colliders_.size() <= longest_searched) {
        for (AttachedCollider& each : colliders_) consider(&each);
        return;
    }
    if (!fitted_) {
        fitted_ = std::make_unique<decltype(fitted_)::element_type>();
        for (const AttachedCollider& each : colliders_) index(each);
    }
    if (const auto serials = fitted_->extract(&drawable)) {
        for (const std::uint64_t serial : serials.mapped()) consider(find(serial));
    }
}

void ColliderList::close_gaps() {
    std::erase_if(colliders_, [](const AttachedCollider& each) { return each.is_removed; });
    removed_ = 0;
    fitted_.reset();
}

void ColliderList::index(const AttachedCollider& collider) {
    if (collider.fit != nullptr) (*fitted_)[collider.fit].push_back(collider.serial);
}

}  // namespace parlor::detail
