// An actor's behaviours, drawables and components.
#include <algorithm>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "parlor/assets/level.hpp"
#include "parlor/scene/actor.hpp"
#include "scene/actors/placement.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor {

using namespace detail;

namespace {

template <typename Attached>
Attached* first_of(PointerList<Attached> all, Attached* (*cast)(Attached*)) {
    for (Attached* each : all) {
        if (Attached* found = is_removed(*each) ? nullptr : cast(each)) return found;
    }
    return nullptr;
}

template <typename Attached>
void remove_from(ActorSlot& actor, PointerList<Attached> all, const Attached& wanted, const char* kind) {
    const auto found = std::ranges::find(all, &wanted);
    if (found == all.end()) fail("remove: that {} does not belong to {}", kind, actor.describe());
    actor.scene->actors.remove(actor, **found);
}

template <typename T, typename Fill>
T& add_drawable(ActorSlot& actor, const char* call, const Look& look, Fill fill) {
    auto owned = std::make_unique<T>();
    T& drawable = *owned;
    static_cast<Look&>(drawable) = look;
    fill(drawable);
    check_finite(actor, call, drawable);
    if (const Vec2 size = drawable.extent().size(); size.x < 0 || size.y < 0) {
        fail("{}: the drawable's size of {} is ({}, {}); it cannot be negative", call, actor.describe(), size.x,
             size.y);
    }
    actor.attach(std::move(owned), traits_of<T>());
    return drawable;
}

}  // namespace

void Actor::attach(Behavior* part, AttachmentTraits traits) const {
    std::unique_ptr<Behavior> owned(part);
    ActorSlot::to_change(*this, "add").attach(std::move(owned), traits);
}

void Actor::attach(Drawable* part, AttachmentTraits traits) const {
    std::unique_ptr<Drawable> owned(part);
    ActorSlot::to_change(*this, "add").attach(std::move(owned), traits);
}

void Actor::add_component(Part component) const {
    ActorSlot& self = ActorSlot::to_change(*this, "add");
    Storage::add_pinned(self.scene->world, self.entity, component);
}

Behavior* Actor::find_behavior(Behavior* (*cast)(Behavior*)) const {
    return first_of(ActorSlot::to_read(*this, "get").state().behaviors, cast);
}
Drawable* Actor::find_drawable(Drawable* (*cast)(Drawable*)) const {
    return first_of(ActorSlot::to_read(*this, "get").state().drawables, cast);
}

void Actor::remove(const Behavior& behavior) const {
    ActorSlot& self = ActorSlot::to_change(*this, "remove");
    remove_from(self, self.state().behaviors, behavior, "behaviour");
}

void Actor::remove(const Drawable& drawable) const {
    ActorSlot& self = ActorSlot::to_change(*this, "remove");
    remove_from(self, self.state().drawables, drawable, "drawable");
}

SpriteDrawable& Actor::add_sprite(const Sprite& sprite, const Look& look) const {
    return add_drawable<SpriteDrawable>(ActorSlot::to_change(*this, __func__), __func__, look,
                                        [&](auto& d) { d.sprite = sprite; });
}

AnimationDrawable& Actor::add_animation(Animator animator, const Look& look) const {
    return add_drawable<AnimationDrawable>(ActorSlot::to_change(*this, __func__), __func__, look,
                                           [&](auto& d) { d.animator = std::move(animator); });
}

AnimationDrawable& Actor::add_animation(const AnimationClip& clip, const Look& look) const {
    return add_animation(Animator{{"default", clip}}, look);
}

SpriteDrawable& Actor::add_picture(const MapObject& object) const {
    if (object.sprite.source.empty()) fail("add_picture: the object {} has no tile", printable(object.key));
    const DrawOptions& how = object.look;
    const Vec2 size = object.sprite.size().to_vec2();
    const Look look{.anchor = {how.origin.point.x / size.x, how.origin.point.y / size.y},
                    .tint = how.tint,
                    .rotation = how.rotation,
                    .scale = how.scale,
                    .flip_x = how.flip_x,
                    .flip_y = how.flip_y};
    return object.animation.frames().empty() ? add_sprite(object.sprite, look) : add_animation(object.animation, look);
}

RectDrawable& Actor::add_rect(Vec2 size, Color color, const Look& look) const {
    return add_drawable<RectDrawable>(ActorSlot::to_change(*this, __func__), __func__, look, [&](auto& d) {
        d.size = size;
        d.color = color;
    });
}

CircleDrawable& Actor::add_circle(float radius, Color color, const Look& look) const {
    return add_drawable<CircleDrawable>(ActorSlot::to_change(*this, __func__), __func__, look, [&](auto& d) {
        d.radius = radius;
        d.color = color;
    });
}

