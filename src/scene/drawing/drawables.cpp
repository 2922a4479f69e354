#include "parlor/scene/drawables.hpp"

#include <algorithm>
#include <array>

#include "gfx/recording/recorder.hpp"
#include "parlor/gfx/renderer.hpp"
#include "scene/actors/placement.hpp"

namespace parlor {

using detail::box_round;

Vec2 Drawable::anchor_point() const {
    if (!anchor.is_set) return default_anchor();
    const Rect box = extent();
    const float down = y_axis() == YAxis::down ? anchor.fraction.y : 1 - anchor.fraction.y;
    return {box.x + box.w * anchor.fraction.x, box.y + box.h * down};
}

Transform Drawable::transform() const {
    return {offset, rotation, {flip_x ? -scale.x : scale.x, flip_y ? -scale.y : scale.y}};
}

Rect Drawable::bounds() const { return detail::apply(transform(), extent().moved(-anchor_point())); }

// A sprite's own (0, 0) is its top-left corner.

Rect SpriteDrawable::extent() const {
    const Vec2 size = shown().size().to_vec2();
    return {0, y_axis() == YAxis::down ? 0 : -size.y, size.x, size.y};
}

Vec2 SpriteDrawable::default_anchor() const {
    const Sprite now = shown();
    const Vec2 point = now.origin.is_set ? now.origin.point : now.size().center();
    return {point.x, y_axis() == YAxis::down ? point.y : -point.y};
}

void SpriteDrawable::paint(Renderer& r, Vec2 at) const {
    Sprite now = shown();
    if (now.source.empty()) return;
    now.origin = {};
    if (outline.a != 0) r.draw_outline(now, at, {.tint = outline_color()}, outline_width);
    r.draw(now, at, {.tint = tint});
}

Sprite AnimationDrawable::shown() const { return animator.empty() ? sprite : animator.sprite(); }

void RectDrawable::paint(Renderer& r, Vec2 at) const {
    r.fill_rect(extent().moved(at), color * tint);
    if (outline.a != 0) r.stroke_rect(extent().moved(at), outline_color(), outline_width);
}

void CircleDrawable::paint(Renderer& r, Vec2 at) const {
    r.fill_circle(at, radius, color * tint);
    if (outline.a != 0) r.stroke_circle(at, radius, outline_color(), outline_width);
}

Rect PolygonDrawable::extent() const { return box_round(points); }

void PolygonDrawable::paint(Renderer& r, Vec2 at) const {
    r.with_transform({.position = at}, [&] {
        r.fill_polygon(points, color * tint);
        if (outline.a != 0) r.stroke_polygon(points, outline_color(), outline_width);
    });
}

Rect LineDrawable::extent() const { return box_round(std::array{from, to}).grown(thickness / 2); }

void LineDrawable::paint(Renderer& r, Vec2 at) const {
    const float margin = outline_width;
    const Vec2 step = (to - from).normalized() * margin;
    const auto draw_line = [&](Color ink) { r.line(at + from, at + to, ink, thickness); };
    const auto draw_outline = [&] {
        r.line(at + from - step, at + to + step, outline_color(), thickness + 2 * margin);
    };
    if (outline.a != 0) {
        const bool would_show_through = (color * tint).a < 255 && detail::Recorder::of(r).can_mask();
        would_show_through ? r.with_mask(
                                 {.invert = true}, [&] { draw_line(Color::white); }, draw_outline)
                           : draw_outline();
    }
    draw_line(color * tint);
}

void PathDrawable::paint(Renderer& r, Vec2 at) const {
    const auto draw = [&](const Brush& inside, const Brush& edge) {
        r.fill_path(path, inside, rule);
        r.stroke_path(path, edge, stroke_options);
    };
    r.with_transform({.position = at}, [&] {
        // Copying a gradient allocates.
        tint == Color::white ? draw(fill, stroke) : draw(fill.tinted(tint), stroke.tinted(tint));
        if (outline.a != 0) r.stroke_path(path, outline_color(), {.width = static_cast<float>(outline_width)});
    });
}

float PathDrawable::overhang() const {
    // A square cap's corner reaches less than one and a half times as far as a side does.
    const float reach = std::max(stroke_options.join == LineJoin::miter ? stroke_options.miter_limit : 0, 1.5f);
    return std::max(stroke.color.a != 0 ? stroke_options.width / 2 * reach : 0, 2.0f * outline_width);
}

void TextDrawable::paint(Renderer& r, Vec2 at) const {
    const Color fade = Color::white.with_alpha(tint.a);
    TextOptions tinted = options;
    tinted.color = options.color * tint;
    tinted.outline = outline.a != 0 ? outline_color() : options.outline * fade;
    if (outline.a != 0) tinted.outline_width = outline_width;
    tinted.shadow = options.shadow * fade;
    font.draw(r, text, at, tinted);
}

Rect MeshDrawable::extent() const { return box_round(std::array{mesh.low(y_axis()).xy(), mesh.high(y_axis()).xy()}); }

void TileMapDrawable::place(std::string_view tile_layer, const TileLayerPlace& where) {
    guard_.check("TileMapDrawable::place");
    map.index_of(tile_layer);
    std::erase_if(places_, [&](const NamedPlace& each) { return each.name == tile_layer; });
    places_.push_back({std::string(tile_layer), where});
}

void TileMapDrawable::protect_with(const detail::DrawGuard& guard) {
    Guarded::protect_with(guard);
    map.protect_with(guard);
}

TileLayerPlace TileMapDrawable::place_of(int tile_layer) const {
    for (const NamedPlace& each : places_) {
        if (map.find(each.name) == tile_layer) return each.place;
    }
    return {};
}

}  // namespace parlor
