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

class SpriteDrawable : public Drawable {
public:
    Sprite sprite;

    Rect extent() const override;
    void paint(Renderer& r, Vec2 at) const override;
    Vec2 default_anchor() const override;

private:
    virtual Sprite shown() const { return sprite; }
};

/// It shows `sprite` only while its animator has no clips.
class AnimationDrawable final : public SpriteDrawable {
public:
    Animator animator;

    void update(float dt) override { animator.update(dt); }

private:
    Sprite shown() const override;
    void protect_with(const detail::DrawGuard& guard) override { animator.protect_with(guard); }
};

class RectDrawable final : public Drawable {
public:
    Vec2 size;
    Color color;

    Rect extent() const override { return {0, 0, size.x, size.y}; }
    void paint(Renderer& r, Vec2 at) const override;
};

class CircleDrawable final : public Drawable {
public:
    float radius = 0;
    Color color;

    Rect extent() const override { return Rect{}.grown(radius); }
    void paint(Renderer& r, Vec2 at) const override;
};

class PolygonDrawable final : public Drawable {
public:
    std::vector<Vec2> points;
    Color color;

    Rect extent() const override;
    void paint(Renderer& r, Vec2 at) const override;
    Vec2 default_anchor() const override { return {}; }
};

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

/// A vector path, which is filled and then stroked.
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

class TextDrawable final : public Drawable {
public:
    std::string text;
    TextOptions options;  ///< Its alignment arranges the lines; the anchor places the block.
    Font font;

    Rect extent() const override { return font.bounds(text, {}, options, y_axis()); }
    void paint(Renderer& r, Vec2 at) const override;
    float overhang() const override {
        return (1 + std::max<float>(options.outline_width, outline_width)) * options.scale;
    }
};

/// Emits where its entity is, plus its offset. Its particles stay behind as that moves, and vanish with it.
class EmitterDrawable final : public Drawable {
public:
    Emitter emitter;
    float inheritance = 0;  ///< The share of its entity's velocity that particles start with.
    /// The spec's `direction` and `area` rotate and flip with its entity and its Look, as a rocket's exhaust does.
    bool rotates = false;

    Rect extent() const override { return {}; }
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}

private:
    void protect_with(const detail::DrawGuard& guard) override { emitter.protect_with(guard); }
};

/// Adds a light to the scene's light map in each tick, where its entity is, plus its offset and the light's position.
class LightDrawable final : public Drawable {
public:
    Light light;

    Rect extent() const override { return {}; }
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}
};

/// It follows the camera, and not its entity, from which it takes only the layer.
class ParallaxDrawable final : public Drawable {
public:
    ParallaxLayer parallax;

    Rect extent() const override { return {}; }
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}
    void update(float dt) override { parallax.update(dt); }

private:
    void protect_with(const detail::DrawGuard& guard) override { parallax.protect_with(guard); }
};

/// A 2D camera shows it from above.
class MeshDrawable final : public Drawable {
public:
    Mesh mesh;

    Rect extent() const override;
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}
    Vec2 default_anchor() const override { return {}; }
};

/// Its position is from its entity.
class GroundDrawable final : public Drawable {
public:
    Ground ground;

    Rect extent() const override { return {}; }
    void paint(Renderer& /*r*/, Vec2 /*at*/) const override {}
};

/// Where one of a map's layers is drawn.
struct TileLayerPlace {
    int layer = 0;  ///< Added to the drawable's.
    /// In a layer that is sorted by y, each row takes its turn by its foot. Otherwise the tiles lie under the entities.
    bool sort_rows = false;
};

class TileMapDrawable final : public Drawable, public detail::Guarded {
public:
    TileMap map;
    bool casts_shadows = false;  ///< In the scene's light map, which takes the first map that does.

    /// Throws if the map has no layer of that name.
    void place(std::string_view tile_layer, const TileLayerPlace& where);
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
