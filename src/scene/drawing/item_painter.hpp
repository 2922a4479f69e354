#pragma once

#include <optional>

#include "parlor/gfx/camera2d.hpp"
#include "scene/actors/actor_slot.hpp"

namespace parlor::detail {

/// One drawable, tile layer, row of tiles, or behaviour's `on_draw`.
struct PaintItem {
    ActorSlot* actor;
    Transform placement;
    float y;  ///< Down the screen.
    const Drawable* drawable = nullptr;
    const Behavior* behavior = nullptr;
    int tile_layer = 0;
    std::optional<int> row{};
};

/// Paints the items of one space of a scene, inside its camera's scope.
class ItemPainter {
public:
    /// With `is_3d`, the scope is a 3D camera's, and `camera` only moves the parallax layers.
    ItemPainter(Renderer& r, const Camera2D& camera, float alpha, bool is_3d)
        : r_(r), camera_(camera), alpha_(alpha), is_3d_(is_3d) {}

    void paint(const PaintItem& item) const;
    /// Runs `body` in the drawable's space, and tells it where the drawable's own (0, 0) is.
    void within(const PaintItem& item, FunctionRef<void(Vec2 at)> body) const;
    /// Whether it is drawn as in plain 2D, and so stays inside its bounds.
    bool is_flat(const Look& look) const { return !is_3d_ && look.mode < DrawMode::oriented; }

private:
    /// Whether a drawable is only moved, as most are. `paint` then takes a short way to the same calls.
    bool is_plain(const PaintItem& item) const;
    void in_space(const PaintItem& item, const Look& look, FunctionRef<void()> body) const;
    Placement placement_in_space(const PaintItem& item, const Look& look) const;
    void paint_drawable(const PaintItem& item) const;
    void paint_particles(const PaintItem& item, const EmitterDrawable& drawable) const;
    void paint_parallax(const PaintItem& item, const ParallaxDrawable& drawable) const;
    void paint_mesh(const PaintItem& item, const MeshDrawable& drawable) const;
    void paint_ground(const PaintItem& item, const GroundDrawable& drawable) const;
    float alpha_of(const PaintItem& item) const { return item.actor->state().has_advanced ? alpha_ : 1; }

    Renderer& r_;
    const Camera2D& camera_;
    float alpha_;
    bool is_3d_;
};

}  // namespace parlor::detail
