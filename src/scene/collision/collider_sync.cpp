#include "scene/collision/collider_sync.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "scene/actors/placement.hpp"

namespace parlor::detail {
namespace {

CollisionShape transformed(const Transform& transform, CollisionShape shape) {
    if (!shape.is_circle()) return apply(transform, shape.bounds());
    return Circle{apply(transform, shape.center()), shape.radius() * largest_stretch(transform)};
}

CollisionShape local_shape(const AttachedCollider& each) {
    if (each.fit == nullptr) return each.shape;
    if (each.fit_kind != DrawableKind::circle) return each.fit->bounds();
    const auto& circle = static_cast<const CircleDrawable&>(*each.fit);
    return transformed(circle.transform(), Circle{-circle.anchor_point(), circle.radius});
}

}  // namespace

CollisionShape shape_about_origin(const AttachedCollider& each, const Transform& placement) {
    return transformed(at_origin(placement), local_shape(each));
}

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
    CollisionShape shape;
    if (each.fit_kind == DrawableKind::tile_map) {
        if (!placement.only_moves() || !each.fit->transform().only_moves()) {
            fail("a tile map that collides cannot be rotated, scaled or flipped");
        }
        tiles = &static_cast<const TileMapDrawable*>(each.fit)->map;
        position += each.fit->offset - each.fit->anchor_point();
    } else {
        shape = shape_about_origin(each, placement);
    }

    if (!each.collider) {
        each.options.owner = actor.entity.id();
        each.collider =
            tiles != nullptr ? world.add(*tiles, position, each.options) : world.add(shape, position, each.options);
        sources_.resize(std::max<std::size_t>(sources_.size(), each.collider.index() + 1));
        sources_[each.collider.index()] = {&actor, each.serial};
    } else {
        if (shape != each.placed) world.set_shape(each.collider, shape);
        if (way == Way::teleport) {
            world.teleport(each.collider, position);
        } else if (position != world.position(each.collider)) {
            world.set_position(each.collider, position);
        }
    }
    each.placed = shape;
}

void ColliderSync::take_out(AttachedCollider& each) {
    if (each.collider) world.remove(each.collider);
    each.collider = {};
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
