#include "scene/painter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "parlor/gfx/renderer.hpp"
#include "parlor/scene/collider_view.hpp"
#include "scene/placement.hpp"
#include "scene/scene_state.hpp"

namespace parlor::detail {
namespace {

/// Snapping and the thinnest lines reach this many pixels beyond a picture's bounds.
constexpr float cull_margin = 2;
/// With more in view, each is too thin to see.
constexpr int most_sorted_rows = 1 << 14;
constexpr float under_everything = -std::numeric_limits<float>::infinity();

float downward(const Node& node) { return node.scene->y_axis() == YAxis::down ? 1 : -1; }

/// Runs `body` in the drawable's space, and tells it where the drawable's own (0, 0) is.
void within(Renderer& r, const Transform& placement, const Drawable& drawable, FunctionRef<void(Vec2 at)> body) {
    const Transform own = drawable.transform();
    r.with_transform(placement, [&] {
        if (own.rotation == 0 && own.scale == Scale{}) return body(own.position - drawable.anchor_point());
        r.with_transform(own, [&] { body(-drawable.anchor_point()); });
    });
}

Rect reach_of(const Drawable& drawable, const Transform& placement) {
    const Rect own = drawable.extent().grown(drawable.overhang()).moved(-drawable.anchor_point());
    return apply(placement, apply(drawable.transform(), own));
}

void paint_parallax(Renderer& r, const ParallaxDrawable& drawable, const Camera2D& camera, float alpha) {
    ParallaxLayer layer = drawable.parallax;
    ParallaxOptions options = layer.options();
    options.position += {drawable.offset.x, camera.y_axis() == YAxis::down ? drawable.offset.y : -drawable.offset.y};
    options.tint = options.tint * drawable.tint;
    layer.set_options(options);
    layer.draw(r, camera, alpha);
}

}  // namespace

void Painter::sort_by_y(int layer, bool sorted) {
    std::erase(sorted_layers_, layer);
    if (sorted) sorted_layers_.push_back(layer);
}

bool Painter::is_sorted(std::int64_t layer) const { return std::ranges::count(sorted_layers_, layer) > 0; }

void Painter::draw(SceneState& scene, Renderer& r) {
    const Camera2D view = scene.view(scene.alpha());
    scene.owner.on_draw_behind(scene.ctx, r);
    draw_space(scene, r, view, false);
    if (scene.lights) scene.lights->draw(r, view);
    if (shows_colliders) draw_colliders(r, view, scene.colliders.world);
    draw_space(scene, r, scene.screen, true);
    scene.owner.on_draw(scene.ctx, r);
}

void Painter::draw_space(SceneState& scene, Renderer& r, const Camera2D& camera, bool on_screen) {
    items_.clear();
    ranks_.clear();
    const float alpha = scene.alpha();
    r.with_camera(camera, [&] {
        const Rect view = r.visible_rect().grown(cull_margin / camera.zoom());
        scene.population.each([&](Node& node) {
            if (node.root().on_screen == on_screen && node.is_shown()) gather(node, r, view, alpha);
        });
        const auto order = [](const Rank& rank) { return std::tie(rank.layer, rank.y, rank.family, rank.item); };
        if (!std::ranges::is_sorted(ranks_, {}, order)) std::ranges::sort(ranks_, {}, order);
        for (const Rank& rank : ranks_) paint(items_[rank.item], r, camera, alpha);
    });
}

void Painter::gather(Node& node, Renderer& r, Rect view, float alpha) {
    const Transform placement = placement_of(node, alpha);
    Node& root = node.root();
    const Vec2 foot = &root == &node ? placement.position : placement_of(root, alpha).position;
    check_finite(node, "draw", "position", placement.position);
    const float y = (foot.y + root.sort_offset) * downward(node);
    const std::int64_t own_layer = node.total_layer();

    for (const AttachedDrawable& each : node.drawables) {
        const Drawable& drawable = *each.object;
        if (each.is_removed || !drawable.visible || each.kind == DrawableKind::light) continue;
        const std::int64_t layer = own_layer + drawable.layer;
        if (each.kind == DrawableKind::tile_map) {
            gather_tiles({&node, placement, under_everything, &each}, layer, r);
        } else if (each.kind == DrawableKind::parallax) {
            add({&node, placement, under_everything, &each}, layer);
        } else if (each.kind == DrawableKind::emitter || view.overlaps(reach_of(drawable, placement))) {
            add({&node, placement, y, &each}, layer);
        }
    }
    for (const AttachedBehavior& each : node.behaviors) {
        if (each.draws && !each.is_removed) add({&node, placement, y, nullptr, each.object.get()}, own_layer);
    }
}

void Painter::gather_tiles(Item item, std::int64_t layer, Renderer& r) {
    const auto& tiles = static_cast<const TileMapDrawable&>(*item.drawable->object);
    for (; item.tile_layer < std::ssize(tiles.map.layers()); ++item.tile_layer) {
        const TileLayerPlace place = tiles.place_of(item.tile_layer);
        const TileLayer& grid = tiles.map.layer(item.tile_layer);
        std::optional<TileRows> rows;
        if (place.sort_rows && is_sorted(layer + place.layer)) {
            within(r, item.placement, tiles,
                   [&](Vec2 at) { rows = grid.visible_rows(r, tiles.map.tile_set(), {.offset = at}); });
        }
        if (!rows || rows->count > most_sorted_rows) {
            add(item, layer + place.layer);
            continue;
        }
        Item row = item;
        for (int index = rows->first; index < rows->first + rows->count; ++index) {
            row.row = index;
            const Vec2 foot = apply(tiles.transform(), Vec2{0, grid.row_foot(index)} - tiles.anchor_point());
            row.y = apply(item.placement, foot).y * downward(*item.node);
            add(row, layer + place.layer);
        }
    }
}

void Painter::add(const Item& item, std::int64_t layer) {
    const auto index = static_cast<std::uint32_t>(items_.size());
    items_.push_back(item);
    // A NaN would break the sort. Such an item draws nothing, wherever it goes.
    const bool has_y = is_sorted(layer) && !std::isnan(item.y);
    ranks_.push_back(has_y ? Rank{layer, item.y, item.node->root().serial, index}
                           : Rank{layer, item.y == under_everything ? item.y : 0, 0, index});
}

void Painter::paint(const Item& item, Renderer& r, const Camera2D& camera, float alpha) {
    if (item.behavior != nullptr) return r.with_transform(item.placement, [&] { item.behavior->on_draw(r); });

    const Drawable& drawable = *item.drawable->object;
    const float own_alpha = item.node->has_advanced ? alpha : 1;
    const auto paint_tiles = [&](Vec2 at) {
        static_cast<const TileMapDrawable&>(drawable).map.draw_layer(r, item.tile_layer, {drawable.tint, at, item.row});
    };
    const auto body = [&] {
        switch (item.drawable->kind) {
        case DrawableKind::emitter:
            return static_cast<const EmitterDrawable&>(drawable).emitter.particles().draw(r, own_alpha, drawable.tint);
        case DrawableKind::parallax:
            return paint_parallax(r, static_cast<const ParallaxDrawable&>(drawable), camera, own_alpha);
        case DrawableKind::tile_map: return within(r, item.placement, drawable, paint_tiles);
        default: return within(r, item.placement, drawable, [&](Vec2 at) { drawable.paint(r, at); });
        }
    };
    drawable.blend == Blend::alpha ? body() : r.with_blend(drawable.blend, body);
}

}  // namespace parlor::detail
