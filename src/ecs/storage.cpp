#include "ecs/storage.hpp"

#include <algorithm>
#include <cstring>

namespace parlor::detail {

Storage::Storage() { archetypes_.push_back(std::make_unique<Archetype>(std::span<const TypeInfo* const>())); }

Archetype& Storage::toggled(Archetype& from, const TypeInfo& type) {
    if (Archetype* known = from.neighbor(type)) return *known;
    std::vector<const TypeInfo*> types;
    for (const ComponentColumn& column : from.columns()) types.push_back(&column.type());
    if (std::erase(types, &type) == 0) types.push_back(&type);

    const auto matches = [&](const std::unique_ptr<Archetype>& each) { return each->has_exactly(types); };
    auto found = std::find_if(archetypes_.begin(), archetypes_.end(), matches);
    if (found == archetypes_.end()) found = archetypes_.insert(found, std::make_unique<Archetype>(types));
    from.link(type, **found);
    return **found;
}

void Storage::make_room(Archetype& archetype, const Part& part) {
    if (part.boxed == part.type->boxed) return;
    ComponentColumn* column = archetype.column(*part.type);
    if (column == nullptr || column->boxed()) return;
    archetype.box_column(*column, [this](Part each) { return boxes.copy_of(each); });
}

void Storage::write(ComponentColumn& column, std::uint32_t row, Part part) {
    if (column.boxed() && !part.boxed) part = {part.type, boxes.copy_of(part), true};
    column.write(row, cell_of(part));
}

void Storage::note_placed(Archetype& archetype, std::size_t row) {
    if (entity_observer == nullptr) return;
    const bool is_all = std::exchange(archetype.has_moved_columns, false);
    entity_observer->on_placed(archetype, is_all ? 0 : row, is_all ? archetype.entities().size() : row + 1);
}

void Storage::spawn(Entity entity, std::span<const Part> parts) {
    Archetype* archetype = archetypes_.front().get();
    for (const Part& part : parts) archetype = &toggled(*archetype, *part.type);
    for (const Part& part : parts) make_room(*archetype, part);
    EntityTable::Slot& slot = entities[entity];
    slot.row = archetype->append(entity);
    slot.archetype = archetype;
    slot.active = true;
    for (const Part& part : parts) write(*archetype->column(*part.type), slot.row, part);
    ++size_;
    note_placed(*archetype, slot.row);
}

void Storage::erase_row(const EntityTable::Slot& slot) {
    const std::uint32_t row = slot.row;
    entities[slot.archetype->entities().back()].row = row;
    slot.archetype->erase(row);
    if (!slot.active) --slot.archetype->inactive_count;
    if (row < slot.archetype->entities().size()) note_placed(*slot.archetype, row);
}

void Storage::set_active(Entity entity, bool active) {
    EntityTable::Slot& slot = entities[entity];
    slot.archetype->inactive_count += int{slot.active} - int{active};
    slot.active = active;
}

std::pair<std::size_t, std::size_t> Storage::active_run(Archetype& archetype, std::size_t from) {
    const std::span<const Entity> rows = archetype.entities();
    if (archetype.inactive_count == 0) return {from, rows.size()};
    while (from < rows.size() && !entities[rows[from]].active) ++from;
    std::size_t to = from;
    while (to < rows.size() && entities[rows[to]].active) ++to;
    return {from, to};
}

void Storage::erase(Entity leaf) {
    erase_row(entities[leaf]);
    entities.release(leaf);
    --size_;
}

void Storage::despawn(Entity entity) {
    for (Entity next = entity; entities.alive(entity);) {
        const Entity leaf = entities.first_leaf(next);
        const EntityTable::Slot& slot = entities[leaf];
        next = entities.parent(leaf);
        if (entity_observer != nullptr) entity_observer->on_leaving(leaf);
        for (const ComponentColumn& column : slot.archetype->columns()) boxes.discard(column.part(slot.row));
        erase(leaf);
    }
}

void Storage::clear() {
    for (const std::unique_ptr<Archetype>& archetype : archetypes_) {
        while (!archetype->entities().empty()) despawn(archetype->entities().back());
    }
}

void Storage::move(Entity entity, Archetype& to) {
    EntityTable::Slot& slot = entities[entity];
    for (const ComponentColumn& from : slot.archetype->columns()) make_room(to, from.part(slot.row));
    const std::uint32_t row = to.append(entity);
    for (const ComponentColumn& from : slot.archetype->columns()) {
        if (ComponentColumn* column = to.column(from.type())) write(*column, row, from.part(slot.row));
    }
    erase_row(slot);
    slot.archetype = &to;
    slot.row = row;
    if (!slot.active) ++to.inactive_count;
}

void Storage::add(Entity entity, Part part) {
    const EntityTable::Slot& slot = entities[entity];
    ComponentColumn* column = slot.archetype->column(*part.type);
    if (column == nullptr) {
        Archetype& to = toggled(*slot.archetype, *part.type);
        make_room(to, part);
        move(entity, to);
        write(*to.column(*part.type), slot.row, part);
        return note_placed(to, slot.row);
    }
    // The old value is replaced where it lies, so that a pinned component keeps its address.
    make_room(*slot.archetype, part);
    note_placed(*slot.archetype, slot.row);
    boxes.discard(part);
    if (part.type->boxed) return boxes.replace(column->value(slot.row), part);
    std::memcpy(column->value(slot.row), part.value, part.type->size);
}

bool Storage::remove(Entity entity, const TypeInfo& type) {
    const EntityTable::Slot& slot = entities[entity];
    const ComponentColumn* column = slot.archetype->column(type);
    if (column == nullptr) return false;
    const Part old = column->part(slot.row);
    move(entity, toggled(*slot.archetype, type));
    note_placed(*slot.archetype, slot.row);
    boxes.discard(old);
    return true;
}

std::vector<Entity> Storage::transfer(std::span<const Entity> family, Storage& destination) {
    std::vector<Entity> arrivals;
    std::vector<Part> parts;
    std::size_t parent = 0;
    if (entity_observer != nullptr) {
        for (const Entity member : family) entity_observer->on_leaving(member);
    }
    for (const Entity member : family) {
        const EntityTable::Slot& slot = entities[member];
        parts.clear();
        for (const ComponentColumn& column : slot.archetype->columns()) {
            parts.push_back(column.part(slot.row));
        }
        if (boxes.observer != nullptr && boxes.observer != destination.boxes.observer) {
            for (const Part& part : parts) boxes.observer->on_removed(part.value);
        }
        arrivals.push_back(destination.entities.reserve());
        destination.spawn(arrivals.back(), parts);
        destination.set_active(arrivals.back(), slot.active);
        if (member == family.front()) continue;
        // A family lists children in the order of their parents.
        while (family[parent] != entities.parent(member)) ++parent;
        destination.entities.set_parent(arrivals.back(), arrivals[parent]);
    }
    std::for_each(family.rbegin(), family.rend(), [this](Entity member) { erase(member); });
    return arrivals;
}

}  // namespace parlor::detail
