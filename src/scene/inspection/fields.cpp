#include "scene/inspection/fields.hpp"

#include <array>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/class_name.hpp"
#include "core/strings/words.hpp"
#include "ecs/names.hpp"
#include "fx/tasks/job_list.hpp"
#include "scene/tasks/sequence_runner.hpp"

namespace parlor::detail {
namespace {

using Field = InspectedStage::Field;
using Fields = std::vector<Field>;

std::string without_scopes(const std::string& name) {
    const std::size_t scope = name.rfind("::", name.find('<'));
    return scope == std::string::npos ? name : name.substr(scope + 2);
}

template <typename Object>
std::string class_of(const Object& object) {
    return without_scopes(class_name(typeid(object)));
}

std::string as_words(float number) { return fmt::format("{:g}", number); }
std::string as_words(Vec2 point) { return fmt::format("{:g}, {:g}", point.x, point.y); }

/// Appends a group of fields under its heading, unless it is empty.
void add_group(Fields& all, const char* heading, const Fields& group) {
    if (group.empty()) return;
    all.push_back({Field::Kind::heading, heading});
    all.insert(all.end(), group.begin(), group.end());
}

void add_tasks(Fields& tasks, const SceneState& scene, std::uint64_t owner) {
    scene.each_job(owner, [&](const Job& job) {
        const Plan& plan = job.plan();
        const std::int64_t left = plan.length - plan.elapsed;
        if (plan.callback.target<StepSequence>() != nullptr) {
            tasks.push_back({.name = "sequence", .value = "running"});
        } else if (job.is_tween()) {
            tasks.push_back({.name = "tween", .value = fmt::format("{} of {} ticks", plan.elapsed, plan.length)});
        } else {
            tasks.push_back({.name = plan.turns_left == 1 ? "after" : fmt::format("every {}", plan.length),
                             .value = fmt::format("in {} ticks", left)});
        }
    });
}

Fields parts_of(const ActorSlot& actor) {
    Fields parts;
    for (const Behavior* each : actor.state().behaviors) {
        if (!is_removed(*each)) parts.push_back({.name = "behaviour", .value = class_of(*each)});
    }
    for (const Drawable* each : actor.state().drawables) {
        if (!is_removed(*each))
            parts.push_back({.name = "drawable", .value = class_of(*each) + (each->visible ? "" : ", hidden")});
    }
    for (const AttachedCollider& each : actor.colliders_with_removed()) {
        if (each.is_removed) continue;
        const Rect box = each.fit != nullptr ? each.fit->bounds() : each.shape.bounds();
        const char* kind = each.options.one_way ? "one-way" : (each.options.solid ? "solid" : "trigger");
        if (each.fit != nullptr && each.fit_kind == DrawableKind::tile_map) kind = "tiles";
        parts.push_back({.name = "collider",
                         .value = fmt::format("{:g}×{:g}, {}", box.w, box.h, each.is_enabled ? kind : "disabled")});
    }
    if (actor.state().has_rigid_body)
        parts.push_back({.name = "rigid body", .value = actor.state().is_dynamic_body ? "dynamic" : "not dynamic"});
    for (const ComponentColumn& column : actor.scene->storage.entities[actor.entity].archetype->columns()) {
        const TypeInfo* const type = &column.type();
        if (type != &type_info<ActorState> && type != &type_info<Pose> && type != &type_info<Velocity>)
            parts.push_back({.name = "component", .value = without_scopes(name_of(*type))});
    }
    return parts;
}

template <typename Value, std::size_t Count>
std::array<Value, Count> values_in(const std::string& field, std::span<const std::string> words) {
    if (words.size() != Count) fail("{} takes {}", field, Count == 1 ? "one value" : "two numbers");
    std::array<Value, Count> values{};
    for (std::size_t i = 0; i < Count; ++i)
        parse_word(values[i], words[i].substr(0, words[i].size() - (words[i].ends_with(',') ? 1 : 0)));
    return values;
}

}  // namespace

std::string label_of(const SceneState& scene) { return class_of(scene.owner); }

std::string label_of(const ActorSlot& actor) {
    const ActorState& state = actor.state();
    std::string kind = "Actor";
    if (!state.drawables.empty()) kind = class_of(state.drawables[0]);
    if (!state.behaviors.empty()) kind = class_of(state.behaviors[0]);
    return actor.name().empty() ? kind : fmt::format("{} \"{}\"", kind, printable(actor.name()));
}

Fields fields_of(const SceneState& scene) {
    Fields all{
        {.name = "state", .value = scene.is_covered ? "covered" : (scene.is_paused ? "paused" : "running")},
        {.name = "age", .value = fmt::format("{} ticks", scene.age)},
        {.name = "actors", .value = std::to_string(scene.actors.size())},
        {.name = "camera", .value = as_words(scene.camera.center())},
        {.name = "zoom", .value = as_words(scene.camera.zoom())},
    };
    Fields tasks;
    add_tasks(tasks, scene, 0);
    add_group(all, "Tasks", tasks);
    return all;
}

Fields fields_of(const ActorSlot& actor) {
    using enum Field::Kind;
    const Pose& pose = actor.pose();
    std::string tags;
    for (const std::string& tag : actor.tags()) tags += (tags.empty() ? "" : " ") + as_word(tag);
    Fields all{
        {typed, "position", as_words(pose.position)},
        {typed, "rotation", as_words(pose.rotation)},
        {typed, "scale", as_words(Vec2{pose.scale.x, pose.scale.y})},
        {typed, "z", as_words(pose.z)},
        {typed, "velocity", as_words(actor.velocity().linear)},
        {typed, "spin", as_words(actor.velocity().spin)},
        {typed, "layer", std::to_string(actor.state().layer)},
        {typed, "tags", tags},
        {ticked, "enabled", actor.state().enabled ? "on" : "off"},
        {ticked, "visible", actor.state().visible ? "on" : "off"},
    };
    Fields watched;
    if (const WatchesPart* part = actor.find<WatchesPart>()) {
        part->watches.each([&](std::string_view name, std::string_view text) {
            watched.push_back({.name = printable(name), .value = printable(text)});
        });
    }
    add_group(all, "Watched values", watched);
    add_group(all, "Parts", parts_of(actor));
    Fields tasks;
    actor.each_owner([&](std::uint64_t owner) { add_tasks(tasks, *actor.scene, owner); });
    add_group(all, "Tasks", tasks);
    return all;
}

void set_field(ActorSlot& slot, const std::string& field, std::span<const std::string> words) {
    const Actor actor = slot.handle();
    const auto number = [&] { return values_in<float, 1>(field, words)[0]; };
    const auto pair = [&] {
        const auto [x, y] = values_in<float, 2>(field, words);
        return Vec2{x, y};
    };
    if (field == "position") return actor.teleport(pair());
    if (field == "rotation") return actor.set_rotation(number());
    if (field == "scale") return actor.set_scale(pair());
    if (field == "z") return actor.set_z(number());
    if (field == "velocity") return actor.set_velocity(pair());
    if (field == "spin") return actor.set_spin(number());
    if (field == "layer") return actor.set_layer(values_in<int, 1>(field, words)[0]);
    if (field == "enabled") return actor.set_enabled(values_in<bool, 1>(field, words)[0]);
    if (field == "visible") return actor.set_visible(values_in<bool, 1>(field, words)[0]);
    if (field != "tags") {
        fail(
            "an actor has no field \"{}\"; it has position, rotation, scale, z, velocity, spin, layer, tags, enabled "
            "and visible",
            printable(field));
    }
    for (const std::string& old : std::vector(slot.tags().begin(), slot.tags().end())) actor.remove_tag(old);
    for (const std::string& tag : words) actor.add_tag(tag);
}

}  // namespace parlor::detail
