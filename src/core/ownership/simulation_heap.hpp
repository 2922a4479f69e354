#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <set>
#include <vector>

namespace parlor::detail {

/// Which snapshots of one simulation exist. Each has a serial number, which rises from 1.
struct SnapshotCensus {
    /// Returns whether a snapshot with that number or a lower one exists.
    bool any_up_to(std::uint64_t serial) const { return !living.empty() && *living.begin() <= serial; }

    std::set<std::uint64_t> living;
    std::atomic<bool> is_any = false;    ///< Whether `living` has any. A worker may read this.
    std::uint64_t latest = 0;            ///< The number of the last one that was taken.
    std::vector<const char*> obstacles;  ///< The names of the living SnapshotObstacles.
};

/// The memory of a simulation that can have snapshots. The module `rollback` provides it.
class SimulationHeap {
public:
    SimulationHeap(const SimulationHeap&) = delete;
    SimulationHeap& operator=(const SimulationHeap&) = delete;

    virtual bool contains(const void* address) const = 0;

    /// Obstacles share it, since they may outlive the heap.
    const std::shared_ptr<SnapshotCensus> census = std::make_shared<SnapshotCensus>();
    /// How many jobs of the simulation other threads have yet to finish. While there are any, the heap takes a lock.
    /// Only the game's thread adds to it.
    std::atomic<int> worker_jobs = 0;

protected:
    SimulationHeap() = default;
    ~SimulationHeap() = default;
};

}  // namespace parlor::detail
