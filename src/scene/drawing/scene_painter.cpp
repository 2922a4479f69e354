#include "scene/drawing/scene_painter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "core/plain_vector.hpp"
#include "gfx/recording/recorder.hpp"
#include "parlor/core/profile.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/scene/collider_view.hpp"
#include "scene/actors/placement.hpp"
#include "scene/drawing/item_painter.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor::detail {
namespace {

/// Snapping and the thinnest lines reach this many pixels beyond a picture's bounds.
constexpr float cull_margin = 2;
/// With more in view, each is too thin to see.
constexpr int most_sorted_rows = 1 << 14;
constexpr float under_everything = -std::numeric_limits<float>::infinity();

void prefetch(const Drawable* drawable) {
    if (drawable == nullptr) return;
    __builtin_prefetch(drawable);
    __builtin_prefetch(reinterpret_cast<const char*>(drawable) + sizeof(Drawable));
}

Rect reach_of(const Drawable& drawable, const Transform& placement) {
    const Rect extent = drawable.extent();
    // A text's extent takes a look-up, so its centre is not asked for apart.
    const bool is_centered = kind_of(drawable) == DrawableKind::text && !drawable.anchor.is_set;
    const Rect own = extent.grown(drawable.overhang()).moved(is_centered ? -extent.center() : -drawable.anchor_point());
    return apply(placement, apply(drawable.transform(), own));
}

/// A drawable with no area is never drawn, though a line would still cover pixels. Text is too costly to measure.
bool has_area(const Drawable& drawable, const Transform& placement) {
    return placement.scale.x * placement.scale.y * drawable.scale.x * drawable.scale.y != 0 &&
           (kind_of(drawable) == DrawableKind::text || !drawable.extent().empty());
}

/// The items of one space, in the order of their gathering, and their ranks, which are sorted.
struct PaintQueue {
    struct Rank {
        std::int64_t layer;
        float y;
        std::uint32_t item;
        std::uint64_t family;
    };

    PlainVector<PaintItem> items;
    PlainVector<Rank> ranks;
};

/// Draws the world or the screen space of a scene, inside its camera's scope.
class SpacePainter {
public:
    SpacePainter(SceneState& scene, Renderer& r, const Camera2D& camera, bool on_screen, PaintQueue& queue)
        : scene_(scene), r_(r), camera_(camera), on_screen_(on_screen), items_(queue.items), ranks_(queue.ranks) {}

    /// Returns whether the scene has any actor in its other space.
    bool draw() {
        items_.clear();
        ranks_.clear();
        bool has_others = false;
        scene_.actors.each(any_role, [&](ActorSlot& actor) {
            ActorSlot& root = actor.root();
            if (root.state().on_screen != on_screen_) {
                has_others = true;
            } else if (actor.is_shown()) {
                gather(actor, root);
            }
        });
        const auto order = [](const Rank& rank) { return std::tie(rank.layer, rank.y, rank.family, rank.item); };
        if (!std::ranges::is_sorted(ranks_, {}, order)) std::ranges::sort(ranks_, {}, order);
        if (scene_.lights && !scene_.camera_3d && !on_screen_) {
            paint_with_lights(*scene_.lights);
        } else {
            paint(ranks_.begin(), ranks_.end());
        }
        return has_others;
    }

private:
    using Rank = PaintQueue::Rank;

    bool is_sorted(std::int64_t layer) const { return std::ranges::count(settings_.sorted_layers, layer) > 0; }

    bool is_in_view(Rect box) const {
        return std::max(box.x, view_.x) < std::min(box.x + box.w, view_.x + view_.w) &&
               std::max(box.y, view_.y) < std::min(box.y + box.h, view_.y + view_.h);
    }

    /// A drawable whose anchor is in view nearly always shows, so it is not measured.
    bool may_show(const Drawable& drawable, const Transform& placement) const {
        const bool is_anchor_in_view = (drawable.offset == Vec2{} || placement.only_moves()) &&
                                       view_.contains(placement.position + drawable.offset);
        return (is_anchor_in_view && has_area(drawable, placement)) || is_in_view(reach_of(drawable, placement));
    }

    void paint(const Rank* rank, const Rank* end) const {
        // A large scene's drawables have left the cache since they were gathered.
        constexpr std::ptrdiff_t lead = 6;
        for (; rank != end; ++rank) {
            if (end - rank > lead) prefetch(items_[rank[lead].item].drawable);
            painter_.paint(items_[rank->item]);
        }
    }

    void paint_with_lights(const LightMap& lights) const {
        const std::optional<int> lowest = settings_.lowest_lit;
        const std::optional<int> highest = settings_.highest_lit;
        const auto lit_end = highest ? std::ranges::upper_bound(ranks_, *highest, {}, &Rank::layer) : ranks_.end();
        paint(ranks_.begin(), lit_end);
        if (lowest) {
            r_.with_mask([&] { paint(std::ranges::lower_bound(ranks_, *lowest, {}, &Rank::layer), lit_end); },
                         [&] { lights.draw_darkness(r_, camera_); });
        } else {
            lights.draw_darkness(r_, camera_);
        }
        lights.draw_glows(r_, camera_);
        paint(lit_end, ranks_.end());
    }

