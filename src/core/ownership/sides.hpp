// Which side of the line between a simulation and its devices the running code is on.
#pragma once

namespace parlor::detail {

class SimulationReferences;

/// The simulation that this thread is running. It is null on the device side: in `draw`, between ticks, on other
/// threads, inside the calls that a simulation makes to its devices, and where there is no engine.
SimulationReferences* current_simulation();

/// While it lives, this thread runs that simulation.
class SimulationScope {
public:
    explicit SimulationScope(SimulationReferences* simulation);
    SimulationScope(const SimulationScope&) = delete;
    SimulationScope& operator=(const SimulationScope&) = delete;
    ~SimulationScope();

private:
    SimulationReferences* outer_;
};

/// While it lives, this thread is on the device side. A call that makes or changes something of a device has one.
class DeviceScope : SimulationScope {
public:
    DeviceScope() : SimulationScope(nullptr) {}
};

}  // namespace parlor::detail
