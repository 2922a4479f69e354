#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "core/ownership/shared_count.hpp"
#include "core/ownership/simulation_heap.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

/// A simulation's own counts of the devices' data, such as a sound or a tile set from the asset cache. The devices see
/// one user for each, however many copies the simulation has. Its last release is an effect: the data is let go of when
/// the tick's effects are delivered. Data that the simulation has held only within one tick is let go of at once.
class SimulationReferences {
public:
    /// Keeps some of the devices' data alive.
    class Held;

    /// With no heap, the simulation uses the ordinary one, and can have no snapshots.
    explicit SimulationReferences(SimulationHeap* own_heap = nullptr);
    SimulationReferences(const SimulationReferences&) = delete;
    SimulationReferences& operator=(const SimulationReferences&) = delete;
    /// Values that outlive the simulation keep their data.
    ~SimulationReferences();

    /// Adds a user to the simulation's count of the data that was made with `original`, and returns that count.
    SharedCount& retain(SharedCount& original);
    /// Notes that one of the simulation's counts has no users left. A background load may do so on its own thread.
    void on_last_release(SharedCount& count);
    /// Lets go of the data that the simulation has stopped using, and ends the tick.
    void deliver_releases();

    /// Returns a hold on all the data that the simulation has now, for a snapshot to keep.
    std::shared_ptr<const Held> hold();
    /// Runs `restore`, which puts the simulation's memory back, and then makes the devices' counts agree with it.
    void follow_restore(FunctionRef<void()> restore);
    /// Returns the block of the simulation's memory that this object points to.
    const void* root() const { return table_.get(); }

    /// Returns whether the simulation holds any data whose original count passes a test.
    bool holds_any(FunctionRef<bool(const SharedCount& original)> test) const;

    bool is_on_game_thread() const { return std::this_thread::get_id() == thread_; }

    SimulationHeap* const heap;

private:
    struct Count;
    using Counts = std::map<const SharedCount*, std::unique_ptr<Count>>;

    struct Count final : SharedCount {
        ~Count() override;

        std::uint64_t tick = 0;  ///< When the simulation began to hold the data.
    };

    /// Returns the side on which the table may grow. A simulation's heap is for the threads that run it.
    SimulationReferences* keeper() { return current_simulation() == this || is_on_game_thread() ? this : nullptr; }
    /// Returns the originals of all the counts, in the order of their addresses.
    std::vector<SharedCount*> originals() const;
    /// Takes an unused count out, and returns the original of which it was a user. The mutex must be held.
    SharedCount* take_out(SharedCount& count);

    /// The part that is in the simulation's memory.
    struct Table {
        Counts counts;                          ///< By their originals. No result depends on that order.
        std::vector<Counts::node_type> spares;  ///< So that playing a sound again allocates nothing.
        std::vector<SharedCount*> released;
        std::uint64_t tick = 0;
    };

    mutable std::mutex mutex_;
    std::thread::id thread_ = std::this_thread::get_id();
    std::unique_ptr<Table> table_;
    std::weak_ptr<const Held> last_held_;
};

/// Returns whether what this thread allocates now goes into memory that snapshots copy.
inline bool is_allocating_for_snapshots() {
    const SimulationReferences* const simulation = current_simulation();
    return simulation != nullptr && simulation->heap != nullptr;
}

}  // namespace parlor::detail
