#include "ecs/entity_table.hpp"

#include <chrono>
#include <limits>

#include "core/fail.hpp"
#include "parlor/core/random.hpp"

namespace parlor {

std::string to_string(Entity entity) {
    return entity ? fmt::format("entity {}v{}", entity.index(), entity.id() >> 32) : "no entity";
}

namespace detail {
namespace {

/// Tells worlds apart without a global counter: two cannot be at one address at one time. It decides only whether
/// a handle is refused as foreign.
std::uint32_t fresh_tag(const void* address) {
    const auto now = static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
    return Random(now, reinterpret_cast<std::uintptr_t>(address)).next() | 1;
}

}  // namespace

EntityTable::EntityTable() : world_(fresh_tag(this)) {}

Entity EntityTable::at(std::uint32_t index) const {
    Entity entity;
    if (index == nobody) return entity;
    entity.index_ = index;
    entity.generation_ = slots_[index].generation;
    entity.world_ = world_;
    return entity;
}

Entity EntityTable::reserve() {
    if (!free_.empty()) {
        const std::uint32_t index = free_.back();
        free_.pop_back();
        return at(index);
    }
    constexpr std::size_t most = std::numeric_limits<int>::max();
    if (slots_.size() == most) fail("a world cannot hold more than {} entities", most);
    slots_.emplace_back();
    return at(static_cast<std::uint32_t>(slots_.size() - 1));
}

void EntityTable::release(Entity entity) {
    detach(entity.index_);
    Slot& slot = slots_[entity.index_];
    slot.archetype = nullptr;
    // A slot whose generations have run out is retired, so that no old handle comes back to life.
    if (++slot.generation != 0) free_.push_back(entity.index_);
}

void EntityTable::refuse(Entity entity, Action action) const {
    if (!entity) fail("{} was given an empty Entity; use one that spawn returned", action.text());
    const char* reason = "has been despawned; ask alive() first";
    if (entity.world_ != world_) reason = "belongs to another world";
    if (current(entity)) reason = "is only queued to spawn; it exists once that defer has run";
    fail("{}: {} {}", action.text(), to_string(entity), reason);
}

void EntityTable::detach(std::uint32_t index) {
    Slot& slot = slots_[index];
    if (slot.parent == nobody) return;
    Slot& parent = slots_[slot.parent];
    (slot.previous == nobody ? parent.first_child : slots_[slot.previous].next) = slot.next;
    (slot.next == nobody ? parent.last_child : slots_[slot.next].previous) = slot.previous;
    slot.parent = slot.previous = slot.next = nobody;
}

void EntityTable::set_parent(Entity child, Entity parent) {
    Slot& slot = checked(child, {"set_parent"});
    if (!parent) return detach(child.index_);
    Slot& adopter = checked(parent, {"set_parent"});
    if (slot.parent == parent.index_) return;
    if (child == parent) fail("set_parent: {} cannot be its own parent", to_string(child));
    // A leaf is nobody's ancestor, which keeps the building of a long chain linear.
    if (slot.first_child != nobody) {
        for (std::uint32_t above = adopter.parent; above != nobody; above = slots_[above].parent) {
            if (above != child.index_) continue;
            fail("set_parent: {} cannot be a child of its own descendant, {}", to_string(child), to_string(parent));
        }
    }
    detach(child.index_);
    slot.parent = parent.index_;
    slot.previous = adopter.last_child;
    (adopter.last_child == nobody ? adopter.first_child : slots_[adopter.last_child].next) = child.index_;
    adopter.last_child = child.index_;
}

Entity EntityTable::first_leaf(Entity entity) const {
    std::uint32_t index = entity.index_;
    while (slots_[index].first_child != nobody) index = slots_[index].first_child;
    return at(index);
}

std::vector<Entity> EntityTable::family(Entity root) const {
    std::vector<Entity> members{root};
    for (std::size_t done = 0; done < members.size(); ++done) {
        const Slot& slot = slots_[members[done].index_];
        for (std::uint32_t child = slot.first_child; child != nobody; child = slots_[child].next) {
            members.push_back(at(child));
        }
    }
    return members;
}

}  // namespace detail
}  // namespace parlor
