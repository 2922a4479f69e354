// What a scene is told of the changes that a game makes to its world.
#pragma once

#include <cstddef>

#include "parlor/ecs/entity.hpp"

namespace parlor::detail {

class Archetype;

/// Is notified of the values in a world that stay at their addresses: its resources and its pinned components.
class AddressObserver {
public:
    virtual void on_added(const void* start, std::size_t size) = 0;
    /// Runs before the value is destroyed. It also runs for components in boxes that were never pinned.
    virtual void on_removed(const void* start) = 0;

protected:
    ~AddressObserver() = default;
};

/// Is notified of where a world keeps its entities, so that it can point to their components.
class EntityObserver {
public:
    /// Says that the components in these rows are new, or lie at new addresses.
    virtual void on_placed(Archetype& archetype, std::size_t first_row, std::size_t end_row) = 0;
    /// Says that an entity is about to be despawned or transferred. It still has its components. This may change their
    /// values, but must add or remove nothing.
    virtual void on_leaving(Entity entity) = 0;

protected:
    ~EntityObserver() = default;
};

}  // namespace parlor::detail
