#include "scene/actors/placement.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor::detail {
namespace {

/// Unlike `lerp`, this holds still where the two are equal.
float between(float previous, float now, float alpha) { return now + (previous - now) * (1 - alpha); }

Transform interpolated(const Pose& previous, const Pose& now, float alpha) {
    if (alpha == 1) return {now.position, now.rotation, now.scale};
    // A change of sign is a flip, and a wrapped angle goes the short way round.
    const auto scale = [&](float from, float to) { return from * to < 0 ? to : between(from, to, alpha); };
    const float turn = previous.rotation - now.rotation;
    const float short_turn = math::abs(turn) > math::pi ? math::wrap(turn, -math::pi, math::pi) : turn;
    return {{between(previous.position.x, now.position.x, alpha), between(previous.position.y, now.position.y, alpha)},
            now.rotation + short_turn * (1 - alpha),
            {scale(previous.scale.x, now.scale.x), scale(previous.scale.y, now.scale.y)}};
}

/// A mirror reverses the rotations inside it.
float handedness(Scale scale) { return scale.x * scale.y < 0 ? -1 : 1; }

/// Whether the outer one would change the angles of the inner one's space, so that their parts do not simply add up.
bool distorts(const Transform& outer, const Transform& inner) {
    const bool is_even = math::abs(outer.scale.x) == math::abs(outer.scale.y);
    return outer.shear != 0 || (!is_even && inner.rotation != 0);
}

/// The transform that takes the unit vectors to `x_axis` and `y_axis`. Its x scale gets the sign of `sign`.
Transform from_axes(Vec2 position, Vec2 x_axis, Vec2 y_axis, float sign) {
    const float width = sign < 0 ? -x_axis.length() : x_axis.length();
    if (width == 0) return {position, (-y_axis.perpendicular()).angle(), {0, y_axis.length()}};
    const Vec2 across = x_axis / width;
    return {position, across.angle(), {width, dot(y_axis, across.perpendicular())}, dot(y_axis, across) / width};
}

}  // namespace

Transform compose(const Transform& outer, const Transform& inner) {
    const Vec2 position = apply(outer, inner.position);
    if (distorts(outer, inner)) {
        const auto axis = [&](Vec2 unit) { return apply(at_origin(outer), apply(at_origin(inner), unit)); };
        return from_axes(position, axis({1, 0}), axis({0, 1}), outer.scale.x * inner.scale.x);
    }
    return {position,
            outer.rotation + inner.rotation * handedness(outer.scale),
            {outer.scale.x * inner.scale.x, outer.scale.y * inner.scale.y},
            inner.shear};
}

float height_of(ActorSlot& actor, float alpha) {
    float height = 0;
    for (ActorSlot* at = &actor; at != nullptr; at = at->parent())
        height += between(at->state().previous.z, at->pose().z, alpha);
    return height;
}

Transform flipped_for_canvas(const SceneState& scene, Transform transform) {
    if (scene.y_axis() == YAxis::down) return transform;
    transform.position.y = scene.screen.view_size().to_vec2().y - transform.position.y;
    transform.rotation = -transform.rotation;
    return transform;
}

Transform placement_in_family(ActorSlot& actor, float alpha) {
    Transform result;
    for (const ActorSlot* at = &actor; at != nullptr;) {
        const ActorSlot* above = at->parent();
        const ActorState& state = at->state();
        Transform outer = interpolated(state.previous, at->pose(), alpha);
        if (above == nullptr && state.on_screen) outer = flipped_for_canvas(*actor.scene, outer);
        result = at == &actor ? outer : compose(outer, result);
        at = above;
    }
    return result;
}

Transform placement_of(ActorSlot& actor, float alpha) {
    if (actor.state().on_screen || actor.parent() != nullptr) return placement_in_family(actor, alpha);
    return interpolated(actor.state().previous, actor.pose(), alpha);
}

