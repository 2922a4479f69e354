#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/fx/animator.hpp"
#include "parlor/fx/emitter.hpp"
#include "parlor/fx/light_map.hpp"
#include "parlor/fx/parallax.hpp"
#include "parlor/gfx/brush.hpp"
#include "parlor/gfx/vector_path.hpp"
#include "parlor/scene/drawable.hpp"
#include "parlor/space/mesh.hpp"
#include "parlor/text/font.hpp"
#include "parlor/tiles/tile_map.hpp"

namespace parlor {

/// A drawable that shows a sprite, from `Actor::add_sprite`.
class SpriteDrawable : public Drawable {
public:
    Sprite sprite;

    Rect extent() const override;
    void paint(Renderer& r, Vec2 at) const override;
    Vec2 default_anchor() const override;

private:
    virtual Sprite shown() const { return sprite; }
};

/// A drawable that shows an animator's current frame, from `Actor::add_animation`. It shows `sprite` only while the
/// animator has no clips.
class AnimationDrawable final : public SpriteDrawable {
public:
    Animator animator;  ///< The animator, which the scene advances in each tick.

    void update(float dt) override { animator.update(dt); }

private:
    Sprite shown() const override;
    void protect_with(const detail::DrawGuard& guard) override { animator.protect_with(guard); }
};

/// A drawable that shows a filled rectangle, from `Actor::add_rect`.
class RectDrawable final : public Drawable {
public:
    Vec2 size;
    Color color;

    Rect extent() const override { return {0, 0, size.x, size.y}; }
    void paint(Renderer& r, Vec2 at) const override;
};

/// A drawable that shows a filled circle, from `Actor::add_circle`.
class CircleDrawable final : public Drawable {
public:
    float radius = 0;
    Color color;

    Rect extent() const override { return Rect{}.grown(radius); }
    void paint(Renderer& r, Vec2 at) const override;
};

/// A drawable that shows a filled polygon, from `Actor::add_polygon`. Its default anchor is its points' (0, 0).
class PolygonDrawable final : public Drawable {
public:
    std::vector<Vec2> points;
    Color color;

    Rect extent() const override;
    void paint(Renderer& r, Vec2 at) const override;
    Vec2 default_anchor() const override { return {}; }
};

/// A drawable that shows a straight line, from `Actor::add_line`. Its default anchor is its points' (0, 0).
class LineDrawable final : public Drawable {
public:
    Vec2 from;
    Vec2 to;
    Color color;
    float thickness = 1;

    Rect extent() const override;
    void paint(Renderer& r, Vec2 at) const override;
    Vec2 default_anchor() const override { return {}; }
};

/// A drawable that fills a vector path and then strokes it, from `Actor::add_path` or `Actor::add_stroke`.
class PathDrawable final : public Drawable {
public:
    VectorPath path;
    Brush fill;
    Brush stroke;
    StrokeOptions stroke_options;
    FillRule rule = FillRule::non_zero;

    /// Returns the path's bounds, which leave out its stroke.
    Rect extent() const override { return path.bounds(); }
    void paint(Renderer& r, Vec2 at) const override;
    Vec2 default_anchor() const override { return {}; }
    float overhang() const override;
};

/// A drawable that shows a text, from `Actor::add_text`.
class TextDrawable final : public Drawable {
public:
    std::string text;
    TextOptions options;  ///< The text's style. Its alignment arranges the lines, and the anchor places the block.
    Font font;

    Rect extent() const override { return font.bounds(text, {}, options, y_axis()); }
    void paint(Renderer& r, Vec2 at) const override;
    float overhang() const override {
        return (1 + std::max<float>(options.outline_width, outline_width)) * options.scale;
    }
};

/// A drawable that emits particles at its actor's position plus its offset, from `Actor::add_emitter`. The particles
/// stay behind as the actor moves, and vanish with it.
class EmitterDrawable final : public Drawable {
public:
    Emitter emitter;
    float inheritance = 0;  ///< The share of the actor's velocity that particles start with.
    /// Makes the emitter's `direction` and `area` rotate and flip with the actor and the Look, as a rocket's exhaust
    /// does.
    bool rotates = false;

    Rect extent() const override { return {}; }
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}

private:
    void protect_with(const detail::DrawGuard& guard) override { emitter.protect_with(guard); }
};

/// A drawable that adds a light to the scene's light map in each tick, from `Actor::add_light`. The light is at the
/// actor's position, plus the drawable's offset and the light's own position.
class LightDrawable final : public Drawable {
public:
    Light light;

    Rect extent() const override { return {}; }
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}
};

/// A drawable that shows a parallax layer, from `Actor::add_parallax`. It follows the camera, and takes only its draw
/// layer from its actor.
class ParallaxDrawable final : public Drawable {
public:
    ParallaxLayer parallax;

    Rect extent() const override { return {}; }
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}
    void update(float dt) override { parallax.update(dt); }

private:
    void protect_with(const detail::DrawGuard& guard) override { parallax.protect_with(guard); }
};

/// A drawable that shows a 3D mesh, from `Actor::add_mesh`. A 2D camera shows the mesh from above.
class MeshDrawable final : public Drawable {
public:
    Mesh mesh;

    Rect extent() const override;
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}
    Vec2 default_anchor() const override { return {}; }
};

/// A drawable that shows a ground plane to a 3D camera, from `Actor::add_ground`. The ground's position is relative to
/// the actor.
class GroundDrawable final : public Drawable {
public:
    Ground ground;

    Rect extent() const override { return {}; }
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}
};

/// Where one layer of a tile map comes in the scene's draw order.
struct TileLayerPlace {
    int layer = 0;  ///< The draw layer, which is added to the drawable's.
    /// In a draw layer that is sorted by y, sorts each row of tiles among the actors by its bottom edge. Otherwise the
    /// tiles lie under the actors.
    bool sort_rows = false;
};

/// A drawable that shows a tile map, from `Actor::add_tile_map`.
class TileMapDrawable final : public Drawable, public detail::Guarded {
public:
    TileMap map;  ///< The drawable's own copy of the map.
    /// Whether the map blocks the scene's lights. The light map uses only the first map that does.
    bool casts_shadows = false;

    /// Sets where a tile layer comes in the draw order. Throws if the map has no layer of that name.
    void place(std::string_view tile_layer, const TileLayerPlace& where);
    /// Returns where the tile layer with that index comes in the draw order.
    TileLayerPlace place_of(int tile_layer) const;

    Rect extent() const override { return map.bounds(); }
    void paint(Renderer& r, Vec2 at) const override { map.draw(r, {.offset = at, .tint = tint}); }
    Vec2 default_anchor() const override { return {}; }
    void update(float dt) override { map.update(dt); }

private:
    struct NamedPlace {
        std::string name;  ///< A hot reload may change a layer's index.
        TileLayerPlace place;
    };

    void protect_with(const detail::DrawGuard& guard) override;

    std::vector<NamedPlace> places_;
};

}  // namespace parlor
