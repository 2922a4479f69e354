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

Rect reach_of(const Drawable& drawable, const Transform& placement) {
    const Rect own = drawable.extent().grown(drawable.overhang()).moved(-drawable.anchor_point());
    return apply(placement, apply(drawable.transform(), own));
}

}  // namespace

void ScenePainter::sort_by_y(int layer, bool sorted) {
    std::erase(sorted_layers_, layer);
    if (sorted) sorted_layers_.push_back(layer);
}

bool ScenePainter::is_sorted(std::int64_t layer) const { return std::ranges::count(sorted_layers_, layer) > 0; }

void ScenePainter::draw(SceneState& scene, Renderer& r) {
    const Camera2D view = scene.view(scene.alpha());
    scene.owner.on_draw_behind(scene.ctx, r);
    if (scene.camera_3d) {
        r.with_camera(scene.view_3d(scene.alpha()), scene.atmosphere, [&] {
            draw_space(scene, r, view, false);
            if (shows_colliders) draw_colliders(r, scene.colliders.world);
        });
    } else {
        r.with_camera(view, [&] { draw_space(scene, r, view, false); });
        if (shows_colliders) draw_colliders(r, view, scene.colliders.world);
    }
    r.with_camera(scene.screen, [&] { draw_space(scene, r, scene.screen, true); });
    scene.owner.on_draw(scene.ctx, r);
}

void ScenePainter::draw_space(SceneState& scene, Renderer& r, const Camera2D& camera, bool on_screen) {
    items_.clear();
    ranks_.clear();
    const float alpha = scene.alpha();
    const ItemPainter painter(r, camera, alpha, scene.camera_3d && !on_screen);
    const Rect view = r.visible_rect().grown(cull_margin / camera.zoom());
    scene.population.each([&](Node& node) {
        if (node.root().on_screen == on_screen && node.is_shown()) gather(node, r, painter, view, alpha);
    });
    const auto order = [](const Rank& rank) { return std::tie(rank.layer, rank.y, rank.family, rank.item); };
    if (!std::ranges::is_sorted(ranks_, {}, order)) std::ranges::sort(ranks_, {}, order);
    if (scene.lights && !scene.camera_3d && !on_screen) return paint_with_lights(*scene.lights, r, camera, painter);
    for (const Rank& rank : ranks_) painter.paint(items_[rank.item]);
}

void ScenePainter::paint_with_lights(const LightMap& lights, Renderer& r, const Camera2D& camera,
                                     const ItemPainter& painter) {
    const auto paint = [&](auto rank, auto end) {
        for (; rank != end; ++rank) painter.paint(items_[rank->item]);
    };
    const auto lit_end = highest_lit ? std::ranges::upper_bound(ranks_, *highest_lit, {}, &Rank::layer) : ranks_.end();
    paint(ranks_.begin(), lit_end);
    if (lowest_lit) {
        r.with_mask([&] { paint(std::ranges::lower_bound(ranks_, *lowest_lit, {}, &Rank::layer), lit_end); },
                    [&] { lights.draw_darkness(r, camera); });
    } else {
        lights.draw_darkness(r, camera);
    }
    lights.draw_glows(r, camera);
    paint(lit_end, ranks_.end());
}

void ScenePainter::gather(Node& node, Renderer& r, const ItemPainter& painter, Rect view, float alpha) {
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
            gather_tiles({&node, placement, under_everything, &each}, layer, r, painter);
        } else if (each.kind == DrawableKind::parallax || each.kind == DrawableKind::ground) {
            add({&node, placement, under_everything, &each}, layer);
        } else if (each.kind == DrawableKind::emitter || each.kind == DrawableKind::mesh ||
                   !painter.is_flat(drawable) || view.overlaps(reach_of(drawable, placement))) {
            add({&node, placement, y, &each}, layer);
        }
    }
    for (const AttachedBehavior& each : node.behaviors) {
        if (each.draws && !each.is_removed) add({&node, placement, y, nullptr, each.object.get()}, own_layer);
    }
}

void ScenePainter::gather_tiles(Item item, std::int64_t layer, Renderer& r, const ItemPainter& painter) {
    const auto& tiles = static_cast<const TileMapDrawable&>(*item.drawable->object);
    for (; item.tile_layer < std::ssize(tiles.map.layers()); ++item.tile_layer) {
        const TileLayerPlace place = tiles.place_of(item.tile_layer);
        const TileLayer& grid = tiles.map.layer(item.tile_layer);
        std::optional<TileRows> rows;
        if (place.sort_rows && is_sorted(layer + place.layer)) {
            painter.within(item, [&](Vec2 at) { rows = grid.visible_rows(r, tiles.map.tile_set(), {.offset = at}); });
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

void ScenePainter::add(const Item& item, std::int64_t layer) {
    const auto index = static_cast<std::uint32_t>(items_.size());
    items_.push_back(item);
    // A NaN would break the sort. Such an item draws nothing, wherever it goes.
    const bool has_y = is_sorted(layer) && !std::isnan(item.y);
    ranks_.push_back(has_y ? Rank{layer, item.y, item.node->root().serial, index}
                           : Rank{layer, item.y == under_everything ? item.y : 0, 0, index});
}

}  // namespace parlor::detail
