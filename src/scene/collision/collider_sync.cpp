#include "scene/collision/collider_sync.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "scene/actors/placement.hpp"
#include "scene/collision/collider_shapes.hpp"

namespace parlor::detail {

void ColliderSync::sync(ActorSlot& actor, std::span<AttachedCollider> some, Way way) {
    if (some.empty()) return;
    const bool takes_part = actor.is_active() && !actor.is_on_screen();
    const Transform placement = takes_part ? placement_of(actor) : Transform{};
    for (AttachedCollider& each : some) {
        try {
            if (takes_part && each.is_enabled) {
                sync(actor, each, placement, way);
            } else {
                take_out(each);
            }
        } catch (const Error& error) {
            fail("a collider of {}: {}", actor.describe(), error.what());
        }
    }
}

void ColliderSync::sync(ActorSlot& actor, AttachedCollider& each, const Transform& placement, Way way) {
    Vec2 position = placement.position;
    const TileMap* tiles = nullptr;
    if (each.fit_kind == DrawableKind::tile_map) {
        if (!placement.only_moves() || !each.fit->transform().only_moves()) {
            fail("a tile map that collides cannot be rotated, scaled or flipped");
        }
        tiles = &static_cast<const TileMapDrawable*>(each.fit)->map;
        position += each.fit->offset - each.fit->anchor_point();
    }
    if (!each.collider) return add(actor, each, placement, position, tiles);

    if (tiles == nullptr) reshape(each, placement);
    if (way == Way::teleport) {
        world.teleport(each.collider, position);
    } else if (position != world.position(each.collider)) {
        world.set_position(each.collider, position);
    }
}

void ColliderSync::add(ActorSlot& actor, AttachedCollider& each, const Transform& placement, Vec2 position,
                       const TileMap* tiles) {
    each.options.owner = actor.entity.id();
    if (tiles != nullptr) {
        each.collider = world.add(*tiles, position, each.options);
    } else if (stays_upright(each)) {
        each.collider = world.add(upright_shape(each, placement), position, each.options);
    } else {
        each.collider = world.add(CollisionShape(), position, each.options);
        try {
            reshape(each, placement);
        } catch (const Error&) {
            take_out(each);
            throw;
        }
    }
    sources_.resize(std::max<std::size_t>(sources_.size(), each.collider.index() + 1));
    sources_[each.collider.index()] = {&actor, each.serial};
}

void ColliderSync::reshape(AttachedCollider& each, const Transform& placement) {
    if (stays_upright(each)) {
        const AttachedCollider::Basis basis{each.fit != nullptr ? each.fit->bounds() : Rect{}, placement.rotation,
                                            placement.scale};
        const bool is_told_by_basis = each.fit_kind != DrawableKind::circle && placement.shear == 0;
        if (is_told_by_basis && each.basis == basis) return;
        world.set_shape(each.collider, upright_shape(each, placement));
        each.basis = is_told_by_basis ? std::optional(basis) : std::nullopt;
        return;
    }
    each.basis.reset();
    const RotatedShape rotated = rotated_shape(each, placement);
    world.set_shape(each.collider, rotated.shape, rotated.transform);
}

void ColliderSync::take_out(AttachedCollider& each) {
    if (each.collider) world.remove(each.collider);
    each.collider = {};
    each.basis.reset();
}

Motion ColliderSync::slide(ActorSlot& actor, float dt, const MoveOptions& options) {
    sync(actor);
    const Collider body = actor.colliders().front().collider;
    Motion motion;
    motion.velocity = actor.velocity().linear;
    motion.position = actor.pose().position + motion.velocity * dt;
    hide_descendants(actor, true);
    try {
        if (body)
            motion = world.move_and_slide(body, actor.part<CharacterPart>().footing, motion.velocity, dt, options);
    } catch (const Error& error) {
        hide_descendants(actor, false);
        fail("{}: {}", actor.describe(), error.what());
    }
    hide_descendants(actor, false);
    actor.pose().position = motion.position;
    actor.velocity().linear = motion.velocity;
    mark_moved(actor);
    return motion;
}

void ColliderSync::hide_descendants(ActorSlot& actor, bool hidden) {
    actor.each_in_family([&](ActorSlot& member) {
        for (const AttachedCollider& each : member.colliders()) {
            if (&member == &actor || !each.collider) continue;
            ColliderOptions options = each.options;
            if (hidden) options.member_of = 0;
            world.set_options(each.collider, options);
        }
    });
}

}  // namespace parlor::detail
