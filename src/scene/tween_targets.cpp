#include "scene/tween_targets.hpp"

#include <functional>

namespace parlor::detail {
namespace {

std::uintptr_t number_of(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

}  // namespace

void TweenTargets::add(const void* start, std::size_t size) { targets_.emplace(number_of(start), Target{size}); }

void TweenTargets::remove(const void* start) {
    if (const auto entry = targets_.extract(number_of(start))) {
        for (const Task& tween : entry.mapped().tweens) tween.cancel();
    }
}

void TweenTargets::tie(const void* variable, const Task& tween) {
    const auto after = targets_.upper_bound(number_of(variable));
    if (after == targets_.begin()) return;
    auto& [start, target] = *std::prev(after);
    if (number_of(variable) - start >= target.size) return;
    std::erase_if(target.tweens, std::mem_fn(&Task::done));
    target.tweens.push_back(tween);
}

}  // namespace parlor::detail
