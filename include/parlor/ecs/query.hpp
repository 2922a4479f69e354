#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "parlor/ecs/component.hpp"
#include "parlor/ecs/entity.hpp"

namespace parlor {

/// The type of the filter `without`.
template <typename... Components>
struct Without {};

/// A filter for `World::each`, which then skips the entities that have any of these components.
template <typename... Components>
inline constexpr Without<Components...> without{};

namespace detail {

/// One thing that a query asks of an archetype.
struct Term {
    enum class Need { entity, required, optional, absent };

    Need need = Need::entity;
    const TypeInfo* type = nullptr;
    bool can_write = false;

    // The query sets these for each archetype in turn.
    void* column = nullptr;
    std::size_t stride = 0;
    void* const* boxes = nullptr;  ///< Null unless the column holds plain data in boxes.
};

/// How one parameter of a callback is found.
template <typename Parameter>
struct Argument {
    using Target = std::remove_reference_t<std::remove_pointer_t<Parameter>>;
    using Type = std::remove_cv_t<Target>;

    static constexpr bool is_optional = std::is_pointer_v<Parameter>;
    static constexpr bool can_write = (is_optional || std::is_reference_v<Parameter>) && !std::is_const_v<Target>;

    static constexpr Term term() {
        if constexpr (std::is_same_v<Type, Entity>) {
            static_assert(!can_write && !is_optional, "take the Entity by value");
            return {};
        } else {
            return {is_optional ? Term::Need::optional : Term::Need::required, &type_info<Type>, can_write};
        }
    }

    static Type& element(void* column, std::size_t row) {
        if constexpr (is_boxed<Type>) {
            return *static_cast<Type*>(static_cast<void**>(column)[row]);
        } else {
            return static_cast<Type*>(column)[row];
        }
    }

    static decltype(auto) at(void* column, std::size_t row) {
        if constexpr (is_optional) {
            return column != nullptr ? __builtin_addressof(element(column, row)) : nullptr;
        } else {
            return element(column, row);
        }
    }
};

template <typename... Parameters>
struct Query {
    static constexpr std::size_t arity = sizeof...(Parameters);
    static constexpr bool can_write = (Argument<Parameters>::can_write || ...);

    template <typename... Absent>
    struct Terms {
        /// One spare, since an array cannot be empty.
        Term items[arity + sizeof...(Absent) + 1]{Argument<Parameters>::term()...,
                                                  Term{Term::Need::absent, &type_info<Absent>}...};
    };

    /// The columns are copied to constants, so that the loop is that over plain arrays.
    template <typename Visit, std::size_t... Index>
    static void visit_rows(Visit& visit, [[maybe_unused]] const Term* terms, std::size_t rows,
                           std::index_sequence<Index...>) {
        [[maybe_unused]] void* const columns[]{terms[Index].column..., nullptr};
        for (std::size_t row = 0; row < rows; ++row) visit(Argument<Parameters>::at(columns[Index], row)...);
    }
};

template <typename Result, typename... Parameters>
Query<Parameters...> query_of(Result (*)(Parameters...));
template <typename Result, typename Class, typename... Parameters>
Query<Parameters...> query_of(Result (Class::*)(Parameters...));
template <typename Result, typename Class, typename... Parameters>
Query<Parameters...> query_of(Result (Class::*)(Parameters...) const);
template <typename Callable>
auto query_of(const Callable&) -> decltype(detail::query_of(&Callable::operator()));

/// The callback must name its parameters' types: `auto` leaves nothing to infer.
template <typename Visit>
using QueryOf = decltype(detail::query_of(std::declval<std::decay_t<Visit>>()));

}  // namespace detail
}  // namespace parlor
