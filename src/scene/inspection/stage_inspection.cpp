#include "scene/inspection/stage_inspection.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "scene/actors/placement.hpp"
#include "scene/inspection/fields.hpp"
#include "scene/stage/stage_state.hpp"

namespace parlor::detail {
namespace {

/// An actor with nothing to show can be picked within this many canvas units of its position.
constexpr float picking_reach = 4;

Rect box_round(Rect one, Rect other) {
    const Vec2 low{std::min(one.x, other.x), std::min(one.y, other.y)};
    return {low.x, low.y, std::max(one.end().x, other.end().x) - low.x, std::max(one.end().y, other.end().y) - low.y};
}

/// Returns the box, in its own space, round an actor's own pictures and colliders, or else its position.
Rect box_round(ActorSlot& actor, const Transform& placement) {
    std::optional<Rect> all;
    const auto include = [&](Rect box) { all = all ? box_round(*all, box) : box; };
    for (const Drawable* each : actor.state().drawables) {
        const DrawableKind kind = kind_of(*each);
        const bool has_no_edges = kind == DrawableKind::light || kind == DrawableKind::emitter ||
                                  kind == DrawableKind::parallax || kind == DrawableKind::ground;
        if (!is_removed(*each) && !has_no_edges) include(apply(placement, each->bounds()));
    }
    for (const AttachedCollider& each : actor.colliders_with_removed()) {
        if (!each.is_removed && each.fit == nullptr) include(apply(placement, each.shape.bounds()));
    }
    return all.value_or(Rect{placement.position.x, placement.position.y, 0, 0});
}

std::optional<Rect> area_on_canvas(ActorSlot& actor) {
    const SceneState& scene = *actor.scene;
    const Transform placement = placement_of(actor);
    const Rect box = box_round(actor, placement);
    std::optional<Rect> area;
    for (const Vec2 corner : {box.position(), Vec2{box.end().x, box.y}, Vec2{box.x, box.end().y}, box.end()}) {
        const std::optional<Vec2> point =
            scene.camera_3d && !actor.is_on_screen()
                ? scene.camera_3d->world_to_screen({corner.x, corner.y, height_of(actor)})
                : (actor.is_on_screen() ? scene.screen : scene.camera).world_to_screen(corner);
        if (!point) return std::nullopt;
        const Rect dot{point->x, point->y, 0, 0};
        area = area ? box_round(*area, dot) : dot;
    }
    return std::max(area->w, area->h) < 2 * picking_reach ? area->grown(picking_reach) : area;
}

}  // namespace

SceneState* StageInspection::scene_with(Id id) const {
    for (std::size_t index = 0; index < stage_.stack.size(); ++index) {
        if (stage_.at(index).serial == id) return &stage_.at(index);
    }
    return nullptr;
}

ActorSlot* StageInspection::actor_with(Id id) const {
    for (std::size_t index = 0; index < stage_.stack.size(); ++index) {
        ActorSlot* const actor = stage_.at(index).actors.with_serial(id);
        if (actor != nullptr && !actor->is_destroyed()) return actor;
    }
    return nullptr;
}

std::vector<InspectedStage::Node> StageInspection::tree() const {
    std::vector<Node> nodes;
    for (std::size_t index = 0; index < stage_.stack.size(); ++index) {
        nodes.push_back({stage_.at(index).serial, 0});
        stage_.at(index).actors.each(any_role, [&](ActorSlot& root) {
            if (root.parent() != nullptr) return;
            root.each_in_family([&](const ActorSlot& member) {
                int depth = 1;
                for (const ActorSlot* above = member.parent(); above != nullptr; above = above->parent()) ++depth;
                if (!member.is_destroyed()) nodes.push_back({member.serial, depth});
            });
        });
    }
    return nodes;
}

std::string StageInspection::label(Id id) const {
    if (const SceneState* scene = scene_with(id)) return label_of(*scene);
    const ActorSlot* actor = actor_with(id);
    return actor != nullptr ? label_of(*actor) : "";
}

std::vector<InspectedStage::Field> StageInspection::fields(Id id) const {
    if (const SceneState* scene = scene_with(id)) return fields_of(*scene);
    const ActorSlot* actor = actor_with(id);
    return actor != nullptr ? fields_of(*actor) : std::vector<Field>();
}

std::optional<Rect> StageInspection::area(Id id) const {
    ActorSlot* const actor = actor_with(id);
    for (std::size_t index = stage_.lowest_shown(); actor != nullptr && index < stage_.stack.size(); ++index) {
        if (actor->scene == &stage_.at(index)) return area_on_canvas(*actor);
    }
    return std::nullopt;
}

std::vector<InspectedStage::Id> StageInspection::actors_at(Vec2 point) const {
    std::vector<std::pair<float, Id>> found;
    for (std::size_t index = stage_.lowest_shown(); index < stage_.stack.size(); ++index) {
        stage_.at(index).actors.each(any_role, [&](ActorSlot& actor) {
            const std::optional<Rect> box = actor.is_shown() ? area_on_canvas(actor) : std::nullopt;
            if (box && box->contains(point)) found.emplace_back(box->w * box->h, actor.serial);
        });
    }
    std::ranges::sort(found);
    std::vector<Id> ids(found.size());
    std::ranges::transform(found, ids.begin(), &std::pair<float, Id>::second);
    return ids;
}

void StageInspection::edit(Id id, const std::string& field, std::span<const std::string> words) const {
    ActorSlot* const actor = actor_with(id);
    if (actor == nullptr) fail("there is no actor {}", id);
    set_field(*actor, field, words);
}

}  // namespace parlor::detail
