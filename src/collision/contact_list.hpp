#pragma once

#include <optional>
#include <span>
#include <vector>

#include "parlor/collision/contact.hpp"

namespace parlor::detail {

/// Merges the contacts that a rigid body solver reports into those that a collision world has found.
class ContactList {
public:
    /// Whether the program can call `CollisionWorld::contacts`. A pile of bodies has thousands of contacts, so they are
    /// listed only then. It is set before `main`, and no result of the simulation depends on it.
    static inline bool has_reader = false;

    /// Takes one tick's contacts. Those that were `solved` come in order of their indexes, and get their phases here.
    void update(std::span<const Contact> found, std::span<const Contact> solved);
    /// Returns all contacts, in the order of `CollisionWorld::step`, or nothing if no solver has ever reported.
    std::optional<std::span<const Contact>> contacts() const;

private:
    bool has_solver_ = false;
    std::vector<Contact> solved_;   ///< The solver's of the latest tick: its exits, and then the rest.
    std::vector<Contact> lasting_;  ///< The solver's of the latest tick, without the exits.
    std::vector<Contact> merged_;
};

}  // namespace parlor::detail
