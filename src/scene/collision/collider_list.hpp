#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "parlor/scene/behavior.hpp"

namespace parlor::detail {

/// What a Hitbox stands for.
struct AttachedCollider {
    std::uint64_t serial = 0;
    CollisionShape shape{};         ///< If the collider fits a polygon, this is that polygon as it was last split.
    const Drawable* fit = nullptr;  ///< In place of `shape`.
    ColliderOptions options{};
    Collider collider{};  ///< Empty while it takes no part.
    DrawableKind fit_kind = DrawableKind::plain;
    bool is_enabled = true;
    bool is_removed = false;

    /// What the shape in the collision world was made from, so that it need not be made again in each tick.
    struct Basis {
        Rect box;  ///< The bounds of the drawable that it fits, if any.
        float rotation;
        Scale scale;
        friend bool operator==(const Basis&, const Basis&) = default;
    };
    std::optional<Basis> basis{};
};

/// The colliders of one actor, in the order of their serials. A level may have thousands, so none of these calls looks
/// at them all, but for the first `all` after a removal.
class ColliderList {
public:
    std::span<AttachedCollider> all() {
        if (removed_ > 0) close_gaps();
        return colliders_;
    }
    /// Returns them with those that were removed lately, and so changes nothing.
    std::span<const AttachedCollider> with_removed() const { return colliders_; }
    /// Returns null if there is none such.
    AttachedCollider* find(std::uint64_t serial);

    void add(const AttachedCollider& collider);
    void remove(AttachedCollider& collider);
    /// Removes each collider that fits a drawable, in their order, after showing it to `before`.
    void remove_fitted(const Drawable& drawable, FunctionRef<void(AttachedCollider&)> before);

private:
    void close_gaps();
    void index(const AttachedCollider& collider);

    std::vector<AttachedCollider> colliders_;
    std::size_t removed_ = 0;
    /// The serials of the colliders that fit each drawable. Only a long list that has lost a drawable has this.
    std::unique_ptr<std::map<const Drawable*, std::vector<std::uint64_t>>> fitted_;
};

}  // namespace parlor::detail
