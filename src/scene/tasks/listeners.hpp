#pragma once

#include <functional>
#include <list>
#include <memory>
#include <utility>
#include <vector>

#include "scene/actors/actor_slot.hpp"

namespace parlor::detail {

struct Listener final : TaskSource {
    void end() {
        is_over = true;
        end_run();
    }

    const TypeInfo* type = nullptr;
    std::function<void(const void*)> callback;
    ActorSlot* actor = nullptr;  ///< Null for a scene's own. It is good until `is_over`.
    std::uint32_t behavior_number = 0;
    bool is_over = false;

private:
    void on_cancel() override { is_over = true; }
    void on_finish() override { is_over = true; }
};

/// The listeners for a scene's broadcasts.
class Listeners {
public:
    Task add(const std::shared_ptr<Listener>& listener);
    void broadcast(const TypeInfo& type, const void* event);
    /// Frees those that are over. Not during a broadcast.
    void sweep();
    /// Hands over those of actors that have moved to the other's scene.
    void transfer(Listeners& destination, const SceneState& its_scene);

private:
    using Group = std::vector<std::shared_ptr<Listener>>;

    Group& group_of(const TypeInfo& type);

    std::list<std::pair<const TypeInfo*, Group>> groups_;
};

}  // namespace parlor::detail
