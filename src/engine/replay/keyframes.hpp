#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "engine/loop/runtime.hpp"

namespace parlor::replay {

/// Snapshots at even intervals along a replay, from which its viewer seeks. They thin out to stay within their memory.
class Keyframes {
public:
    static constexpr std::size_t most_bytes = std::size_t{200} << 20;

    /// Takes one if it is due, and if the game can have snapshots. Call it before each tick.
    void add(Runtime& runtime);
    /// Restores the last keyframe that is not after `target`, if that is closer than the tick that the game is at.
    /// Returns whether the game can now reach the target by playing on.
    bool approach(Runtime& runtime, std::int64_t target);
    /// Drops the keyframes, because a fresh game takes the place of theirs.
    void clear() { frames_.clear(); }

private:
    std::map<std::int64_t, std::shared_ptr<const detail::SnapshotData>> frames_;
    std::int64_t interval_ = 15;
    bool has_failed_ = false;
};

}  // namespace parlor::replay
