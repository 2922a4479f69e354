#pragma once

#include <cstddef>

#include "parlor/ecs/world.hpp"

namespace parlor::detail {

/// Is notified of the values in a world that stay at their addresses: its resources and its pinned components.
class AddressObserver {
public:
    virtual void on_added(const void* start, std::size_t size) = 0;
    /// Runs before the value is destroyed. It also runs for components in boxes that were never pinned.
    virtual void on_removed(const void* start, const TypeInfo& type) = 0;

protected:
    ~AddressObserver() = default;
};

/// What a scene needs of a World, so that its actors' components keep their addresses.
struct StableAddresses {
    /// Adds a pinned component, which stays at one address until it is removed. It does so through all other changes
    /// and through a transfer. A component that replaces another of its type takes that one's address.
    static void add(World& world, Entity entity, Part part);
    /// The observer must outlive the world.
    static void observe(World& world, AddressObserver& observer);
};

}  // namespace parlor::detail
