#include "core/ownership/sides.hpp"

#include <utility>

namespace parlor::detail {
namespace {

constinit thread_local SimulationReferences* running_simulation = nullptr;

}  // namespace

SimulationReferences* current_simulation() { return running_simulation; }

SimulationScope::SimulationScope(SimulationReferences* simulation)
    : outer_(std::exchange(running_simulation, simulation)) {}

SimulationScope::~SimulationScope() { running_simulation = outer_; }

}  // namespace parlor::detail
