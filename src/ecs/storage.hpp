#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "ecs/archetype.hpp"
#include "ecs/boxes.hpp"
#include "ecs/entity_table.hpp"
#include "ecs/observers.hpp"
#include "parlor/ecs/world.hpp"

namespace parlor::detail {

/// Makes the changes to a world. It trusts its arguments, and runs none of the game's code: parts arrive packed,
/// and those that leave are only discarded.
class Storage {
public:
    Storage();

    static Storage& of(World& world);
    /// Adds a pinned component, which stays at one address until it is removed. It does so through all other changes
    /// and through a transfer. A component that replaces another of its type takes that one's address.
    static void add_pinned(World& world, Entity entity, Part part);

    /// An entity's component of that type. Null if it has none, or is not alive.
    template <typename Component>
    Component* find(Entity entity) {
        if (!entities.alive(entity)) return nullptr;
        const EntityTable::Slot& slot = entities[entity];
        const ComponentColumn* column = slot.archetype->column(type_info<Component>);
        return column != nullptr ? &column->at<Component>(slot.row) : nullptr;
    }

    /// Brings a reserved entity to life.
    void spawn(Entity entity, std::span<const Part> parts);
    /// Children go before their parents.
    void despawn(Entity entity);
    void clear();
    void add(Entity entity, Part part);
    bool remove(Entity entity, const TypeInfo& type);
    void set_active(Entity entity, bool active);
    /// The start and the end of the first stretch of active rows at or after `from`; empty if there is none.
    std::pair<std::size_t, std::size_t> active_run(Archetype& archetype, std::size_t from);
    /// Moves a whole family, as `EntityTable::family` lists it, and gives its new handles in the same order.
    std::vector<Entity> transfer(std::span<const Entity> family, Storage& destination);

    /// In the order in which they were first needed.
    std::span<const std::unique_ptr<Archetype>> archetypes() const { return archetypes_; }
    int size() const { return size_; }

    EntityTable entities;
    Boxes boxes;
    EntityObserver* entity_observer = nullptr;

private:
    /// The archetype that has `type` if `from` lacks it, and the other way round.
    Archetype& toggled(Archetype& from, const TypeInfo& type);
    /// Lets an archetype take a part that is in a box. Call it before the part's row is appended.
    void make_room(Archetype& archetype, const Part& part);
    /// Fills a cell that holds nothing yet.
    void write(ComponentColumn& column, std::uint32_t row, Part part);
    /// Notifies the observer of a row that has been filled, or of all the rows if their columns have moved.
    void note_placed(Archetype& archetype, std::size_t row);
    /// The caller fills any new cell, and calls `note_placed`.
    void move(Entity entity, Archetype& to);
    void erase_row(const EntityTable::Slot& slot);
    void erase(Entity leaf);

    std::vector<std::unique_ptr<Archetype>> archetypes_;
    int size_ = 0;
};

}  // namespace parlor::detail
