#pragma once

#include <memory>
#include <span>
#include <vector>

#include "parlor/core/draw_guard.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/owned.hpp"
#include "parlor/ecs/commands.hpp"
#include "parlor/ecs/entity.hpp"
#include "parlor/ecs/query.hpp"
#include "parlor/ecs/shared.hpp"

namespace parlor {

namespace detail {
class Storage;
}

/// An entity component system (ECS): entities, and their components of any movable type. Use it from one thread at a
/// time.
///
/// Spawning, despawning, adding, removing, transferring and clearing are structural changes, which throw during `each`.
/// Every call except `alive` throws if it is given an entity that is despawned, empty or from another world. Components
/// are destroyed once a change is complete, so their destructors may use the world freely. In `draw`, every call that
/// would alter a scene's world throws.
class World : public detail::Guarded {
public:
    World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    /// Despawns everything, and then destroys the resources, newest first.
    ~World();

    // Entities.

    /// Creates an entity with those components. Throws during `each`.
    template <typename... Components>
    Entity spawn(Components... components) {
        detail::Parts<Components...> parts(components...);
        return spawn_parts({parts.items, sizeof...(Components)});
    }
    /// Destroys an entity and its descendants. Throws during `each`.
    void despawn(Entity entity);
    /// Despawns every entity. Resources and events stay.
    void clear();
    /// Returns whether the entity exists in this world. It never throws.
    bool alive(Entity entity) const;
    /// Returns how many entities are alive.
    int size() const;
    /// Sets whether later queries and counts include the entity. This is not a structural change, and moves nothing.
    void set_active(Entity entity, bool active);
    /// Returns whether queries and counts include the entity.
    bool active(Entity entity) const;

    /// Moves an entity and its descendants to another world, and returns its handle there. Its parent stays behind.
    /// Afterwards, `moved` receives the old and the new handle of each moved entity, parents first.
    Entity transfer(Entity entity, World& destination, FunctionRef<void(Entity was, Entity is)> moved);
    /// Moves an entity and its descendants to another world, and returns its handle there. Its parent stays behind.
    Entity transfer(Entity entity, World& destination);

    // Components. Only one that is made by `Actor::add` keeps its address through structural changes.

    /// Adds a component, or replaces the entity's one of the same type. The reference is valid until the next
    /// structural change to any entity.
    template <typename Component>
    Component& add(Entity entity, Component component) {
        add_part(entity, detail::part_of(component));
        return require<Component>(entity);
    }
    /// Removes a component, and returns whether the entity had one of that type.
    template <typename Component>
    bool remove(Entity entity) {
        return remove_type(entity, detail::type_info<Component>);
    }
    /// Returns the entity's component, or null if it has none. The pointer is valid until the next structural change.
    template <typename Component>
    Component* get(Entity entity) {
        return static_cast<Component*>(find(entity, detail::type_info<std::remove_const_t<Component>>));
    }
    /// Returns the entity's component, or null if it has none. The pointer is valid until the next structural change.
    template <typename Component>
    const Component* get(Entity entity) const {
        return const_cast<World*>(this)->get<Component>(entity);
    }
    /// Returns the entity's component, or throws if it has none. The reference is valid until the next structural
    /// change.
    template <typename Component>
    Component& require(Entity entity) {
        if (Component* component = get<Component>(entity)) return *component;
        refuse_missing(entity, detail::type_info<std::remove_const_t<Component>>);
    }
    /// Returns the entity's component, or throws if it has none. The reference is valid until the next structural
    /// change.
    template <typename Component>
    const Component& require(Entity entity) const {
        return const_cast<World*>(this)->require<Component>(entity);
    }
    /// Returns whether the entity has a component of that type.
    template <typename Component>
    bool has(Entity entity) const {
        return get<Component>(entity) != nullptr;
    }

    // Queries. They can be nested, and their order depends only on the structural changes that this world has seen.

    /// Iterates over the entities that have all the components that `visit` takes by reference or by value. It may also
    /// take the `Entity`, and pointers, which are null where that component is missing. Its parameters cannot be
    /// `auto`.
    template <typename Visit>
    void each(Visit&& visit) {
        each(without<>, visit);
    }
    /// Iterates over the entities that have all the components that `visit` takes, which must be const or copies.
    template <typename Visit>
    void each(Visit&& visit) const {
        each(without<>, visit);
    }
    /// Iterates over the entities that have all the components that `visit` takes, and none of those in `without<...>`.
    template <typename... Absent, typename Visit>
    void each(Without<Absent...>, Visit&& visit) {
        using Query = detail::QueryOf<Visit>;
        typename Query::template Terms<Absent...> terms;
        iterate(terms.items, [&](std::size_t rows) {
            Query::visit_rows(visit, terms.items, rows, std::make_index_sequence<Query::arity>());
        });
    }
    /// Iterates over the entities that have all the components that `visit` takes, and none of those in `without<...>`.
    /// The components must be taken as const or as copies.
    template <typename... Absent, typename Visit>
    void each(Without<Absent...> filter, Visit&& visit) const {
        static_assert(!detail::QueryOf<Visit>::can_write, "a const world gives only const components");
        const_cast<World*>(this)->each(filter, visit);
    }
    /// Returns how many active entities have all those components.
    template <typename... Components>
    int count() const {
        typename detail::Query<const Components&...>::template Terms<> terms;
        return count_matches(terms.items);
    }

