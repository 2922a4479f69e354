#include "scene/tween_targets.hpp"

#include <functional>

#include "scene/node.hpp"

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

TiedTasks* TweenTargets::find(const void* address) {
    const auto after = targets_.upper_bound(number_of(address));
    if (after == targets_.begin()) return nullptr;
    Target& target = std::prev(after)->second;
    return target.bytes.contains(address) ? &target.tasks : nullptr;
}

void TweenTargets::on_removed(const void* start, const TypeInfo& type) {
    // Every actor has a Link, and none is ever listed.
    if (&type != &type_info<Link>) remove(start);
}

}  // namespace parlor::detail
