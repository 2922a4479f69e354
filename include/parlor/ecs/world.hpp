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

/// Entities and their components, which can be of any movable type. Use it from one thread at a time.
///
/// A "change" is spawning, despawning, adding, removing, transferring or clearing. During `each`, a change throws.
/// Every call but `alive` throws if given an entity that is stale, empty or from another world.
/// Components are destroyed once a change is complete, so their destructors may use the world freely.
/// In `draw`, every call that would alter a scene's world throws.
class World : public detail::Guarded {
public:
    World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    /// Despawns everything, and then destroys the resources, newest first.
    ~World();

    // Entities.

    template <typename... Components>
    Entity spawn(Components... components) {
        detail::Parts<Components...> parts(components...);
        return spawn_parts({parts.items, sizeof...(Components)});
    }
    /// Takes its descendants with it.
    void despawn(Entity entity);
    /// Despawns every entity. Resources and events stay.
    void clear();
    bool alive(Entity entity) const;
    /// How many entities are alive.
    int size() const;
    /// Later queries and counts skip an entity that is not active. This is not a change: it moves nothing.
    void set_active(Entity entity, bool active);
    bool active(Entity entity) const;

    /// Moves an entity and its descendants to another world, and gives its handle there. It leaves its parent behind.
    /// Afterwards `moved` receives the old and the new handle of each, parents first.
    Entity transfer(Entity entity, World& destination, FunctionRef<void(Entity was, Entity is)> moved);
    Entity transfer(Entity entity, World& destination);

    // Components. A pointer or a reference to one is good until the next change to the world, to any entity.
    // `Actor::add` is the way to make a component that keeps its address.

    /// Replaces one of the same type.
    template <typename Component>
    Component& add(Entity entity, Component component) {
        add_part(entity, detail::part_of(component));
        return require<Component>(entity);
    }
    /// Says whether it had one.
    template <typename Component>
    bool remove(Entity entity) {
        return remove_type(entity, detail::type_info<Component>);
    }
    /// Null if it has none.
    template <typename Component>
    Component* get(Entity entity) {
        return static_cast<Component*>(find(entity, detail::type_info<std::remove_const_t<Component>>));
    }
    template <typename Component>
    const Component* get(Entity entity) const {
        return const_cast<World*>(this)->get<Component>(entity);
    }
    /// Throws if it has none.
    template <typename Component>
    Component& require(Entity entity) {
        if (Component* component = get<Component>(entity)) return *component;
        refuse_missing(entity, detail::type_info<std::remove_const_t<Component>>);
    }
    template <typename Component>
    const Component& require(Entity entity) const {
        return const_cast<World*>(this)->require<Component>(entity);
    }
    template <typename Component>
    bool has(Entity entity) const {
        return get<Component>(entity) != nullptr;
    }

    // Queries. They nest. Their order depends only on the changes that this world has seen.

    /// Calls `visit` for each entity that has the components that it takes by reference or by value.
    /// It may also take the `Entity`, and pointers, which are null where that component is missing.
    template <typename Visit>
    void each(Visit&& visit) {
        each(without<>, visit);
    }
    template <typename Visit>
    void each(Visit&& visit) const {
        each(without<>, visit);
    }
    template <typename... Absent, typename Visit>
    void each(Without<Absent...>, Visit&& visit) {
        using Query = detail::QueryOf<Visit>;
        typename Query::template Terms<Absent...> terms;
        iterate(terms.items, [&](std::size_t rows) {
            Query::visit_rows(visit, terms.items, rows, std::make_index_sequence<Query::arity>());
        });
    }
    template <typename... Absent, typename Visit>
    void each(Without<Absent...> filter, Visit&& visit) const {
        static_assert(!detail::QueryOf<Visit>::can_write, "a const world gives only const components");
        const_cast<World*>(this)->each(filter, visit);
    }
    /// How many entities have all of these.
    template <typename... Components>
    int count() const {
        typename detail::Query<const Components&...>::template Terms<> terms;
        return count_matches(terms.items);
    }

    /// Runs `body`, and then the commands that it queued, first to last. If `body` throws they are dropped.
    /// Called during `each`, the commands wait for the outermost `each` to end, and are dropped if that throws.
    /// If a command throws, those before it stand, and those after it are dropped.
    void defer(FunctionRef<void(Commands&)> body);

    // Parents and children. These are not changes, so they are allowed during `each`.

    /// Makes it the last child of `parent`, unless it is its child already. `Entity{}` detaches it. A cycle throws.
    void set_parent(Entity child, Entity parent);
    /// These three give `Entity{}` if there is none.
    Entity parent(Entity entity) const;
    Entity first_child(Entity entity) const;
    Entity next_sibling(Entity entity) const;
    /// A copy, in the order in which they were attached.
    std::vector<Entity> children(Entity entity) const;

    // Resources: one value of a type for the whole world. It stays at its address until it is replaced or removed.

    template <typename T>
    T& set_resource(T value) {
        set_shared(detail::type_info<T>, std::make_unique<detail::Resource<T>>(std::move(value)));
        return resource<T>();
    }
    /// Says whether there was one.
    template <typename T>
    bool remove_resource() {
        return set_shared(detail::type_info<T>, nullptr);
    }
    /// Null if there is none.
    template <typename T>
    T* find_resource() {
        auto* found = static_cast<detail::Resource<T>*>(shared(detail::type_info<T>));
        return found != nullptr ? std::addressof(found->value) : nullptr;
    }
    template <typename T>
    const T* find_resource() const {
        return const_cast<World*>(this)->find_resource<T>();
    }
    /// Throws if there is none.
    template <typename T>
    T& resource() {
        if (T* value = find_resource<T>()) return *value;
        refuse_missing(detail::type_info<T>);
    }
    template <typename T>
    const T& resource() const {
        return const_cast<World*>(this)->resource<T>();
    }

    // Events. One that is sent during a tick can be read all through the next, and at no other time.
    // So a reader that looks once a tick sees each exactly once, whether it runs before the sender or after.

    template <typename Event>
    void send(Event event) {
        guard_.check("World::send");
        if (mailbox<Event>() == nullptr) set_shared(mail_type<Event>(), std::make_unique<detail::Mailbox<Event>>());
        mailbox<Event>()->sent.push_back(std::move(event));
    }
    /// Those of the previous tick, in the order sent. Good until `next_tick`.
    template <typename Event>
    std::span<const Event> events() const {
        const detail::Mailbox<Event>* box = mailbox<Event>();
        return box != nullptr ? std::span<const Event>(box->delivered) : std::span<const Event>();
    }
    /// Call it once between ticks: it drops the events that could be read, and delivers those sent since.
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
