#include "parlor/core/lifetime.hpp"

#include "core/ownership/simulation_references.hpp"

namespace parlor::detail {

LifetimeWatch Watchable::watch_lifetime() const {
    if (!watch_.is_alive_) {
        // The flag must lie where the object does, since a restore changes only one of the two sides.
        SimulationReferences* const caller = current_simulation();
        const bool is_outside = caller != nullptr && caller->heap != nullptr && !caller->heap->contains(this);
        const SimulationScope own_side(is_outside ? nullptr : caller);
        watch_.is_alive_ = share<bool>(true);
    }
    return watch_;
}

WatchableInDraw::WatchableInDraw() {
    if (is_allocating_for_snapshots() && current_simulation()->heap->contains(this)) watch_lifetime();
}

}  // namespace parlor::detail
