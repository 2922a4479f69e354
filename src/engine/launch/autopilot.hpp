#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/launch/launch.hpp"
#include "engine/launch/monkey.hpp"
#include "engine/launch/script.hpp"

namespace parlor {

/// The input that comes from no device: --script and --monkey.
class Autopilot {
public:
    /// Reads the script.
    explicit Autopilot(const Launch& launch);

    /// Throws if the script names an action or an axis that `input` lacks, or a file that cannot be written.
    void check(const Input& input) const;
    /// Appends a tick's events.
    void feed(std::int64_t tick, const Input& input, Size canvas, std::vector<Event>& queue);
    /// What the script does in that tick.
    std::span<const Script::Step> steps_at(std::int64_t tick) const;
    /// How many ticks the script needs, if there is one.
    std::optional<std::int64_t> length() const;

    std::optional<Monkey> monkey;  ///< Snapshots hold it, so that it plays alike after a restore.

private:
    std::optional<Script> script_;
};

}  // namespace parlor