PolygonDrawable& Actor::add_polygon(std::vector<Vec2> points, Color color, const Look& look) const {
    return add_drawable<PolygonDrawable>(ActorSlot::to_change(*this, __func__), __func__, look, [&](auto& d) {
        d.points = std::move(points);
        d.color = color;
    });
}

LineDrawable& Actor::add_line(Vec2 from, Vec2 to, Color color, const Look& look) const {
    return add_drawable<LineDrawable>(ActorSlot::to_change(*this, __func__), __func__, look, [&](auto& d) {
        d.from = from;
        d.to = to;
        d.color = color;
    });
}

PathDrawable& Actor::add_path(VectorPath path, Brush fill, const Look& look) const {
    return add_drawable<PathDrawable>(ActorSlot::to_change(*this, __func__), __func__, look, [&](auto& d) {
        d.path = std::move(path);
        d.fill = std::move(fill);
    });
}

PathDrawable& Actor::add_stroke(VectorPath path, Brush stroke, const StrokeOptions& options, const Look& look) const {
    PathDrawable& drawable = add_path(std::move(path), {}, look);
    drawable.stroke = std::move(stroke);
    drawable.stroke_options = options;
    return drawable;
}

PathDrawable& Actor::add_rounded_rect(Vec2 size, float radius, Color color, const Look& look) const {
    return add_path(VectorPath().add_rounded_rect(Rect::centered({}, size), radius), color, look);
}

PathDrawable& Actor::add_pie(float radius, float from_angle, float to_angle, Color color, const Look& look) const {
    return add_path(VectorPath().add_pie({}, radius, from_angle, to_angle), color, look);
}

PathDrawable& Actor::add_arc(float radius, float from_angle, float to_angle, Color color, float thickness,
                             const Look& look) const {
    return add_stroke(VectorPath().arc({}, radius - thickness / 2, from_angle, to_angle), color, {thickness}, look);
}

PathDrawable& Actor::add_spline(const std::vector<Vec2>& points, Color color, float thickness, const Look& look) const {
    return add_stroke(VectorPath().add_spline(points), color, {thickness, LineJoin::round}, look);
}

TextDrawable& Actor::add_text(std::string text, const TextOptions& options, const Look& look) const {
    return add_drawable<TextDrawable>(ActorSlot::to_change(*this, __func__), __func__, look, [&](auto& d) {
        d.text = std::move(text);
        d.options = options;
        d.font = context().font();
    });
}

EmitterDrawable& Actor::add_emitter(Emitter emitter, const Look& look) const {
    ActorSlot& self = ActorSlot::to_change(*this, __func__);
    return add_drawable<EmitterDrawable>(self, __func__, look, [&](auto& d) {
        d.emitter = std::move(emitter);
        d.emitter.teleport(apply(placement_of(self), look.offset));
    });
}

LightDrawable& Actor::add_light(const Light& light, const Look& look) const {
    ActorSlot& self = ActorSlot::to_change(*this, __func__);
    check_finite(self, __func__, "light's position", light.position);
    check_finite(self, __func__, "light's radius", light.radius);
    check_finite(self, __func__, "light's brightness", light.brightness);
    return add_drawable<LightDrawable>(self, __func__, look, [&](auto& d) { d.light = light; });
}

ParallaxDrawable& Actor::add_parallax(const ParallaxLayer& parallax, const Look& look) const {
    return add_drawable<ParallaxDrawable>(ActorSlot::to_change(*this, __func__), __func__, look,
                                          [&](auto& d) { d.parallax = parallax; });
}

MeshDrawable& Actor::add_mesh(const Mesh& mesh, const Look& look) const {
    return add_drawable<MeshDrawable>(ActorSlot::to_change(*this, __func__), __func__, look,
                                      [&](auto& d) { d.mesh = mesh; });
}

GroundDrawable& Actor::add_ground(const Ground& ground, const Look& look) const {
    return add_drawable<GroundDrawable>(ActorSlot::to_change(*this, __func__), __func__, look,
                                        [&](auto& d) { d.ground = ground; });
}

TileMapDrawable& Actor::add_tile_map(TileMap map, const Look& look) const {
    ActorSlot& self = ActorSlot::to_change(*this, __func__);
    if (map.y_axis() != self.scene->y_axis()) {
        fail("add_tile_map: the map for {} has another y axis than the game; make it with ctx.y_axis()",
             self.describe());
    }
    return add_drawable<TileMapDrawable>(self, __func__, look, [&](auto& d) { d.map = std::move(map); });
}

}  // namespace parlor
