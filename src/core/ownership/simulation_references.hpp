#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "core/ownership/shared_count.hpp"

namespace parlor::detail {

/// A simulation's own counts of the devices' data, such as a sound or a tile set from the asset cache. The devices see
/// one user for each, however many copies the simulation has. Its last release is an effect: the data is let go of when
/// the tick's effects are delivered. Data that the simulation has held only within one tick is let go of at once.
class SimulationReferences {
public:
    SimulationReferences() = default;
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

private:
    struct Count;
    using Counts = std::map<const SharedCount*, std::unique_ptr<Count>>;

    struct Count final : SharedCount {
        ~Count() override;

        std::uint64_t tick = 0;  ///< When the simulation began to hold the data.
    };

    /// Takes an unused count out, and returns the original of which it was a user. The mutex must be held.
    SharedCount* take_out(SharedCount& count);

    std::mutex mutex_;
    Counts counts_;                          ///< By their originals. No result depends on that order.
    std::vector<Counts::node_type> spares_;  ///< So that playing a sound again allocates nothing.
    std::vector<SharedCount*> released_;
    std::uint64_t tick_ = 0;
};

}  // namespace parlor::detail