    /// Runs `body`, and then the commands that it queued, from the first to the last. If `body` throws, they are
    /// dropped. During `each`, the commands wait for the outermost `each` to end, and are dropped if that throws. If a
    /// command throws, the earlier ones stay in effect, and the later ones are dropped.
    void defer(FunctionRef<void(Commands&)> body);

    // Parents and children. These calls are not structural changes, so they are allowed during `each`.

    /// Makes `child` the last child of `parent`, unless it is that entity's child already. A parent of `Entity{}`
    /// detaches it. A cycle throws.
    void set_parent(Entity child, Entity parent);
    /// Returns the entity's parent, or `Entity{}` if it has none.
    Entity parent(Entity entity) const;
    /// Returns the entity's first child, or `Entity{}` if it has none.
    Entity first_child(Entity entity) const;
    /// Returns the next child of the entity's parent, or `Entity{}` if there is none.
    Entity next_sibling(Entity entity) const;
    /// Returns a new vector of the entity's children, in the order in which they were attached.
    std::vector<Entity> children(Entity entity) const;

    // Resources. A resource is a single value of one type that belongs to the whole world.

    /// Stores the world's one value of that type, and returns it. It keeps its address until it is replaced or removed.
    template <typename T>
    T& set_resource(T value) {
        set_shared(detail::type_info<T>, std::make_unique<detail::Resource<T>>(std::move(value)));
        return resource<T>();
    }
    /// Removes the resource of that type, and returns whether there was one.
    template <typename T>
    bool remove_resource() {
        return set_shared(detail::type_info<T>, nullptr);
    }
    /// Returns the resource of that type, or null if there is none.
    template <typename T>
    T* find_resource() {
        auto* found = static_cast<detail::Resource<T>*>(shared(detail::type_info<T>));
        return found != nullptr ? std::addressof(found->value) : nullptr;
    }
    /// Returns the resource of that type, or null if there is none.
    template <typename T>
    const T* find_resource() const {
        return const_cast<World*>(this)->find_resource<T>();
    }
    /// Returns the resource of that type. Throws if there is none.
    template <typename T>
    T& resource() {
        if (T* value = find_resource<T>()) return *value;
        refuse_missing(detail::type_info<T>);
    }
    /// Returns the resource of that type. Throws if there is none.
    template <typename T>
    const T& resource() const {
        return const_cast<World*>(this)->resource<T>();
    }

    // Events.

    /// Sends an event, which `events` returns throughout the next tick and at no other time. A system that reads once a
    /// tick therefore sees it exactly once, whether that system runs before the sender or after it.
    template <typename Event>
    void send(Event event) {
        guard_.check("World::send");
        if (mailbox<Event>() == nullptr) set_shared(mail_type<Event>(), std::make_unique<detail::Mailbox<Event>>());
        mailbox<Event>()->sent.push_back(std::move(event));
    }
    /// Returns the events of that type that were sent in the previous tick, in order. They are valid until `next_tick`.
    template <typename Event>
    std::span<const Event> events() const {
        const detail::Mailbox<Event>* box = mailbox<Event>();
        return box != nullptr ? std::span<const Event>(box->delivered) : std::span<const Event>();
    }
    /// Drops the events that could be read, and delivers those that were sent since. Call it once between ticks.
    void next_tick();

private:
    friend detail::Storage;
    struct State;

    template <typename Event>
    static const detail::TypeInfo& mail_type() {
        return detail::type_info<detail::MailKey<Event>>;
    }
    template <typename Event>
    detail::Mailbox<Event>* mailbox() const {
        return static_cast<detail::Mailbox<Event>*>(shared(mail_type<Event>()));
    }

    Entity spawn_parts(std::span<detail::Part> parts);
    void add_part(Entity entity, detail::Part part);
    bool remove_type(Entity entity, const detail::TypeInfo& type);
    void* find(Entity entity, const detail::TypeInfo& type);
    void iterate(std::span<detail::Term> terms, FunctionRef<void(std::size_t rows)> visit);
    int count_matches(std::span<detail::Term> terms) const;
    detail::Shared* shared(const detail::TypeInfo& type) const;
    bool set_shared(const detail::TypeInfo& type, std::unique_ptr<detail::Shared> value);
    [[noreturn]] static void refuse_missing(Entity entity, const detail::TypeInfo& component);
    [[noreturn]] static void refuse_missing(const detail::TypeInfo& resource);

    detail::Owned<State> state_;
};

}  // namespace parlor
