#pragma once

namespace parlor {

namespace detail {
class SimulationReferences;
}

/// While one lives, the memory that this thread allocates is in no snapshot, and no restore changes it. Use it round
/// calls of a third-party library, and round changes to a global that the play does not depend on, such as a log.
/// Do not change the game or call its Context inside it.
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
