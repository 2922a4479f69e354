#pragma once

#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

#include "parlor/ecs/entity.hpp"

namespace parlor::detail {

/// Plain data lies in its archetype's column. Anything else lies in a box that the column points to, so that
/// rearranging a world only copies bytes, and never runs a game's code while the world is half changed.
template <typename T>
inline constexpr bool is_boxed = !std::is_trivially_copyable_v<T>;

/// What a world knows of a type. Its address identifies the type, and is never used to order anything.
struct TypeInfo {
    const char* (*signature)();  ///< Holds the type's name.
    std::size_t size;
    std::size_t alignment;
    bool boxed;
    void (*move)(void* to, void* from);
    void (*destroy)(void* value);
};

template <typename T>
const char* signature_of() {
    return __PRETTY_FUNCTION__;
}

template <typename T>
constexpr TypeInfo describe() {
    static_assert(std::is_same_v<T, std::decay_t<T>>, "name the type itself, without const, & or []");
    static_assert(std::is_move_constructible_v<T>, "the type must be movable, with a destructor that cannot throw");
    return {.signature = signature_of<T>,
            .size = sizeof(T),
            .alignment = alignof(T),
            .boxed = is_boxed<T>,
            .move = [](void* to, void* from) { ::new (to) T(std::move(*static_cast<T*>(from))); },
            .destroy = [](void* value) { static_cast<T*>(value)->~T(); }};
}

template <typename T>
inline constexpr TypeInfo type_info = describe<T>();

/// A component on its way into or out of a world.
struct Part {
    const TypeInfo* type = nullptr;
    void* value = nullptr;
    bool boxed = false;  ///< Whether it lies in a box once it is packed. Plain data does if it is pinned.
};

template <typename T>
Part part_of(T& value) {
    static_assert(!std::is_same_v<T, Entity>, "a query would take it for the entity itself; wrap it in a struct");
    return {&type_info<T>, __builtin_addressof(value), is_boxed<T>};
}

template <typename T, typename... Among>
inline constexpr int occurrences = (0 + ... + int{std::is_same_v<T, Among>});

/// The parts of a new entity.
template <typename... Components>
struct Parts {
    static_assert(((occurrences<Components, Components...> == 1) && ...), "an entity has one component of each type");

    explicit Parts(Components&... values) : items{part_of(values)...} {}

    Part items[sizeof...(Components) + 1];  ///< One spare, since an array cannot be empty.
};

}  // namespace parlor::detail