Pose pose_for(ActorSlot& actor, const Transform& placement) {
    Transform local = actor.state().on_screen ? flipped_for_canvas(*actor.scene, placement) : placement;
    if (ActorSlot* parent = actor.parent()) {
        const Transform outer = placement_of(*parent);
        const auto unscale = [&](float x, float y) {
            return Vec2{outer.scale.x != 0 ? x / outer.scale.x : x, outer.scale.y != 0 ? y / outer.scale.y : y};
        };
        const auto inward = [&](Vec2 direction) {
            const Vec2 upright = direction.rotated(-outer.rotation);
            const Vec2 unscaled = unscale(upright.x, upright.y);
            return Vec2{unscaled.x - outer.shear * unscaled.y, unscaled.y};
        };
        local = {inward(placement.position - outer.position),
                 (placement.rotation - outer.rotation) * handedness(outer.scale),
                 unscale(placement.scale.x, placement.scale.y)};
        if (distorts(outer, local)) {
            const auto axis = [&](Vec2 unit) { return inward(apply(at_origin(placement), unit)); };
            local = from_axes(local.position, axis({1, 0}), axis({0, 1}), local.scale.x);
        }
    }
    return {local.position, local.rotation, local.scale, actor.pose().z};
}

Rect bounds_of(ActorSlot& actor) {
    Vec2 low = placement_of(actor).position;
    Vec2 high = low;
    actor.each_in_family([&](ActorSlot& member) {
        const Transform placement = placement_of(member);
        for (const Drawable* each : member.state().drawables) {
            if (is_removed(*each)) continue;
            const Rect box = apply(placement, each->bounds());
            low = {std::min(low.x, box.x), std::min(low.y, box.y)};
            high = {std::max(high.x, box.end().x), std::max(high.y, box.end().y)};
        }
    });
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

void place_emitters(ActorSlot& actor, bool has_jumped) {
    if ((actor.state().roles & emits) == 0) return;
    for (Drawable* each : actor.state().drawables) {
        if (kind_of(*each) != DrawableKind::emitter) continue;
        auto& drawable = static_cast<EmitterDrawable&>(*each);
        Vec2 inherited = actor.root().velocity().linear * drawable.inheritance;
        if (actor.is_on_screen() && actor.scene->y_axis() == YAxis::up) inherited.y = -inherited.y;
        const Transform placed = compose(placement_of(actor), drawable.transform());
        drawable.emitter.set_position(placed.position, inherited);
        if (has_jumped) drawable.emitter.teleport(placed.position);
        if (drawable.rotates) {
            const float half_turn = placed.scale.x < 0 ? math::pi : 0;
            drawable.emitter.set_rotation(placed.rotation + half_turn, handedness(placed.scale) < 0);
        }
    }
}

void mark_moved(ActorSlot& actor) {
    actor.each_in_family([](ActorSlot& member) {
        member.scene->colliders.sync(member);
        place_emitters(member);
    });
}

void mark_teleported(ActorSlot& actor) {
    actor.state().previous = actor.pose();
    actor.each_in_family([](ActorSlot& member) {
        ++member.state().teleports;
        if (CharacterPart* character = member.find<CharacterPart>()) character->footing = {};
        member.scene->colliders.sync(member, ColliderSync::Way::teleport);
        place_emitters(member, true);
    });
}

void refuse_value(const ActorSlot& actor, const char* call, const char* what, Vec2 value) {
    fail("{}: the {} of {} is ({}, {}); use finite numbers", call, what, actor.describe(), value.x, value.y);
}

void refuse_value(const ActorSlot& actor, const char* call, const char* what, float value) {
    fail("{}: the {} of {} is {}; use a finite number", call, what, actor.describe(), value);
}

void check_finite(const ActorSlot& actor, const char* call, const Pose& pose) {
    check_finite(actor, call, "position", pose.position);
    check_finite(actor, call, "rotation", pose.rotation);
    check_finite(actor, call, "scale", Vec2{pose.scale.x, pose.scale.y});
    check_finite(actor, call, "z", pose.z);
}

void check_finite(const ActorSlot& actor, const char* call, const Drawable& drawable) {
    check_finite(actor, call, "drawable's offset", drawable.offset);
    check_finite(actor, call, "drawable's anchor", drawable.anchor.fraction);
    check_finite(actor, call, "drawable's rotation", drawable.rotation);
    check_finite(actor, call, "drawable's scale", Vec2{drawable.scale.x, drawable.scale.y});
    check_finite(actor, call, "drawable's z", drawable.z);
    check_finite(actor, call, "drawable's tilt and bank", Vec2{drawable.tilt, drawable.bank});
    check_finite(actor, call, "drawable's size", drawable.extent().size());
}

}  // namespace parlor::detail
