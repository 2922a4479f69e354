#pragma once

#include <cstdint>
#include <vector>

#include "ecs/names.hpp"
#include "parlor/ecs/entity.hpp"

namespace parlor::detail {

class Archetype;

/// Hands out a world's entities, and knows where each is stored and how they are related.
class EntityTable {
public:
    static constexpr std::uint32_t nobody = 0xffffffff;

    struct Slot {
        Archetype* archetype = nullptr;  ///< Null unless it is alive.
        std::uint32_t row = 0;
        std::uint32_t generation = 1;
        std::uint32_t parent = nobody;
        std::uint32_t first_child = nobody;
        std::uint32_t last_child = nobody;
        std::uint32_t previous = nobody;
        std::uint32_t next = nobody;
        bool active = true;
    };

    EntityTable();

    /// A new handle, which is alive once its slot has an archetype.
    Entity reserve();
    /// Makes the handle stale. It must have no children.
    void release(Entity entity);

    /// Whether it is alive or reserved.
    bool current(Entity entity) const {
        return entity.world_ == world_ && entity.index_ < slots_.size() &&
               slots_[entity.index_].generation == entity.generation_;
    }
    bool alive(Entity entity) const { return current(entity) && slots_[entity.index_].archetype != nullptr; }
    /// Throws unless it is alive.
    Slot& checked(Entity entity, Action action) {
        if (!alive(entity)) refuse(entity, action);
        return slots_[entity.index_];
    }
    [[noreturn]] void refuse(Entity entity, Action action) const;

    Slot& operator[](Entity entity) { return slots_[entity.index_]; }
    /// `Entity{}` for `nobody`.
    Entity at(std::uint32_t index) const;

    void set_parent(Entity child, Entity parent);
    /// The descendant that is reached by going from first child to first child; or the entity itself.
    Entity first_leaf(Entity entity) const;
    /// The entity and its descendants, each before its children.
    std::vector<Entity> family(Entity root) const;

private:
    void detach(std::uint32_t index);

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
    std::uint32_t world_;
};

}  // namespace parlor::detail
