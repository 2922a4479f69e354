#include "parlor/ecs/world.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "ecs/command_queue.hpp"
#include "ecs/storage.hpp"
#include "ecs/terms.hpp"

namespace parlor {

using namespace detail;

struct World::State {
    using Queue = std::unique_ptr<CommandQueue>;

    struct Entry {
        const TypeInfo* type;
        std::unique_ptr<Shared> value;
    };

    Storage storage;
    std::vector<Queue> spare_queues;
    std::vector<Queue> ready_queues;  ///< Closed, and waiting for the iterations to end.
    std::vector<Entry> shared;
    int iterations = 0;

    void check_not_iterating(Action action, Entity entity = {}) const {
        if (iterations == 0) return;
        fail("{}{} is not allowed during each; queue it inside world.defer([&](Commands& c) {{ ... }})", action.text(),
             entity ? " of " + to_string(entity) : "");
    }

    void check_change(Action action, Entity entity) {
        storage.entities.checked(entity, action);
        check_not_iterating(action, entity);
    }

    void recycle(Queue queue) {
        queue->reset();
        spare_queues.push_back(std::move(queue));
    }

    /// Unless an iteration is under way, drops the queues that are left, and destroys what has been discarded.
    void tidy() {
        if (iterations > 0) return;
        for (Queue& queue : ready_queues) recycle(std::move(queue));
        ready_queues.clear();
        storage.boxes.sweep();
    }

