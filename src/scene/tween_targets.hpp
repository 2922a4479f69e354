#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "parlor/fx/task.hpp"

namespace parlor::detail {

/// Knows the bytes of every behaviour and drawable, and where each scene is, so that no tween outlives a variable that
/// is in one, and no sequence a reference to one.
class TweenTargets {
public:
    void add(const void* start, std::size_t size);
    /// Cancels the tweens of its variables.
    void remove(const void* start);
    /// Does nothing if the variable is in none of them.
    void tie(const void* variable, const Task& tween);

private:
    struct Target {
        std::size_t size;
        std::vector<Task> tweens{};
    };

    std::map<std::uintptr_t, Target> targets_;
};

}  // namespace parlor::detail
