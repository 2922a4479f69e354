#pragma once

#include "parlor/collision/collision_world.hpp"

namespace parlor::detail {

/// What the rigid body solver tells a collision world.
struct SolverLink {
    /// Sets a collider's role in the solver. `CollisionWorld::step` leaves out the pairs that the solver handles.
    static void set_role(CollisionWorld& world, Collider collider, SolverRole role);
    /// Adds the solver's contacts, which are in order of their indexes, to `CollisionWorld::contacts`. Call it after
    /// every step, or after none.
    static void list_contacts(CollisionWorld& world, std::span<const Contact> solved);
};

}  // namespace parlor::detail
