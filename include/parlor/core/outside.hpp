#pragma once

namespace parlor {

namespace detail {
class SimulationReferences;
}

/// A scope in which the memory that this thread allocates is in no snapshot, so that no restore changes it. Use it
/// around calls to a third-party library, and around changes to a global that the play does not depend on, such as a
/// log. Do not change the game or call its Context inside it.
class OutsideSimulation {
public:
    [[nodiscard]] OutsideSimulation();
    OutsideSimulation(const OutsideSimulation&) = delete;
    OutsideSimulation& operator=(const OutsideSimulation&) = delete;
    ~OutsideSimulation();

private:
    detail::SimulationReferences* outer_;
};

}  // namespace parlor