    /// Runs `body`, and then the queues that it leaves ready. The world is tidy afterwards, even after a throw.
    template <typename Body>
    void settle_after(Body body) {
        try {
            body();
            if (iterations == 0) {
                for (const Queue& queue : ready_queues) queue->run();
            }
        } catch (...) {
            tidy();
            throw;
        }
        tidy();
    }
};

World::World() : state_(std::make_unique<State>()) {}

World::~World() {
    // Any destructor may spawn, or set a resource.
    while (size() > 0 || !state_->shared.empty()) {
        if (size() > 0) {
            state_->storage.clear();
            state_->storage.boxes.sweep();
        } else {
            set_shared(*state_->shared.back().type, nullptr);
        }
    }
}

Entity World::spawn_parts(std::span<Part> parts) {
    guard_.check("World::spawn");
    state_->check_not_iterating({"spawn"});
    Storage& storage = state_->storage;
    Entity entity;
    state_->settle_after([&] {
        storage.boxes.pack(parts);
        entity = storage.entities.reserve();
        storage.spawn(entity, parts);
    });
    return entity;
}

void World::despawn(Entity entity) {
    guard_.check("World::despawn");
    state_->check_change({"despawn"}, entity);
    state_->settle_after([&] { state_->storage.despawn(entity); });
}

void World::clear() {
    guard_.check("World::clear");
    state_->check_not_iterating({"clear"});
    state_->settle_after([&] { state_->storage.clear(); });
}

bool World::alive(Entity entity) const { return state_->storage.entities.alive(entity); }

int World::size() const { return state_->storage.size(); }

void World::set_active(Entity entity, bool active) {
    guard_.check("World::set_active");
    state_->storage.entities.checked(entity, {"set_active"});
    state_->storage.set_active(entity, active);
}

bool World::active(Entity entity) const { return state_->storage.entities.checked(entity, {"active"}).active; }

Entity World::transfer(Entity entity, World& destination, FunctionRef<void(Entity, Entity)> moved) {
    guard_.check("World::transfer");
    destination.guard_.check("World::transfer");
    state_->check_change({"transfer"}, entity);
    destination.state_->check_not_iterating({"transfer"}, entity);
    if (&destination == this) fail("transfer: {} is in that world already", to_string(entity));
    const std::vector<Entity> family = state_->storage.entities.family(entity);
    const std::vector<Entity> arrivals = state_->storage.transfer(family, destination.state_->storage);
    for (std::size_t i = 0; i < family.size(); ++i) moved(family[i], arrivals[i]);
    return arrivals.front();
}

Entity World::transfer(Entity entity, World& destination) {
    return transfer(entity, destination, [](Entity, Entity) {});
}

void World::add_part(Entity entity, Part part) {
    guard_.check("World::add");
    state_->check_change({"add", part.type}, entity);
    Storage& storage = state_->storage;
    state_->settle_after([&] {
        storage.boxes.pack({&part, 1});
        // The component's move constructor may have despawned the entity.
        if (!alive(entity)) {
            storage.boxes.discard(part);
            storage.entities.refuse(entity, {"add", part.type});
        }
        storage.add(entity, part);
    });
}

Storage& Storage::of(World& world) { return world.state_->storage; }

void Storage::add_pinned(World& world, Entity entity, Part part) {
    Boxes& boxes = of(world).boxes;
    const TypeInfo& type = *part.type;
    part.boxed = true;
    world.add_part(entity, part);
    const void* const added = world.find(entity, type);
    if (added == nullptr || boxes.observer == nullptr) return;
    boxes.observer->on_removed(added);
    boxes.observer->on_added(added, type.size);
}

bool World::remove_type(Entity entity, const TypeInfo& type) {
    guard_.check("World::remove");
    state_->check_change({"remove", &type}, entity);
    const bool had_one = state_->storage.remove(entity, type);
    state_->tidy();
    return had_one;
}

void* World::find(Entity entity, const TypeInfo& type) {
    const EntityTable::Slot& slot = state_->storage.entities.checked(entity, {"get", &type});
    const ComponentColumn* column = slot.archetype->column(type);
    return column != nullptr ? column->value(slot.row) : nullptr;
}

void World::refuse_missing(Entity entity, const TypeInfo& component) {
    fail("{} has no {}; add one, or use get, which gives null", to_string(entity), name_of(component));
}

void World::iterate(std::span<Term> terms, FunctionRef<void(std::size_t)> visit) {
    struct Iterating {
        int& iterations;
        explicit Iterating(int& count) : iterations(++count) {}
        ~Iterating() { --iterations; }
    };
    state_->settle_after([&] {
        const Iterating iterating(state_->iterations);
        for (const std::unique_ptr<Archetype>& archetype : state_->storage.archetypes()) {
            const std::size_t rows = archetype->entities().size();
            if (rows == 0 || !bind_terms(terms, *archetype, 0)) continue;
            for (std::size_t next = 0; next < rows;) {
                const auto [from, to] = state_->storage.active_run(*archetype, next);
                if (from < to && bind_terms(terms, *archetype, from))
                    visit_bound_rows(terms, to - from, guard_.is_drawing(), visit);
                next = to;
            }
        }
    });
}

int World::count_matches(std::span<Term> terms) const {
    int total = 0;
    for (const std::unique_ptr<Archetype>& archetype : state_->storage.archetypes()) {
        const auto rows = static_cast<int>(archetype->entities().size());
        if (rows > 0 && bind_terms(terms, *archetype, 0)) total += rows - archetype->inactive_count;
    }
    return total;
}

void World::defer(FunctionRef<void(Commands&)> body) {
    guard_.check("World::defer");
    State& state = *state_;
    if (state.spare_queues.empty()) state.spare_queues.push_back(std::make_unique<CommandQueue>(state.storage));
    State::Queue queue = std::move(state.spare_queues.back());
    state.spare_queues.pop_back();
    state.settle_after([&] {
        try {
            body(queue->open());
        } catch (...) {
            state.recycle(std::move(queue));
            throw;
        }
        queue->close();
        state.ready_queues.push_back(std::move(queue));
    });
}

void World::set_parent(Entity child, Entity parent) {
    guard_.check("World::set_parent");
    state_->storage.entities.set_parent(child, parent);
}

Entity World::parent(Entity entity) const {
    state_->storage.entities.checked(entity, {"parent"});
    return state_->storage.entities.parent(entity);
}

Entity World::first_child(Entity entity) const {
    state_->storage.entities.checked(entity, {"first_child"});
    return state_->storage.entities.first_child(entity);
}

Entity World::next_sibling(Entity entity) const {
    state_->storage.entities.checked(entity, {"next_sibling"});
    return state_->storage.entities.next_sibling(entity);
}

std::vector<Entity> World::children(Entity entity) const {
    state_->storage.entities.checked(entity, {"children"});
    std::vector<Entity> all;
    for (Entity child = first_child(entity); child; child = next_sibling(child)) all.push_back(child);
    return all;
}

Shared* World::shared(const TypeInfo& type) const {
    for (const State::Entry& entry : state_->shared) {
        if (entry.type == &type) return entry.value.get();
    }
    return nullptr;
}

bool World::set_shared(const TypeInfo& type, std::unique_ptr<Shared> value) {
    guard_.check(value ? "World::set_resource" : "World::remove_resource");
    AddressObserver* const observer = state_->storage.boxes.observer;
    std::vector<State::Entry>& entries = state_->shared;
    // The old one is destroyed last, when the list is in order again.
    std::unique_ptr<Shared> old;
    const auto found = std::find_if(entries.begin(), entries.end(), [&](auto& entry) { return entry.type == &type; });
    if (found != entries.end()) {
        old = std::move(found->value);
        entries.erase(found);
        if (observer != nullptr) observer->on_removed(old.get());
    }
    if (value && observer != nullptr) observer->on_added(value.get(), value->size());
    if (value) entries.push_back({&type, std::move(value)});
    return old != nullptr;
}

void World::refuse_missing(const TypeInfo& resource) {
    fail("the world has no resource {}; give it one with set_resource", name_of(resource));
}

void World::next_tick() {
    guard_.check("World::next_tick");
    // By index, since an event's destructor may add to the list.
    std::size_t next = 0;
    while (next < state_->shared.size()) state_->shared[next++].value->next_tick();
}

}  // namespace parlor
