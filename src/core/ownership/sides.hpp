// Which side of the line between a simulation and its devices the running code is on.
#pragma once

#include <memory>
#include <utility>

namespace parlor::detail {

class SimulationReferences;

/// Only the scopes below set this. It is declared here because `operator new` reads it.
extern constinit thread_local SimulationReferences* running_simulation;

/// The simulation that this thread is running. It is null on the device side: in `draw`, between ticks, on other
/// threads, inside the calls that a simulation makes to its devices, and where there is no engine.
inline SimulationReferences* current_simulation() { return running_simulation; }

/// While it lives, this thread runs that simulation.
class SimulationScope {
public:
    explicit SimulationScope(SimulationReferences* simulation);
    SimulationScope(const SimulationScope&) = delete;
    SimulationScope& operator=(const SimulationScope&) = delete;
    ~SimulationScope();

    /// Returns the simulation that was running before this scope, or null.
    SimulationReferences* caller() const { return outer_; }

private:
    SimulationReferences* outer_;
};

/// While it lives, this thread is on the device side. A call that makes or changes something of a device has one.
class DeviceScope : SimulationScope {
public:
    DeviceScope() : SimulationScope(nullptr) {}

    using SimulationScope::caller;
};

struct DeviceDeleter {
    template <typename T>
    void operator()(T* object) const {
        const DeviceScope device_side;
        delete object;
    }
};

/// Owns an object of the device side, for an owner on either side.
template <typename T>
using DevicePointer = std::unique_ptr<T, DeviceDeleter>;

template <typename T, typename... Arguments>
DevicePointer<T> make_on_devices(Arguments&&... arguments) {
    const DeviceScope device_side;
    return DevicePointer<T>(new T(std::forward<Arguments>(arguments)...));
}

/// Makes an object in a simulation's memory.
template <typename T, typename... Arguments>
std::unique_ptr<T> make_in(SimulationReferences& simulation, Arguments&&... arguments) {
    const SimulationScope simulation_side(&simulation);
    return std::make_unique<T>(std::forward<Arguments>(arguments)...);
}

/// Runs a function on the device side, and returns a copy of its result that belongs to the calling side.
template <typename Function>
auto copy_from_devices(const Function& function) {
    const DeviceScope device_side;
    const auto result = function();
    const SimulationScope calling_side(device_side.caller());
    auto copy = result;
    // The result itself is freed after this scope has ended, by the side that made it.
    return copy;
}

}  // namespace parlor::detail
