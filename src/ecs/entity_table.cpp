#include "ecs/entity_table.hpp"

#include <algorithm>
#include <limits>

#include "core/fail.hpp"

namespace parlor {

std::string to_string(Entity entity) {
    return entity ? fmt::format("entity {}v{}", entity.index(), entity.id() >> 32) : "no entity";
}

namespace detail {

Entity EntityTable::reserve() {
    constexpr std::size_t most = std::numeric_limits<int>::max();
    if (slots_.count() == most) fail("a world cannot hold more than {} entities", most);
    return slots_.add({});
}

void EntityTable::release(Entity entity) {
    detach(entity.index());
    slots_.remove(entity);
}

void EntityTable::refuse(Entity entity, Action action) const {
    if (!entity) fail("{} was given an empty Entity; use one that spawn returned", action.text());
    const char* reason = "has been despawned; ask alive() first";
    if (slots_.fault_of(entity) == HandleFault::foreign) reason = "belongs to another world";
    if (current(entity)) reason = "is only queued to spawn; it exists once that defer has run";
    fail("{}: {} {}", action.text(), to_string(entity), reason);
}

void EntityTable::detach(std::uint32_t index) {
    if (index >= links_.size() || links_[index].parent == nobody) return;
    Links& own = links_[index];
    Links& above = links_[own.parent];
    (own.previous == nobody ? above.first_child : links_[own.previous].next) = own.next;
    (own.next == nobody ? above.last_child : links_[own.next].previous) = own.previous;
    own.parent = own.previous = own.next = nobody;
}

void EntityTable::set_parent(Entity child, Entity parent) {
    checked(child, {"set_parent"});
    if (!parent) return detach(child.index());
    checked(parent, {"set_parent"});
    if (child == parent) fail("set_parent: {} cannot be its own parent", to_string(child));
    links_.resize(std::max<std::size_t>({links_.size(), child.index() + 1, parent.index() + 1}));
    Links& own = links_[child.index()];
    Links& adopter = links_[parent.index()];
    if (own.parent == parent.index()) return;
    // A leaf is nobody's ancestor, which keeps the building of a long chain linear.
    if (own.first_child != nobody) {
        for (std::uint32_t above = adopter.parent; above != nobody; above = links_[above].parent) {
            if (above != child.index()) continue;
            fail("set_parent: {} cannot be a child of its own descendant, {}", to_string(child), to_string(parent));
        }
    }
    detach(child.index());
    own.parent = parent.index();
    own.previous = adopter.last_child;
    (adopter.last_child == nobody ? adopter.first_child : links_[adopter.last_child].next) = child.index();
    adopter.last_child = child.index();
}

Entity EntityTable::first_leaf(Entity entity) const {
    while (const Entity child = first_child(entity)) entity = child;
    return entity;
}

std::vector<Entity> EntityTable::family(Entity root) const {
    std::vector<Entity> members{root};
    for (std::size_t done = 0; done < members.size(); ++done) {
        for (Entity child = first_child(members[done]); child; child = next_sibling(child)) members.push_back(child);
    }
    return members;
}

}  // namespace detail
}  // namespace parlor
