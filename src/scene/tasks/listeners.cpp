#include "scene/tasks/listeners.hpp"

namespace parlor::detail {

Listeners::Group& Listeners::group_of(const TypeInfo& type) {
    for (auto& [its_type, group] : groups_) {
        if (its_type == &type) return group;
    }
    return groups_.emplace_back(&type, Group{}).second;
}

Task Listeners::add(const std::shared_ptr<Listener>& listener) {
    group_of(*listener->type).push_back(listener);
    if (ActorSlot* actor = listener->actor) {
        std::vector<std::shared_ptr<Listener>>& own = actor->part<ListenersPart>().listeners;
        std::erase_if(own, [](const auto& each) { return each->is_over; });
        own.push_back(listener);
    }
    return listener->task();
}

void Listeners::broadcast(const TypeInfo& type, const void* event) {
    const Group& group = group_of(type);
    // NOLINTNEXTLINE(modernize-loop-convert): a listener may add others, and so move the list.
    for (std::size_t i = 0, count = group.size(); i < count; ++i) {
        Listener& listener = *group[i];
        if (!listener.is_over && (listener.actor == nullptr || listener.actor->is_active())) listener.callback(event);
    }
}

void Listeners::sweep() {
    for (auto& [type, group] : groups_) {
        // NOLINTNEXTLINE(modernize-loop-convert): what a callback has captured may add listeners as it is destroyed.
        for (std::size_t i = 0; i < group.size(); ++i) {
            if (group[i]->is_over) std::exchange(group[i]->callback, {});
        }
        std::erase_if(group, [](const auto& each) { return each->is_over && !each->callback; });
    }
}

void Listeners::transfer(Listeners& destination, const SceneState& its_scene) {
    for (auto& [type, group] : groups_) {
        std::erase_if(group, [&](const auto& each) {
            const bool has_moved = !each->is_over && each->actor != nullptr && each->actor->scene == &its_scene;
            if (has_moved) destination.group_of(*each->type).push_back(each);
            return has_moved;
        });
    }
}

}  // namespace parlor::detail
