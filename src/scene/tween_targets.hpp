#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "ecs/stable_addresses.hpp"
#include "parlor/core/sized_object.hpp"
#include "parlor/fx/task.hpp"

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
class TweenTargets final : public AddressObserver {
public:
    void add(ByteRange object);
    /// Cancels the tasks that refer to the object that starts there, if there is one.
    void remove(const void* start);
    /// The tasks of the object that holds the address. Null if none does.
    TiedTasks* find(const void* address);

private:
    struct Target {
        ByteRange bytes;
        TiedTasks tasks;
    };

    void on_added(const void* start, std::size_t size) override { add({start, size}); }
    void on_removed(const void* start, const TypeInfo& type) override;

    std::map<std::uintptr_t, Target> targets_;
};

}  // namespace parlor::detail
