#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "ecs/observers.hpp"
#include "parlor/core/sized_object.hpp"
#include "parlor/fx/task.hpp"
#include "scene/actors/actor_slot.hpp"

namespace parlor::detail {

/// The tasks that refer to one object. Destroying this cancels them.
class TiedTasks {
public:
    TiedTasks() = default;
    TiedTasks(const TiedTasks&) = delete;
    TiedTasks& operator=(const TiedTasks&) = delete;
    ~TiedTasks();

    void add(const Task& task);

private:
    std::vector<Task> tasks_;
};

/// Knows the bytes of a stage's scenes, behaviours, drawables, pinned components, resources and running sequences. So
/// no tween outlives a variable that is in one of them, and no sequence outlives a reference to one.
///
/// Most behaviours and drawables are never tweened, or only by their own actor. So each is listed when it is first
/// looked for, until a search has to go through all actors; from then on, each is listed as it is attached.
class TweenTargets final : public AddressObserver {
public:
    void add(ByteRange object);
    /// Cancels the tasks that refer to the object that starts there, if there is one.
    void remove(const void* start);
    /// The tasks of the object that holds the address, if that is listed or belongs to the actor, which may be null.
    TiedTasks* find_near(const void* address, const ActorSlot* actor);
    /// The tasks of the object that holds the address, whichever actor has it. Null if there is no such object.
    TiedTasks* find_anywhere(const void* address);

    template <typename Attached>
    void on_attached(Attached& attached) {
        if (lists_all_) list(attached);
    }

    std::vector<const SceneState*> scenes;  ///< All the stage's scenes that have a state, on its stack or not.

private:
    struct Target {
        ByteRange bytes;
        TiedTasks tasks;
    };

    void on_added(const void* start, std::size_t size) override { add({start, size}); }
    void on_removed(const void* start) override { remove(start); }

    template <typename Attached>
    void list(Attached& attached) {
        if (!std::exchange(ActorSlot::attachment(attached).is_tween_target, true)) add(bytes_of_attached(attached));
    }
    void list_all_of(const ActorSlot& actor);
    TiedTasks* find_listed(const void* address);

    std::map<std::uintptr_t, Target> targets_;
    bool lists_all_ = false;
};

}  // namespace parlor::detail
