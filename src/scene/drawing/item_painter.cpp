#include "scene/drawing/item_painter.hpp"

#include <limits>

#include "gfx/recording/recorder.hpp"
#include "parlor/gfx/renderer.hpp"
#include "scene/actors/placement.hpp"

namespace parlor::detail {
namespace {

/// A mesh's height grows as its width and length do.
float mean_of(Scale scale) { return math::sqrt(math::abs(scale.x * scale.y)); }

}  // namespace

bool ItemPainter::is_plain(const PaintItem& item) const {
    const Drawable& drawable = *item.drawable;
    const DrawableKind kind = kind_of(drawable);
    return (kind == DrawableKind::plain || kind == DrawableKind::circle || kind == DrawableKind::text) &&
           drawable.blend == Blend::alpha && is_flat(drawable) && item.placement.only_moves() &&
           drawable.transform().only_moves() && Recorder::of(r_).can_move_space();
}

void ItemPainter::paint(const PaintItem& item) const {
    if (item.behavior != nullptr) {
        const auto draw = [&] { item.behavior->on_draw(r_); };
        return is_3d_ ? in_space(item, {}, draw) : r_.with_transform(item.placement, draw);
    }
    if (is_plain(item)) {
        const Drawable& drawable = *item.drawable;
        const Vec2 at = drawable.offset - drawable.anchor_point();
        return Recorder::of(r_).within_moved(item.placement.position, [&] { drawable.paint(r_, at); });
    }
    const Blend blend = item.drawable->blend;
    blend == Blend::alpha ? paint_drawable(item) : r_.with_blend(blend, [&] { paint_drawable(item); });
}

void ItemPainter::within(const PaintItem& item, FunctionRef<void(Vec2 at)> body) const {
    const Drawable& drawable = *item.drawable;
    const Transform own = drawable.transform();
    const auto on_entity = [&] {
        if (own.rotation == 0 && own.scale == Scale{}) return body(own.position - drawable.anchor_point());
        r_.with_transform(own, [&] { body(-drawable.anchor_point()); });
    };
    if (is_flat(drawable)) return r_.with_transform(item.placement, on_entity);
    in_space(item, drawable, on_entity);
}

void ItemPainter::in_space(const PaintItem& item, const Look& look, FunctionRef<void()> body) const {
    const float shear = item.placement.shear;
    r_.with_placement(placement_in_space(item, look),
                      [&] { shear == 0 ? body() : r_.with_transform({.shear = shear}, body); });
}

Placement ItemPainter::placement_in_space(const PaintItem& item, const Look& look) const {
    const auto& [position, rotation, scale, shear] = item.placement;
    return {.position = at_height(position, height_of(*item.actor, alpha_) + look.z),
            .rotation = rotation,
            .scale = {scale.x, scale.y, mean_of(scale)},
            .tilt = look.tilt,
            .bank = look.bank,
            .mode = look.mode,
            .two_sided = look.two_sided};
}

void ItemPainter::paint_drawable(const PaintItem& item) const {
    const Drawable& drawable = *item.drawable;
    switch (kind_of(drawable)) {
    case DrawableKind::emitter: return paint_particles(item, static_cast<const EmitterDrawable&>(drawable));
    case DrawableKind::parallax: return paint_parallax(item, static_cast<const ParallaxDrawable&>(drawable));
    case DrawableKind::mesh: return paint_mesh(item, static_cast<const MeshDrawable&>(drawable));
    case DrawableKind::ground: return paint_ground(item, static_cast<const GroundDrawable&>(drawable));
    case DrawableKind::tile_map:
        return within(item, [&](Vec2 at) {
            static_cast<const TileMapDrawable&>(drawable).map.draw_layer(r_, item.tile_layer,
                                                                         {at, drawable.tint, item.row});
        });
    default: return within(item, [&](Vec2 at) { drawable.paint(r_, at); });
    }
}

void ItemPainter::paint_particles(const PaintItem& item, const EmitterDrawable& drawable) const {
    const Particles& particles = drawable.emitter.particles();
    const auto draw = [&] { particles.draw(r_, alpha_of(item), drawable.tint); };
    if (is_flat(drawable)) return draw();

    // They are in the world already, so the entity gives only their height, and the point that they tilt about.
    Placement placement = placement_in_space(item, drawable);
    placement.rotation = 0;
    placement.scale = {1, 1, 1};
    const auto stand = [&, floor = placement.position.z](Vec2 at, float height, FunctionRef<void()> speck) {
        placement.position = at_height(at, floor + height / 2);
        r_.with_placement(placement, speck);
    };
    if (drawable.mode == DrawMode::facing || drawable.mode == DrawMode::facing_scaled)
        return particles.draw_each(r_, stand, alpha_of(item), drawable.tint);
    r_.with_placement(placement, [&] { r_.with_transform({.position = -item.placement.position}, draw); });
}

void ItemPainter::paint_parallax(const PaintItem& item, const ParallaxDrawable& drawable) const {
    ParallaxLayer layer = drawable.parallax;
    ParallaxOptions options = layer.options();
    options.position += {drawable.offset.x, camera_.y_axis() == YAxis::down ? drawable.offset.y : -drawable.offset.y};
    options.tint = options.tint * drawable.tint;
    layer.set_options(options);
    const auto draw = [&] { layer.draw(r_, camera_, alpha_of(item)); };
    const bool is_backdrop = is_3d_ && item.actor->total_layer() + drawable.layer <= 0;
    is_backdrop ? r_.with_layer(std::numeric_limits<int>::min(), draw) : draw();
}

void ItemPainter::paint_mesh(const PaintItem& item, const MeshDrawable& drawable) const {
    const Transform own = drawable.transform();
    const Transform placed = compose(item.placement, {own.apply(-drawable.anchor_point()), own.rotation, own.scale});
    r_.draw(drawable.mesh, placement_in_space({item.actor, placed, 0}, drawable), drawable.tint);
}

void ItemPainter::paint_ground(const PaintItem& item, const GroundDrawable& drawable) const {
    const Transform placed = compose(item.placement, drawable.transform());
    Ground ground = drawable.ground;
    ground.color = ground.color * drawable.tint;
    ground.position =
        at_height(apply(placed, ground.position.xy()), ground.position.z + height_of(*item.actor, alpha_) + drawable.z);
    ground.rotation += placed.rotation;
    ground.scale *= mean_of(placed.scale);
    r_.draw(ground);
}

}  // namespace parlor::detail
