#pragma once

#include <cstdint>
#include <memory>

namespace parlor {

class Engine;

namespace detail {
struct SnapshotData;
}

/// A copy of a whole game between two ticks, which `Engine::restore` can put back any number of times. Copying a
/// snapshot is cheap, and snapshots share the memory that did not change between them. A snapshot is valid only for the
/// engine that took it, and on that engine's thread.
class Snapshot {
public:
    /// Returns what `ctx.tick()` was when the snapshot was taken.
    std::int64_t tick() const { return tick_; }

private:
    friend Engine;

    std::shared_ptr<const detail::SnapshotData> data_;
    std::int64_t tick_ = 0;
};

}  // namespace parlor
