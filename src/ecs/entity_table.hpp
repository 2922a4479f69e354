#pragma once

#include <cstdint>
#include <vector>

#include "core/ownership/slot_table.hpp"
#include "ecs/names.hpp"
#include "parlor/ecs/entity.hpp"

namespace parlor::detail {

class Archetype;

/// Hands out a world's entities, and knows where each is stored and how they are related.
class EntityTable {
public:
    struct Slot {
        Archetype* archetype = nullptr;  ///< Null unless the entity is alive.
        std::uint32_t row = 0;
        bool active = true;
    };

    /// Makes a new handle, which is alive once its slot has an archetype.
    Entity reserve();
    /// Makes the handle stale. The entity must have no children.
    void release(Entity entity);

    /// Whether the entity is alive or reserved.
    bool current(Entity entity) const { return slots_.contains(entity); }
    bool alive(Entity entity) const { return current(entity) && slots_[entity].archetype != nullptr; }
    /// Throws unless the entity is alive.
    Slot& checked(Entity entity, Action action) {
        if (!alive(entity)) refuse(entity, action);
        return slots_[entity];
    }
    [[noreturn]] void refuse(Entity entity, Action action) const;

    Slot& operator[](Entity entity) { return slots_[entity]; }

    // Relatives of a living entity. Each of these gives `Entity{}` if there is none.

    Entity parent(Entity entity) const { return relative(entity, &Links::parent); }
    Entity first_child(Entity entity) const { return relative(entity, &Links::first_child); }
    Entity next_sibling(Entity entity) const { return relative(entity, &Links::next); }

    void set_parent(Entity child, Entity parent);
    /// The descendant that is reached by going from first child to first child; or the entity itself.
    Entity first_leaf(Entity entity) const;
    /// The entity and its descendants, each before its children.
    std::vector<Entity> family(Entity root) const;

private:
    static constexpr std::uint32_t nobody = 0xffffffff;

    /// An entity's relatives, by their indexes.
    struct Links {
        std::uint32_t parent = nobody;
        std::uint32_t first_child = nobody;
        std::uint32_t last_child = nobody;
        std::uint32_t previous = nobody;
        std::uint32_t next = nobody;
    };

    Entity relative(Entity entity, std::uint32_t Links::* which) const {
        const std::uint32_t index = entity.index() < links_.size() ? links_[entity.index()].*which : nobody;
        return index != nobody ? slots_.handle_at(index) : Entity{};
    }
    void detach(std::uint32_t index);

    SlotTable<Entity, Slot> slots_;
    std::vector<Links> links_;  ///< By index, but only as far as the last entity that has had a parent or a child.
};

}  // namespace parlor::detail
