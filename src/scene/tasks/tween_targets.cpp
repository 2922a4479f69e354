#include "scene/tasks/tween_targets.hpp"

#include <functional>

#include "scene/stage/scene_state.hpp"

namespace parlor::detail {
namespace {

std::uintptr_t number_of(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

}  // namespace

TiedTasks::~TiedTasks() {
    for (const Task& task : tasks_) task.cancel();
}

void TiedTasks::add(const Task& task) {
    std::erase_if(tasks_, std::mem_fn(&Task::done));
    tasks_.push_back(task);
}

void TweenTargets::add(ByteRange object) {
    if (object.size > 0) targets_[number_of(object.start)].bytes = object;
}

void TweenTargets::remove(const void* start) {
    // The entry leaves the map before its tasks are cancelled, because ending a sequence removes other entries.
    const auto entry = targets_.extract(number_of(start));
}

TiedTasks* TweenTargets::find_listed(const void* address) {
    const auto after = targets_.upper_bound(number_of(address));
    if (after == targets_.begin()) return nullptr;
    Target& target = std::prev(after)->second;
    return target.bytes.contains(address) ? &target.tasks : nullptr;
}

void TweenTargets::list_all_of(const ActorSlot& actor) {
    for (Behavior* each : actor.state().behaviors) list(*each);
    for (Drawable* each : actor.state().drawables) list(*each);
}

TiedTasks* TweenTargets::find_near(const void* address, const ActorSlot* actor) {
    TiedTasks* tasks = find_listed(address);
    if (tasks != nullptr || actor == nullptr || actor->scene == nullptr || lists_all_) return tasks;
    list_all_of(*actor);
    return find_listed(address);
}

TiedTasks* TweenTargets::find_anywhere(const void* address) {
    if (!std::exchange(lists_all_, true)) {
        for (const SceneState* scene : scenes)
            scene->actors.each_unfreed([&](const ActorSlot& each) { list_all_of(each); });
    }
    return find_listed(address);
}

}  // namespace parlor::detail
