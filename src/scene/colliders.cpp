#include "scene/colliders.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "scene/placement.hpp"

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

bool only_moves(const Transform& transform) {
    return transform.rotation == 0 && transform.scale == Scale{} && transform.shear == 0;
}

}  // namespace

CollisionShape turned_shape(const AttachedCollider& each, const Transform& placement) {
    return transformed(at_origin(placement), local_shape(each));
}

void Colliders::sync(Node& node, std::span<AttachedCollider> some, Way way) {
    if (some.empty()) return;
    const bool takes_part = node.is_active() && !node.root().on_screen;
    const Transform placement = takes_part ? placement_of(node) : Transform{};
    for (AttachedCollider& each : some) {
        try {
            takes_part&& each.is_enabled ? sync(node, each, placement, way) : take_out(each);
        } catch (const Error& error) {
            fail("a collider of {}: {}", node.describe(), error.what());
        }
    }
}

void Colliders::sync(Node& node, AttachedCollider& each, const Transform& placement, Way way) {
    Vec2 position = placement.position;
    const TileMap* tiles = nullptr;
    CollisionShape shape;
    if (each.fit_kind == DrawableKind::tile_map) {
        if (!only_moves(placement) || !only_moves(each.fit->transform())) {
            fail("a tile map that collides cannot be turned, scaled or flipped");
        }
        tiles = &static_cast<const TileMapDrawable*>(each.fit)->map;
        position += each.fit->offset - each.fit->anchor_point();
    } else {
        shape = turned_shape(each, placement);
    }

    if (!each.collider) {
        each.options.owner = node.entity.id();
        each.collider =
            tiles != nullptr ? world.add(*tiles, position, each.options) : world.add(shape, position, each.options);
        sources_.resize(std::max<std::size_t>(sources_.size(), each.collider.index() + 1));
        sources_[each.collider.index()] = {&node, each.serial};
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

void Colliders::take_out(AttachedCollider& each) {
    if (each.collider) world.remove(each.collider);
    each.collider = {};
}

Motion Colliders::slide(Node& node, float dt, const MoveOptions& options) {
    sync(node);
    const Collider body = node.colliders.front().collider;
    Motion motion;
    motion.velocity = node.velocity().linear;
    motion.position = node.pose().position + motion.velocity * dt;
    hide_descendants(node, true);
    try {
        if (body) motion = world.move_and_slide(body, node.footing, motion.velocity, dt, options);
    } catch (const Error& error) {
        hide_descendants(node, false);
        fail("{}: {}", node.describe(), error.what());
    }
    hide_descendants(node, false);
    node.pose().position = motion.position;
    node.velocity().linear = motion.velocity;
    mark_moved(node);
    return motion;
}

void Colliders::hide_descendants(Node& node, bool hidden) {
    node.each_in_family([&](Node& member) {
        for (const AttachedCollider& each : member.colliders) {
            if (&member == &node || !each.collider) continue;
            ColliderOptions options = each.options;
            if (hidden) options.member_of = 0;
            world.set_options(each.collider, options);
        }
    });
}

}  // namespace parlor::detail
