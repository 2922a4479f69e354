#include "parlor/scene/collider_view.hpp"

#include "parlor/collision/collision_world.hpp"
#include "parlor/gfx/camera2d.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {
namespace {

Color color_of(Solidity solidity) {
    if (solidity == Solidity::open) return {64, 255, 96};
    return solidity == Solidity::solid ? Color{255, 64, 64} : Color{255, 224, 64};
}

Solidity solidity_of(const ColliderOptions& options) {
    if (options.one_way) return Solidity::one_way;
    return options.solid ? Solidity::solid : Solidity::open;
}

void outline_capsule(Renderer& r, const ConvexShape& capsule, Color color, float pixel) {
    const Vec2 from = capsule.points[0];
    const Vec2 to = capsule.points[1];
    const float angle = (to - from).angle();
    const Vec2 side = Vec2::from_angle(angle).perpendicular() * (capsule.radius - pixel / 2);
    r.stroke_arc(to, capsule.radius, angle - math::pi / 2, angle + math::pi / 2, color, pixel);
    r.stroke_arc(from, capsule.radius, angle + math::pi / 2, angle + 3 * math::pi / 2, color, pixel);
    r.line(from + side, to + side, color, pixel);
    r.line(from - side, to - side, color, pixel);
}

/// The cuts between the parts of a polygon are drawn faintly.
void outline_part(Renderer& r, const ConvexShape& part, Color color, float pixel) {
    if (part.count == 1) return r.stroke_circle(part.points[0], part.radius, color, pixel);
    if (part.radius > 0) return outline_capsule(r, part, color, pixel);
    for (int i = 0; i < (part.count == 2 ? 1 : part.count); ++i) {
        const bool is_cut = (part.inner_edges >> i & 1) != 0;
        r.line(part.points[i], part.points[(i + 1) % part.count], color.faded(is_cut ? 0.2f : 1), pixel);
    }
}

/// `pixel` is the lines' thickness.
void outline_colliders(Renderer& r, const CollisionWorld& world, float pixel) {
    const Rect view = r.visible_rect().grown(pixel);
    const auto draw_piece = [&](const TilePiece& piece) {
        const Color color = color_of(piece.solidity);
        if (piece.polygon.count > 0) return outline_part(r, piece.polygon, color, pixel);
        const bool is_sloped = piece.slope_start != piece.slope_end;
        r.stroke_rect(piece.box, color.faded(is_sloped ? 0.3f : 1), pixel);
        if (is_sloped) r.line(piece.slope_start, piece.slope_end, color, pixel);
    };
    const auto draw_collider = [&](const ColliderInfo& info) {
        if (!view.overlaps(info.shape.bounds().grown(pixel))) return;
        const Color color = color_of(solidity_of(info.options));
        // Placed as its entity's pictures are, so that both snap alike.
        r.with_transform({.position = info.position}, [&] {
            const CollisionShape shape = info.shape.moved(-info.position);
            if (info.tiles != nullptr) {
                info.tiles->each_piece(r.visible_rect(), draw_piece);
            } else if (shape.kind() == ShapeKind::rectangle) {
                r.stroke_rect(shape.bounds(), color, pixel);
            } else {
                for (int i = 0; i < shape.part_count(); ++i) outline_part(r, shape.part(i), color, pixel);
            }
        });
    };
    world.each(draw_collider);
}

}  // namespace

void draw_colliders(Renderer& r, const Camera2D& camera, const CollisionWorld& world) {
    r.with_camera(camera, [&] { outline_colliders(r, world, 1 / camera.zoom()); });
}

void draw_colliders(Renderer& r, const CollisionWorld& world) { outline_colliders(r, world, 1 / r.pixel_scale()); }

}  // namespace parlor
