#include "core/ownership/snapshot_obstacle.hpp"

#include <algorithm>

#include "core/ownership/simulation_references.hpp"

namespace parlor::detail {

void SnapshotObstacle::raise(const SimulationReferences* maker, const char* reason) {
    if (census_ || maker == nullptr || maker->heap == nullptr || !maker->is_on_game_thread()) return;
    const DeviceScope device_side;
    census_ = maker->heap->census;
    census_->obstacles.push_back(reason_ = reason);
}

void SnapshotObstacle::lift() {
    if (!census_) return;
    const DeviceScope device_side;
    census_->obstacles.erase(std::ranges::find(census_->obstacles, reason_));
    census_.reset();
}

}  // namespace parlor::detail
