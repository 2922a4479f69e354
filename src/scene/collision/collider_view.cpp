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

/// `pixel` is the lines' thickness.
void outline_colliders(Renderer& r, const CollisionWorld& world, float pixel) {
    const Rect view = r.visible_rect().grown(pixel);
    const auto draw_piece = [&](const TilePiece& piece) {
        const Color color = color_of(piece.solidity);
        const bool is_sloped = piece.slope_start != piece.slope_end;
        r.stroke_rect(piece.box, color.faded(is_sloped ? 0.3f : 1), pixel);
        if (is_sloped) r.line(piece.slope_start, piece.slope_end, color, pixel);
    };
    const auto draw_collider = [&](const ColliderInfo& info) {
        if (!view.overlaps(info.shape.bounds())) return;
        const Color color = color_of(solidity_of(info.options));
        // Placed as its entity's pictures are, so that both snap alike.
        r.with_transform({.position = info.position}, [&] {
            const CollisionShape shape = info.shape.moved(-info.position);
            if (info.tiles != nullptr) {
                info.tiles->each_piece(r.visible_rect(), draw_piece);
            } else if (shape.is_circle()) {
                r.stroke_circle(shape.center(), shape.radius(), color, pixel);
            } else {
                r.stroke_rect(shape.bounds(), color, pixel);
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
