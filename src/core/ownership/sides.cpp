#include "core/ownership/sides.hpp"

#include <utility>

#include "parlor/core/outside.hpp"

namespace parlor::detail {

constinit thread_local SimulationReferences* running_simulation = nullptr;

SimulationScope::SimulationScope(SimulationReferences* simulation)
    : outer_(std::exchange(running_simulation, simulation)) {}

SimulationScope::~SimulationScope() { running_simulation = outer_; }

}  // namespace parlor::detail

namespace parlor {

OutsideSimulation::OutsideSimulation() : outer_(std::exchange(detail::running_simulation, nullptr)) {}
OutsideSimulation::~OutsideSimulation() { detail::running_simulation = outer_; }

}  // namespace parlor