    void gather(ActorSlot& actor, ActorSlot& root) {
        const ActorState& state = actor.state();
        const bool is_root = &root == &actor;
        const Transform placement = placement_of(actor, alpha_);
        const Vec2 foot = is_root ? placement.position : placement_of(root, alpha_).position;
        check_finite(actor, "draw", "position", placement.position);
        const float y = (foot.y + (is_root ? state : root.state()).sort_offset) * downward_;
        const std::int64_t own_layer = is_root ? state.layer : actor.total_layer();

        for (const Drawable* drawable : state.drawables) {
            const DrawableKind kind = kind_of(*drawable);
            if (is_removed(*drawable) || !drawable->visible || kind == DrawableKind::light) continue;
            const std::int64_t layer = own_layer + drawable->layer;
            if (kind == DrawableKind::tile_map) {
                gather_tiles({&actor, placement, under_everything, drawable}, layer);
            } else if (kind == DrawableKind::parallax || kind == DrawableKind::ground) {
                add({&actor, placement, under_everything, drawable}, layer);
            } else if (kind == DrawableKind::emitter || kind == DrawableKind::mesh || !painter_.is_flat(*drawable) ||
                       may_show(*drawable, placement)) {
                add({&actor, placement, y, drawable}, layer);
            }
        }
        for (const Behavior* behavior : state.behaviors) {
            if (ActorSlot::attachment(*behavior).draws && !is_removed(*behavior))
                add({&actor, placement, y, nullptr, behavior}, own_layer);
        }
    }

    void gather_tiles(PaintItem item, std::int64_t layer) {
        const auto& tiles = static_cast<const TileMapDrawable&>(*item.drawable);
        for (; item.tile_layer < std::ssize(tiles.map.layers()); ++item.tile_layer) {
            const TileLayerPlace place = tiles.place_of(item.tile_layer);
            const TileLayer& grid = tiles.map.layer(item.tile_layer);
            std::optional<TileRows> rows;
            if (place.sort_rows && is_sorted(layer + place.layer)) {
                painter_.within(item,
                                [&](Vec2 at) { rows = grid.visible_rows(r_, tiles.map.tile_set(), {.offset = at}); });
            }
            if (!rows || rows->count > most_sorted_rows) {
                add(item, layer + place.layer);
                continue;
            }
            PaintItem row = item;
            for (int index = rows->first; index < rows->first + rows->count; ++index) {
                row.row = index;
                const Vec2 foot = apply(tiles.transform(), Vec2{0, grid.row_foot(index)} - tiles.anchor_point());
                row.y = apply(item.placement, foot).y * downward_;
                add(row, layer + place.layer);
            }
        }
    }

    [[gnu::always_inline]] void add(const PaintItem& item, std::int64_t layer) {
        const auto index = static_cast<std::uint32_t>(items_.size());
        items_.push_back(item);
        // A NaN would break the sort. Such an item draws nothing, wherever it goes.
        const bool has_y = is_sorted(layer) && !std::isnan(item.y);
        ranks_.push_back(has_y ? Rank{layer, item.y, index, item.actor->root().serial}
                               : Rank{layer, item.y == under_everything ? item.y : 0, index, 0});
    }

    SceneState& scene_;
    Renderer& r_;
    const Camera2D& camera_;
    const bool on_screen_;
    PlainVector<PaintItem>& items_;
    PlainVector<Rank>& ranks_;
    const DrawSettings& settings_ = scene_.draw_settings;
    const float alpha_ = scene_.alpha();
    const float downward_ = scene_.y_axis() == YAxis::down ? 1 : -1;
    const Rect view_ = r_.visible_rect().grown(cull_margin / camera_.zoom());
    const ItemPainter painter_{r_, camera_, alpha_, scene_.camera_3d && !on_screen_};
};

/// Returns whether the scene has any actor in its other space.
bool draw_space(SceneState& scene, Renderer& r, const Camera2D& camera, bool on_screen) {
    bool has_others = false;
    Recorder::of(r).scratch_pool.lend<PaintQueue>(
        [&](PaintQueue& queue) { has_others = SpacePainter(scene, r, camera, on_screen, queue).draw(); });
    return has_others;
}

}  // namespace

void draw_scene(SceneState& scene, Renderer& r) {
    const ProfileZone zone("draw scene");
    const Camera2D view = scene.view(scene.alpha());
    const bool shows_colliders = scene.draw_settings.shows_colliders;
    bool has_screen_space = false;
    scene.owner.on_draw_behind(scene.ctx, r);
    if (scene.camera_3d) {
        r.with_camera(scene.view_3d(scene.alpha()), scene.atmosphere, [&] {
            has_screen_space = draw_space(scene, r, view, false);
            if (shows_colliders) draw_colliders(r, scene.colliders.world);
            if (shows_colliders && scene.bodies) scene.bodies->draw(r, 1 / r.pixel_scale());
        });
    } else {
        r.with_camera(view, [&] { has_screen_space = draw_space(scene, r, view, false); });
        if (shows_colliders) draw_colliders(r, view, scene.colliders.world);
        if (shows_colliders && scene.bodies) r.with_camera(view, [&] { scene.bodies->draw(r, 1 / view.zoom()); });
    }
    if (has_screen_space) r.with_camera(scene.screen, [&] { draw_space(scene, r, scene.screen, true); });
    scene.owner.on_draw(scene.ctx, r);
}

}  // namespace parlor::detail
