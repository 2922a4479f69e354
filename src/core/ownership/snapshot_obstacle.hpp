#pragma once

#include <memory>

namespace parlor::detail {

struct SnapshotCensus;
class SimulationReferences;

/// A member of an object that holds threads, files or devices, and that a game can make for itself. While a simulation
/// has such an object, a snapshot or a restore is an error that names it.
class SnapshotObstacle {
public:
    SnapshotObstacle() = default;
    SnapshotObstacle(const SnapshotObstacle&) = delete;
    SnapshotObstacle& operator=(const SnapshotObstacle&) = delete;
    ~SnapshotObstacle() { lift(); }

    /// Starts to block the snapshots of `maker`, which is null on the device side. `reason` must be a literal.
    void raise(const SimulationReferences* maker, const char* reason);
    void lift();

private:
    std::shared_ptr<SnapshotCensus> census_;
    const char* reason_ = nullptr;
};

}  // namespace parlor::detail
