#pragma once

#include <span>

#include "parlor/ecs/component.hpp"
#include "parlor/ecs/entity.hpp"

namespace parlor {

namespace detail {
class CommandQueue;
}

/// Queues changes to a world, inside the closure of `World::defer`. Using it after that closure throws.
///
/// An entity that is stale already throws here and now. A command whose entity (or parent) is despawned between
/// now and its turn is skipped: so two bullets can both queue the death of one rock.
class Commands {
public:
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;

    /// The handle can be kept, and given to later commands. It comes to life when this command runs.
    template <typename... Components>
    Entity spawn(Components... components) {
        detail::Parts<Components...> parts(components...);
        return spawn_parts({parts.items, sizeof...(Components)});
    }

    void despawn(Entity entity);

    template <typename Component>
    void add(Entity entity, Component component) {
        add_part(entity, detail::part_of(component));
    }

    template <typename Component>
    void remove(Entity entity) {
        remove_type(entity, detail::type_info<Component>);
    }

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
