#pragma once

#include <span>

#include "parlor/ecs/component.hpp"
#include "parlor/ecs/entity.hpp"

namespace parlor {

namespace detail {
class CommandQueue;
}

/// A command buffer, which queues structural changes to a world inside the closure of `World::defer`. Using it after
/// that closure has ended throws.
///
/// Queuing a command for an entity that is already despawned throws. If the entity, or its new parent, is despawned
/// later but before the command runs, the command is skipped. So two bullets can both queue the end of one rock.
class Commands {
public:
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;

    /// Queues the creation of an entity, and returns its handle, which you can store and give to later commands. The
    /// entity is alive once this command has run.
    template <typename... Components>
    Entity spawn(Components... components) {
        detail::Parts<Components...> parts(components...);
        return spawn_parts({parts.items, sizeof...(Components)});
    }

    /// Queues the destruction of an entity and its descendants.
    void despawn(Entity entity);

    /// Queues adding a component, which replaces any of the same type.
    template <typename Component>
    void add(Entity entity, Component component) {
        add_part(entity, detail::part_of(component));
    }

    /// Queues the removal of a component.
    template <typename Component>
    void remove(Entity entity) {
        remove_type(entity, detail::type_info<Component>);
    }

    /// Queues making `child` the last child of `parent`. A parent of `Entity{}` detaches it.
    void set_parent(Entity child, Entity parent);

private:
    friend detail::CommandQueue;
    explicit Commands(detail::CommandQueue& queue) : queue_(queue) {}

    Entity spawn_parts(std::span<detail::Part> parts);
    void add_part(Entity entity, detail::Part part);
    void remove_type(Entity entity, const detail::TypeInfo& type);

    detail::CommandQueue& queue_;
};

}  // namespace parlor
